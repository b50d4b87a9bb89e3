import { Timing } from './find-needs.js';
import type { ManualChunk } from './model/index.js';
import type { Survey } from './survey.js';
import { reach } from './walk.js';

/** A dependency that several manual chunks could take goes to the one whose module runs first. */
export function fillManualChunks(survey: Survey, chunks: readonly ManualChunk[]): Map<string, number[]> {
  const taken = new Set(chunks.flatMap((chunk) => chunk.modules));
  const filled = new Map(chunks.map(({ name }) => [name, [] as number[]]));
  const listed = chunks.flatMap((chunk) => chunk.modules.map((module) => ({ chunk, module })));
  for (const { chunk, module } of listed.sort((a, b) => a.module - b.module)) {
    const members = filled.get(chunk.name)!;
    const shared = findSharedWithOthers(survey, module);
    const isFree = (ref: number): boolean => ref >= 0 && !taken.has(ref) && !shared.has(ref);
    const untaken = (importer: number): number[] =>
      chunk.takesDependencies ? survey.graph.modules[importer].dependencies.filter(isFree) : [];
    for (const member of reach([module], untaken)) {
      taken.add(member);
      members.push(member);
    }
  }
  return filled;
}

/** For a user's entry with effects: what other entries load without it. To get that from its file, they would defer it. */
function findSharedWithOthers({ graph, roots, timing, loads }: Survey, module: number): Set<number> {
  const isInput = roots.get(module)?.entries.some((entry) => graph.entries[entry].isUserDefined);
  if (!isInput || timing[module] !== Timing.Strict) return new Set();
  const others = loads.filter(({ root, order }) => root.entries.length > 0 && !order.includes(module));
  return new Set(others.flatMap(({ order }) => order));
}

/**
 * The modules that only a manual chunk leads to, and whose loading nobody can see. They come with it whichever of its
 * members was asked for, so they can share one file.
 */
export function findCompanions(survey: Survey, isMember: (node: number) => boolean, needed: Set<number>): number[] {
  const { edges, roots, timing, isAsync, moduleCount, lateUses, holds, held } = survey;
  const uses = (node: number): number[] => [...edges[node], ...(lateUses.get(node) ?? []), ...(holds.get(node) ?? [])];
  const reachedOtherwise = reach(roots.keys(), (node) => (isMember(node) ? [] : uses(node)));
  const companions = new Set<number>();
  for (const node of [...needed].sort((a, b) => a - b)) {
    const isQuiet = node < moduleCount && timing[node] === Timing.Free && !isAsync[node] && !held.has(node);
    if (isQuiet && !isMember(node) && !reachedOtherwise.has(node) && uses(node).every((used) => companions.has(used)))
      companions.add(node);
  }
  return [...companions];
}
