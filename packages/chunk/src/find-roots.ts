import type { ModuleGraph, ModuleRef, SymbolId } from '@roll/graph/model';
import { type Liveness, PartState, SymbolFlag } from '@roll/treeshake/model';
import { append } from './walk.js';

/** A module at which loading can start: an entry, or the target of a live `import()`. */
export interface Root {
  readonly module: number;
  /** Indexes into `graph.entries`. */
  readonly entries: number[];
  /** The modules that load it with `import()`. */
  readonly importers: number[];
  /** An `import()` of it has computed options, which only a real `import()` of a file can judge. */
  needsFile: boolean;
}

export interface Program {
  readonly graph: ModuleGraph;
  readonly liveness: Liveness;
  /** By module. Entries come first. */
  readonly roots: ReadonlyMap<number, Root>;
  /** What the live `import()`s of each module load. */
  readonly lazyImports: ReadonlyMap<number, readonly ModuleRef[]>;
  /** See `findHeld`. They are deferred. */
  readonly held: ReadonlySet<number>;
  /** For each module with a live `require` of held modules: those targets. */
  readonly required: ReadonlyMap<number, readonly number[]>;
}

export function findRoots(graph: ModuleGraph, liveness: Liveness, held: ReadonlySet<number>): Program {
  const roots = new Map<number, Root>();
  const rootAt = (module: number): Root => {
    if (!roots.has(module)) roots.set(module, { module, entries: [], importers: [], needsFile: false });
    return roots.get(module)!;
  };
  graph.entries.forEach((entry, index) => rootAt(entry.module).entries.push(index));

  const lazyImports = new Map<number, ModuleRef[]>();
  const required = new Map<number, number[]>();
  for (const { index, dynamicImports, onDemand, summary } of graph.modules) {
    const { isIncluded, parts } = liveness.modules[index];
    if (!isIncluded || dynamicImports.length === 0) continue;
    const targets = new Set<ModuleRef>();
    dynamicImports.forEach((target, site) => {
      const { part, options, attributes } = summary.dynamicImports[site];
      if (typeof target !== 'number' || parts[part] !== PartState.Kept) return;
      if (onDemand.includes(target)) {
        if (held.has(target)) append(required, index, target);
        return;
      }
      targets.add(target);
      if (target >= 0 && options !== null && Object.keys(attributes).length === 0) rootAt(target).needsFile = true;
    });
    lazyImports.set(index, [...targets]);
    for (const target of targets) if (target >= 0) rootAt(target).importers.push(index);
  }
  return { graph, liveness, roots, lazyImports, held, required };
}

/** It can be the first file that runs. */
export function canLoadFirst({ graph }: Program, root: Root): boolean {
  return root.entries.some((entry) => graph.entries[entry].loadedAfter.length === 0);
}

export function keepsSignature({ graph }: Program, root: Root): boolean {
  return root.entries.some((entry) => graph.entries[entry].signature !== false);
}

export function isNamespaceUsed({ graph, liveness }: Program, module: number): boolean {
  return (liveness.symbols[graph.modules[module].namespace] & SymbolFlag.Live) !== 0;
}

/** The exports that can be reached through the module's namespace. */
export function namespaceExports({ graph, liveness }: Program, module: number): ReadonlyMap<string, SymbolId> {
  const { names } = graph.exportsOf(module);
  const { namespaceNames } = liveness.modules[module];
  return namespaceNames ? new Map([...names].filter(([name]) => namespaceNames.has(name))) : names;
}

/** The exports that code outside the static import graph can ask for, or `null` if there is no such code. */
export function publicExports(program: Program, module: number): ReadonlyMap<string, SymbolId> | null {
  const root = program.roots.get(module);
  if (root && keepsSignature(program, root)) return program.graph.exportsOf(module).names;
  return root?.importers.length || isNamespaceUsed(program, module) ? namespaceExports(program, module) : null;
}
