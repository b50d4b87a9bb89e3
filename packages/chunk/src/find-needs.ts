import { fallbacksOf, type Module, type ModuleGraph, type ModuleRef, type SymbolId } from '@roll/graph/model';
import { type ModuleLiveness, PartState } from '@roll/treeshake/model';
import { type Program, publicExports } from './find-roots.js';
import { append, Marks, reach, walk } from './walk.js';

export const enum Timing {
  /** It only has to run before the code that uses it. */
  Free,
  /** Its author says that it has no effects, but it may see those of others, so it must not overtake them. */
  Observer,
  /** It has to keep its place among all modules of this kind. */
  Strict,
}

/**
 * The import graph as tree shaking leaves it. A node is a module's index, or an external module's index plus the
 * number of modules. A module needs the owners of the symbols that it uses, and the nearest modules with effects.
 */
export interface Needs {
  readonly moduleCount: number;
  /** For each node, in the order of evaluation. */
  readonly edges: readonly (readonly number[])[];
  /** The modules that a root reaches, in the order of evaluation. */
  readonly placed: readonly number[];
  readonly timing: Uint8Array;
  /** The node has to be loaded even if nothing of it is used. */
  readonly isPulled: Uint8Array;
  /** The node has a live top-level `await`. */
  readonly awaits: Uint8Array;
}

export function findNeeds(program: Program): Needs {
  const { graph, liveness } = program;
  const moduleCount = graph.modules.length;
  const size = moduleCount + graph.externals.length;
  const timing = new Uint8Array(size);
  const isPulled = new Uint8Array(size);
  const awaits = new Uint8Array(size);
  for (const module of graph.modules) {
    const live = liveness.modules[module.index];
    if (!live.isIncluded) continue;
    awaits[module.index] = Number(
      module.summary.topLevelAwaits.some(({ part }) => live.parts[part] === PartState.Kept),
    );
    timing[module.index] = awaits[module.index] ? Timing.Strict : timingOf(module, live);
    const hasEffects = live.isOrderSensitive || awaits[module.index] === 1 || module.sideEffects === 'no-treeshake';
    isPulled[module.index] = Number(hasEffects && module.sideEffects !== false);
  }
  for (const { index, id, sideEffects } of graph.externals) {
    if (!liveness.externals[index] || !sideEffects) continue;
    isPulled[moduleCount + index] = 1;
    timing[moduleCount + index] = id.startsWith('node:') ? Timing.Free : Timing.Strict;
  }

  const sources = graph.modules.map(({ dependencies }) => dependencies.map((ref) => nodeOf(graph, ref)));
  const importers = new Map<number, number[]>();
  sources.forEach((nodes, module) => nodes.forEach((node) => append(importers, node, module)));
  const pulled = [...isPulled.keys()].filter((node) => isPulled[node]);
  const leadsToEffect = reach(pulled, (node) =>
    (importers.get(node) ?? []).filter((module) => passesOn(program, module)),
  );
  pullWholeCycles(program, leadsToEffect, isPulled);

  let edges = connect(program, sources, leadsToEffect, isPulled);
  // Without tree shaking, modules are included that have no effects and that nothing uses.
  const strays = graph.modules
    .map(({ index }) => index)
    .filter((index) => liveness.modules[index].isIncluded && !edges[index]);
  if (strays.length > 0) {
    for (const module of strays) isPulled[module] = 1;
    for (const node of reach(strays, (other) => importers.get(other) ?? [])) leadsToEffect.add(node);
    edges = connect(program, sources, leadsToEffect, isPulled);
  }
  const placed = graph.modules.map(({ index }) => index).filter((index) => edges[index]);
  return { moduleCount, edges: Array.from(edges, (list) => list ?? []), placed, timing, isPulled, awaits };
}

function nodeOf(graph: ModuleGraph, ref: ModuleRef): number {
  return ref >= 0 ? ref : graph.modules.length + ~ref;
}

function timingOf(module: Module, live: ModuleLiveness): Timing {
  if (!live.isOrderSensitive) return Timing.Free;
  return module.sideEffects === false ? Timing.Observer : Timing.Strict;
}

/** Importing the module runs the effects of what it imports, whether or not one of its bindings is used. */
function passesOn({ graph, liveness, roots }: Program, module: number): boolean {
  const { isExecuted, isIncluded } = liveness.modules[module];
  return graph.modules[module].sideEffects !== false || (isExecuted && !isIncluded && !roots.has(module));
}

/** The order in a cycle depends on where it is entered, so no member can be skipped over, not even an empty one. */
function pullWholeCycles({ graph, liveness }: Program, leadsToEffect: ReadonlySet<number>, isPulled: Uint8Array): void {
  const members = graph.modules.filter(
    ({ index, cycle, sideEffects }) => cycle >= 0 && sideEffects !== false && leadsToEffect.has(index),
  );
  const liveCycles = new Set(
    members.filter(({ index }) => liveness.modules[index].isIncluded).map(({ cycle }) => cycle),
  );
  for (const { index, cycle } of members) if (liveCycles.has(cycle)) isPulled[index] = 1;
}

/** The edges of each node that a root reaches. */
function connect(
  program: Program,
  sources: readonly (readonly number[])[],
  leadsToEffect: ReadonlySet<number>,
  isPulled: Uint8Array,
): (readonly number[] | undefined)[] {
  const { graph } = program;
  const positions = new Int32Array(isPulled.length);
  graph.order.forEach((ref, position) => (positions[nodeOf(graph, ref)] = position));
  const effectfulSources = sources.map((nodes) => nodes.filter((node) => leadsToEffect.has(node)));
  const seen = new Marks(isPulled.length);

  const edgesOf = (module: number): number[] => {
    const used = usedNodes(program, module);
    const ordered: number[] = [];
    seen.clear();
    walk(module, {
      next: (node) => effectfulSources[node],
      enter(node) {
        if (!seen.add(node)) return false;
        if (node === module || !(used.delete(node) || isPulled[node])) return true;
        ordered.push(node);
        return false;
      },
    });
    // The rest could go anywhere, and goes where a reader expects it.
    const rest = [...used].sort((a, b) => positions[b] - positions[a]);
    const edges: number[] = [];
    for (const node of ordered) {
      while (rest.length > 0 && positions[rest.at(-1)!] < positions[node]) edges.push(rest.pop()!);
      edges.push(node);
    }
    return edges.concat(rest.reverse());
  };

  const edges = new Array<readonly number[] | undefined>(isPulled.length);
  reach(program.roots.keys(), (node) => (edges[node] = node < sources.length ? edgesOf(node) : []));
  return edges;
}

function usedNodes(program: Program, module: number): Set<number> {
  const { graph, liveness } = program;
  const nodes = new Set<number>();
  const use = (id: SymbolId): void => {
    // A relay that runs later than the module cannot be on the way to it.
    for (const relay of graph.relays.get(id) ?? [])
      if (relay < module && liveness.modules[relay].isIncluded) nodes.add(relay);
    let symbol = graph.symbols[id];
    while (symbol.kind === 'property') symbol = graph.symbols[symbol.object];
    if (symbol.kind === 'external') nodes.add(nodeOf(graph, ~symbol.external));
    else if (symbol.kind !== 'missing') nodes.add(symbol.module);
  };
  if (liveness.modules[module].isIncluded) liveness.modules[module].usedSymbols.forEach(use);
  const exported = publicExports(program, module);
  if (exported) {
    exported.forEach(use);
    for (const external of graph.exportsOf(module).externalStars) nodes.add(nodeOf(graph, ~external));
    fallbacksOf(graph, module).forEach(use);
  }
  nodes.delete(module);
  return nodes;
}
