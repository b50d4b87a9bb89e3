import type { Chunk } from '@roll/chunk/model';
import type { ModuleGraph } from '@roll/graph/model';

/**
 * A module in a cycle can call the hoisted functions of the others, and through them reach whatever they import.
 * Of those modules, the ones that have not run yet lie between the cycle's first and last in execution order.
 */
export function findModulesReachedEarly({ modules }: ModuleGraph): Uint8Array {
  const lastOfCycle = new Map<number, number>();
  for (const { cycle, index } of modules) if (cycle !== -1) lastOfCycle.set(cycle, index);
  const reachedEarly = new Uint8Array(modules.length);
  let last = -1;
  for (const { cycle, index } of modules) {
    if (cycle !== -1) last = Math.max(last, lastOfCycle.get(cycle)!);
    if (index <= last) reachedEarly[index] = 1;
  }
  return reachedEarly;
}

/** The nodes that a cycle leads to, which are those that a topological sort leaves over. */
function behindCycle(edges: readonly (readonly number[])[]): boolean[] {
  const incoming = edges.map(() => 0);
  for (const targets of edges) for (const target of targets) incoming[target]++;
  const sorted = [...edges.keys()].filter((node) => incoming[node] === 0);
  for (const node of sorted) for (const target of edges[node]) if (--incoming[target] === 0) sorted.push(target);
  return incoming.map((count) => count > 0);
}

/** For each chunk: whether it is in a cycle of chunks, or between two. */
export function findCyclicChunks(chunks: readonly Chunk[]): boolean[] {
  const imported = chunks.map(({ dependencies }) => dependencies.map(({ target }) => target).filter((ref) => ref >= 0));
  const isBehind = behindCycle(imported);
  if (!isBehind.includes(true)) return isBehind;
  const importers = chunks.map((): number[] => []);
  imported.forEach((targets, importer) => targets.forEach((target) => importers[target].push(importer)));
  const leadsToCycle = behindCycle(importers);
  return leadsToCycle.map((leads, chunk) => leads && isBehind[chunk]);
}
