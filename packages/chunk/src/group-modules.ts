import type { Cycles } from './find-cycles.js';
import type { Needs } from './find-needs.js';
import type { Program } from './find-roots.js';
import type { ChunkOptions, ManualChunk } from './model/index.js';
import type { Load } from './trace-loads.js';
import { reach } from './walk.js';

/** All that is known before any module is assigned to a chunk. */
export interface Survey extends Program, Needs, Cycles {
  readonly loads: readonly Load[];
}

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
  }

  const first = groupOf[placed[0]];
  const hasOneEntry = loads.filter(({ root }) => root.entries.length > 0).length === 1;
  const isSingle = hasOneEntry && placed.every((module) => groupOf[module] === first);
  if (isSingle && !fixed.has(first)) fixed.set(first, null);

  // What a lazy root takes for granted must not be in a chunk that may still be waiting for a top-level `await`.
  const asyncGroups = new Set(placed.filter((module) => survey.isAsync[module]).map((module) => groupOf[module]));
  const lent = isSingle || asyncGroups.size === 0 ? [] : loads.flatMap((load) => load.borrowed);
  const borrowed = reach(lent, (node) => edges[node]);
  separate([...borrowed].filter((node) => asyncGroups.has(groupOf[node]) && !fixed.has(groupOf[node])));
  return { groupOf, count, fixed, isSingle };
}

/** A dependency that several manual chunks could take goes to the one whose module runs first. */
function fillManualChunks({ graph }: Program, chunks: readonly ManualChunk[]): Map<string, number[]> {
  const taken = new Set(chunks.flatMap((chunk) => chunk.modules));
  const filled = new Map(chunks.map(({ name }) => [name, [] as number[]]));
  const listed = chunks.flatMap((chunk) => chunk.modules.map((module) => ({ chunk, module })));
  for (const { chunk, module } of listed.sort((a, b) => a.module - b.module)) {
    const members = filled.get(chunk.name)!;
    const untaken = (importer: number): number[] =>
      chunk.takesDependencies ? graph.modules[importer].dependencies.filter((ref) => ref >= 0 && !taken.has(ref)) : [];
    for (const member of reach([module], untaken)) {
      taken.add(member);
      members.push(member);
    }
  }
  return filled;
}
