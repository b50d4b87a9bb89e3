import type { Module } from '@roll/graph/model';
import { type ModuleLiveness, PartState } from '@roll/treeshake/model';
import type { Program } from './find-roots.js';
import { nodeOf, usedNodes } from './used-nodes.js';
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
 * The import graph as tree shaking leaves it, over the nodes of `nodeOf`. A module needs the owners of the symbols
 * that it uses, and the nearest modules with effects.
 */
export interface Needs {
  readonly moduleCount: number;
  /** For each node, in the order of evaluation. */
  readonly edges: readonly (readonly number[])[];
  /**
   * What a member of a cycle uses through re-exports. The module that re-exports may not have got that far, so these
   * are no edges: they run in their own place, perhaps after their user.
   */
  readonly lateUses: ReadonlyMap<number, readonly number[]>;
  /** All of those. */
  readonly usedLate: ReadonlySet<number>;
  /** The held modules that a module requires. They have to be defined for it, but not run. */
  readonly holds: ReadonlyMap<number, readonly number[]>;
  /** The modules that a root reaches, in the order of evaluation. */
  readonly placed: readonly number[];
  readonly timing: Uint8Array;
  /** The node has to be loaded even if nothing of it is used. */
  readonly isPulled: Uint8Array;
  /** The node has a live top-level `await`. */
  readonly awaits: Uint8Array;
}

/** Other code can get at the module's bindings before it has run. */
export function isReadableEarly({ graph, usedLate }: Program & Needs, module: number): boolean {
  const { cycle, dependencies } = graph.modules[module];
  return cycle >= 0 || usedLate.has(module) || dependencies.includes(module);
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
  // A module that is not shaken keeps its imports too.
  for (const { index, sideEffects, dependencies, onDemand } of graph.modules) {
    if (sideEffects !== 'no-treeshake' || !liveness.modules[index].isIncluded) continue;
    for (const ref of dependencies) if (liveness.modules[ref]?.isExecuted && !onDemand.includes(ref)) isPulled[ref] = 1;
  }
  for (const { index, id, sideEffects } of graph.externals) {
    if (!liveness.externals[index] || !sideEffects) continue;
    isPulled[moduleCount + index] = 1;
    timing[moduleCount + index] = id.startsWith('node:') ? Timing.Free : Timing.Strict;
  }

  const sources = graph.modules.map(({ dependencies, onDemand }) =>
    dependencies.filter((ref) => !(onDemand.includes(ref) && program.held.has(ref))).map((ref) => nodeOf(graph, ref)),
  );
  const importers = new Map<number, number[]>();
  sources.forEach((nodes, module) => nodes.forEach((node) => append(importers, node, module)));
  const { leadsToEffect, lateUses } = settlePulled(program, { sources, importers }, isPulled, timing);

  const holds = new Map<number, number[]>();
  let edges = connect(program, sources, leadsToEffect, isPulled, lateUses, holds);
  // Without tree shaking, modules are included that have no effects and that nothing uses.
  const modules = [...graph.modules.keys()];
  const strays = modules.filter((module) => liveness.modules[module].isIncluded && !edges[module]);
  if (strays.length > 0) {
    for (const module of strays) isPulled[module] = 1;
    for (const node of reach(strays, (other) => importers.get(other) ?? [])) leadsToEffect.add(node);
    edges = connect(program, sources, leadsToEffect, isPulled, lateUses, holds);
  }
  const placed = modules.filter((module) => edges[module]);
  const usedLate = new Set([...lateUses.values()].flat());
  return {
    moduleCount,
    edges: Array.from(edges, (list) => list ?? []),
    lateUses,
    usedLate,
    holds,
    placed,
    timing,
    isPulled,
    awaits,
  };
}

/** Pulls in what the order inside cycles depends on, and finds the nodes through which a pulled one is reached. */
function settlePulled(
  program: Program,
  { sources, importers }: { sources: readonly (readonly number[])[]; importers: ReadonlyMap<number, number[]> },
  isPulled: Uint8Array,
  timing: Uint8Array,
): { leadsToEffect: Set<number>; lateUses: Map<number, number[]> } {
  const leadsToEffect = new Set<number>();
  let lateUses = new Map<number, number[]>();
  for (let added = [...isPulled.keys()].filter((node) => isPulled[node]); added.length > 0;) {
    pullWholeCycles(program, isPulled);
    reach(added, (node) => (importers.get(node) ?? []).filter((module) => passesOn(program, module)), leadsToEffect);

    lateUses = findLateUses(program, sources, isPulled);
    added = [...lateUses.values()].flat().filter((module) => !isPulled[module]);
    for (const module of added) isPulled[module] = 1;
  }
  // Code that runs at once can tell whether such a module has run.
  for (const [user, modules] of lateUses)
    if (timing[user] === Timing.Strict) for (const module of modules) timing[module] = Timing.Strict;
  return { leadsToEffect, lateUses };
}

function findLateUses(
  program: Program,
  sources: readonly (readonly number[])[],
  isPulled: Uint8Array,
): Map<number, number[]> {
  const lateUses = new Map<number, number[]>();
  const reachedByCycle = new Map<number, Set<number>>();
  const passing = (module: number): number[] =>
    sources[module].filter((node) => node < sources.length && passesOn(program, node));
  for (const { index, cycle } of program.graph.modules) {
    if (cycle < 0 || !isPulled[index]) continue;
    const used = usedNodes(program, index);
    for (const node of sources[index]) used.delete(node);
    for (const node of used) {
      if (!reachedByCycle.has(cycle)) reachedByCycle.set(cycle, reach([index], passing));
      if (reachedByCycle.get(cycle)!.has(node)) append(lateUses, index, node);
    }
  }
  return lateUses;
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

/** The order in a cycle depends on where it is entered. So if one member has effects, none can be skipped over. */
function pullWholeCycles({ graph }: Program, isPulled: Uint8Array): void {
  const members = graph.modules.filter(({ cycle, sideEffects }) => cycle >= 0 && sideEffects !== false);
  const pulledCycles = new Set(members.filter(({ index }) => isPulled[index]).map(({ cycle }) => cycle));
  for (const { index, cycle } of members) if (pulledCycles.has(cycle)) isPulled[index] = 1;
}

/** The edges of each node that a root reaches. */
function connect(
  program: Program,
  sources: readonly (readonly number[])[],
  leadsToEffect: ReadonlySet<number>,
  isPulled: Uint8Array,
  lateUses: Needs['lateUses'],
  holds: Map<number, number[]>,
): (readonly number[] | undefined)[] {
  const { graph } = program;
  const positions = new Int32Array(isPulled.length);
  graph.order.forEach((ref, position) => (positions[nodeOf(graph, ref)] = position));
  const effectfulSources = sources.map((nodes) => nodes.filter((node) => leadsToEffect.has(node)));
  const seen = new Marks(isPulled.length);

  const edgesOf = (module: number): number[] => {
    const used = usedNodes(program, module);
    if (graph.modules[module].onDemand.some((target) => program.held.has(target))) {
      const held = [...used].filter((node) => program.held.has(node));
      holds.set(module, [...new Set([...(program.required.get(module) ?? []), ...held])]);
      for (const node of held) used.delete(node);
    }
    if (used.size === 0 && effectfulSources[module].length === 0) return [];
    const ordered: number[] = [];
    seen.clear();
    walk(module, {
      next: (node) => effectfulSources[node],
      enter(node) {
        if (!seen.add(node)) return false;
        // A used module brings its own effects along, but from inside a cycle it would see them in another order.
        const isStop = isPulled[node] || (used.has(node) && !(graph.modules[node]?.cycle >= 0));
        if (node === module || !isStop) return true;
        used.delete(node);
        ordered.push(node);
        return false;
      },
    });
    for (const node of lateUses.get(module) ?? []) used.delete(node);
    // What leads to an effect has been reached by way of the others. The rest goes where a reader expects it.
    const rest = [...used].filter((node) => !leadsToEffect.has(node)).sort((a, b) => positions[b] - positions[a]);
    const edges: number[] = [];
    for (const node of ordered) {
      while (rest.length > 0 && positions[rest.at(-1)!] < positions[node]) edges.push(rest.pop()!);
      edges.push(node);
    }
    return edges.concat(
      rest.reverse(),
      [...used].filter((node) => leadsToEffect.has(node)),
    );
  };

  const edges = new Array<readonly number[] | undefined>(isPulled.length);
  reach(program.roots.keys(), (node) => {
    edges[node] = node < sources.length ? edgesOf(node) : [];
    return holds.has(node) ? [...edges[node], ...holds.get(node)!] : edges[node];
  });
  // What held modules use and is not held itself runs before the module that requires them.
  for (const [module, targets] of holds) {
    const below = reach(targets, (node) =>
      program.held.has(node) ? [...edges[node]!, ...(holds.get(node) ?? [])] : [],
    );
    const plain = [...below].filter((node) => !program.held.has(node) && node !== module);
    edges[module] = [...new Set([...edges[module]!, ...plain])];
  }
  return edges;
}
