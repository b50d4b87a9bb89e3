import type { ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';
import { findCycles } from './find-cycles.js';
import { findHeld } from './find-held.js';
import { findNeeds } from './find-needs.js';
import { findRoots } from './find-roots.js';
import { groupModules } from './group-modules.js';
import { linkChunks } from './link/index.js';
import { mergeSmallChunks } from './merge-small-chunks.js';
import type { ChunkOptions, ChunkPlan } from './model/index.js';
import { keepOrder } from './order/index.js';
import { traceLoads } from './trace-loads.js';

export type * from './model/index.js';

/** Decides which module goes in which file, so that every entry and `import()` runs as its source does. */
export function planChunks(graph: ModuleGraph, liveness: Liveness, options: ChunkOptions = {}): ChunkPlan {
  const held = options.preserveModules ? new Set<number>() : findHeld(graph, liveness);
  const program = findRoots(graph, liveness, held);
  const needs = findNeeds(program);
  const cycles = findCycles(needs);
  const loads = traceLoads(program, needs, cycles);
  const survey = { ...program, ...needs, ...cycles, loads };
  const groups = groupModules(survey, options);
  const arrangement = keepOrder(survey, groups, options);
  if (!options.preserveModules) mergeSmallChunks(survey, arrangement, options.minChunkSize ?? 1);
  return linkChunks(survey, arrangement, options);
}
