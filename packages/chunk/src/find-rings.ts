import { BindingKind, bindingKind } from '@roll/analyse/model';
import type { SymbolId } from '@roll/graph/model';
import type { Cycles } from './find-cycles.js';
import { type Needs, Timing } from './find-needs.js';
import type { Program } from './find-roots.js';
import type { ChunkOptions } from './model/index.js';
import type { Load } from './trace-loads.js';

type Cycle = readonly number[];
type Traced = Program & Needs & Cycles & { readonly loads: readonly Load[] };

/**
 * The cycles that roots enter at different members, and that can be written as files which import one another. The
 * host then runs them in each root's order, and none has to be deferred. Each member maps to the last module of its file.
 */
export type Rings = ReadonlyMap<Cycle, ReadonlyMap<number, number>>;

export function findRings(program: Traced, options: ChunkOptions): Rings {
  const rings = new Map<Cycle, Map<number, number>>();
  if (options.preserveModules || options.inlineDynamicImports || options.manualChunks?.length) return rings;
  const candidates = [...findEntrances(program)].filter(
    ([cycle, entrances]) => entrances.size > 1 && isPlainWithEffects(program, cycle),
  );
  const importerCounts = new Int32Array(candidates.length > 0 ? program.edges.length : 0);
  if (candidates.length > 0) for (const list of program.edges) for (const node of list) importerCounts[node]++;
  for (const [cycle] of candidates) {
    const files = assignFiles(program, cycle, importerCounts);
    const canRead = (module: number): boolean =>
      program.liveness.modules[module].usedSymbols.every((id) => isReadableFrom(program, files, module, id, options));
    if (cycle.every(canRead)) rings.set(cycle, files);
  }
  return rings;
}

/** The member through which a load enters each of its cycles, which is the last of them to run. */
export function entrancesOf({ cycleOf }: Cycles, { order }: Load): Map<Cycle, number> {
  const entrances = new Map<Cycle, number>();
  for (const node of order) if (cycleOf[node]) entrances.set(cycleOf[node], node);
  return entrances;
}

function findEntrances(program: Traced): Map<Cycle, Set<number>> {
  const all = new Map<Cycle, Set<number>>();
  for (const load of program.cycleOf.some(Boolean) ? program.loads : []) {
    for (const [cycle, member] of entrancesOf(program, load)) all.set(cycle, (all.get(cycle) ?? new Set()).add(member));
  }
  return all;
}

/** Its order matters, and its imports alone decide that order. */
function isPlainWithEffects({ timing, isAsync, held, holds, lateUses }: Traced, cycle: Cycle): boolean {
  const isPlain = (module: number): boolean =>
    !isAsync[module] && !held.has(module) && !holds.has(module) && !lateUses.has(module);
  return cycle.every(isPlain) && cycle.some((module) => timing[module] === Timing.Strict);
}

/** A module shares the file of its only importer if it always runs right before that one. */
function assignFiles({ edges, roots }: Traced, cycle: Cycle, importerCounts: Int32Array): Map<number, number> {
  const files = new Map(cycle.map((module) => [module, module]));
  for (const importer of cycle.toSorted((a, b) => b - a)) {
    const imports = edges[importer];
    const joining = imports.find(
      (module, position) =>
        files.has(module) &&
        module < importer &&
        importerCounts[module] === 1 &&
        !roots.has(module) &&
        imports.slice(position + 1).every((later) => edges[module].includes(later)),
    );
    if (joining !== undefined) files.set(joining, files.get(importer)!);
  }
  return files;
}

/**
 * A file of the ring may be asked for a binding before it has begun. Every format gives `undefined` then, as a `var`
 * does. A hoisted function would run without the generated code at the top of its file.
 */
function isReadableFrom(
  { graph }: Traced,
  files: ReadonlyMap<number, number>,
  reader: number,
  id: SymbolId,
  { hasDeadZones }: ChunkOptions,
): boolean {
  const symbol = graph.symbols[id];
  if (symbol.kind === 'property') return false;
  if (symbol.kind === 'external' || symbol.kind === 'missing' || !files.has(symbol.module)) return true;
  if (symbol.kind === 'namespace') return false;
  if (files.get(symbol.module) === files.get(reader)) return true;
  const kind = bindingKind(graph.modules[symbol.module].summary, symbol.binding);
  if (hasDeadZones) return kind !== BindingKind.Function && kind !== BindingKind.Default;
  // A file with only a default export replaces its `exports`, after its importers have taken them.
  const isDefault = (module: number): boolean => graph.exportsOf(module).names.get('default') === id;
  return kind === BindingKind.Var && !isDefault(files.get(symbol.module)!);
}
