import type { ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';
import { groupModules } from './group-modules.js';
import { linkChunks } from './link/index.js';
import { mergeSmallChunks } from './merge-small-chunks.js';
import type { ChunkOptions, ChunkPlan } from './model/index.js';
import { keepOrder } from './order/index.js';
import type { PlanCache } from './plan-cache.js';
import { surveyProgram } from './survey.js';

export type * from './model/index.js';
export { PlanCache } from './plan-cache.js';

/**
 * Decides which module goes in which file, so that every entry and `import()` runs as its source does.
 * Pass the same `cache` to each rebuild of an output.
 */
export function planChunks(
  graph: ModuleGraph,
  liveness: Liveness,
  options: ChunkOptions = {},
  cache?: PlanCache,
): ChunkPlan {
  if (cache) return cache.reuse(graph, liveness, options, () => planChunks(graph, liveness, options));
  const survey = surveyProgram(graph, liveness, options);
  const groups = groupModules(survey, options);
  const arrangement = keepOrder(survey, groups, options);
  if (!options.preserveModules) mergeSmallChunks(survey, arrangement, options.minChunkSize ?? 1);
  return linkChunks(survey, arrangement, options);
}
