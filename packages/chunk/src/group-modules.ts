import type { Root } from './find-roots.js';
import { fillManualChunks, findCompanions } from './manual-chunks.js';
import type { ChunkOptions } from './model/index.js';
import type { Survey } from './survey.js';
import { append, reach } from './walk.js';

/** Modules that could share a file if order did not matter. */
export interface Groups {
  /** For each node. An external module is its own group, with the complement of its index. */
  readonly groupOf: Int32Array;
  readonly count: number;
  /** The groups that must not be cut, with the names of those that have one. */
  readonly fixed: ReadonlyMap<number, string | null>;
  /** The whole output is one file. */
  readonly isSingle: boolean;
}

/** Modules go together if the same roots load them. */
export function groupModules(survey: Survey, options: ChunkOptions): Groups {
  const { edges, moduleCount, placed, loads } = survey;
  const groupOf = Int32Array.from(edges, (_, node) => (node < moduleCount ? 0 : ~(node - moduleCount)));
  const fixed = new Map<number, string | null>();
  let count = 1;
  const separate = (nodes: Iterable<number>): void => {
    const successors = new Map<number, number>();
    for (const node of nodes) {
      const group = groupOf[node];
      if (group < 0) continue;
      if (!successors.has(group)) successors.set(group, count++);
      groupOf[node] = successors.get(group)!;
    }
  };

  if (options.preserveModules) {
    for (const module of placed) groupOf[module] = count++;
    return { groupOf, count, fixed, isSingle: false };
  }
  if (!options.inlineDynamicImports) {
    for (const load of loads) separate(load.order);
    for (const [name, modules] of fillManualChunks(survey, options.manualChunks ?? [])) {
      for (const module of modules) groupOf[module] = count;
      fixed.set(count++, name);
    }
    // What a manual chunk imports must not share a chunk with what imports the manual chunk.
    for (const group of fixed.keys()) {
      const needed = reach(
        placed.filter((module) => groupOf[module] === group),
        (node) => edges[node],
      );
      separate([...needed].filter((node) => !fixed.has(groupOf[node])));
      const companions = findCompanions(survey, (node) => groupOf[node] === group, needed);
      for (const module of companions) if (!fixed.has(groupOf[module])) groupOf[module] = count;
      count++;
    }
    for (const cycle of survey.rings.keys()) separate(cycle);
  }

  // Modules that only `require` reaches are in no load, and are still in the first group of all.
  const first = groupOf[loads[0]?.root.module];
  const hasOneEntry = loads.filter(({ root }) => root.entries.length > 0).length === 1;
  const isSingle = hasOneEntry && placed.every((module) => groupOf[module] === first || groupOf[module] === 0);
  if (isSingle) for (const module of placed) groupOf[module] = first;
  else separate(placed.filter((module) => survey.held.has(module) && !fixed.has(groupOf[module])));
  if (isSingle && !fixed.has(first)) fixed.set(first, null);

  // What a lazy root takes for granted must not be in a chunk that may still be waiting for a top-level `await`.
  const asyncGroups = new Set(placed.filter((module) => survey.isAsync[module]).map((module) => groupOf[module]));
  const lent = isSingle || asyncGroups.size === 0 ? [] : loads.flatMap((load) => load.borrowed);
  const borrowed = reach(lent, (node) => edges[node]);
  separate([...borrowed].filter((node) => asyncGroups.has(groupOf[node]) && !fixed.has(groupOf[node])));
  // A root in a file of its own is waited for by the host, and needs no runtime.
  for (const root of isSingle ? [] : survey.roots.values()) {
    if (!fixed.has(groupOf[root.module])) separate(findAwaitedAtHome(survey, groupOf, root));
  }
  return { groupOf, count, fixed, isSingle };
}

/**
 * If a module of the root's own group can `import()` it while it still waits for a top-level `await`: the root and
 * the modules of the group that need it. Otherwise none.
 */
export function findAwaitedAtHome(survey: Survey, groupOf: Int32Array, { module, importers }: Root): number[] {
  const { placed, edges, isAsync, cycleOf } = survey;
  const neighbours = isAsync[module] ? importers.filter((importer) => groupOf[importer] === groupOf[module]) : [];
  if (neighbours.length === 0) return [];
  const users = new Map<number, number[]>();
  for (const user of placed)
    if (groupOf[user] === groupOf[module]) for (const node of edges[user]) append(users, node, user);
  const waiting = reach([module], (node) => users.get(node) ?? []);
  const runsLater = (importer: number): boolean =>
    waiting.has(importer) && !(cycleOf[module] ?? [module]).includes(importer);
  return neighbours.every(runsLater) ? [] : [...waiting];
}
