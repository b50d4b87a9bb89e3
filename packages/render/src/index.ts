import type { Problem } from '@roll/analyse/model';
import { RenderCache } from './cache.js';
import { findCyclicChunks, findModulesReachedEarly } from './cycles.js';
import { chooseExportMode } from './export-mode.js';
import {
  DEFAULT_RENDER_OPTIONS,
  type RenderHost,
  type RenderInput,
  type RenderOptions,
  type RenderResult,
} from './model/index.js';
import { AccessTable } from './names/variables.js';
import { renderChunk } from './render-chunk.js';
import type { DraftCache } from './reuse/draft-cache.js';

export { assemble, codeOf, joinCode } from './assemble.js';
export { RenderCache } from './cache.js';
export { type JoinedMap, type MapOf, MappingsJoiner } from './maps/join-mappings.js';
export * from './model/index.js';
export { DraftCache } from './reuse/draft-cache.js';

/** Renders each chunk of the plan. Pass the same caches to the next rendering of the same output. */
export function render(
  { graph, liveness, plan }: RenderInput,
  host: RenderHost,
  chosenOptions: Partial<RenderOptions> = {},
  cache: RenderCache = new RenderCache(),
  draftCache?: DraftCache,
): RenderResult {
  const options = Object.assign({}, DEFAULT_RENDER_OPTIONS, chosenOptions);
  const problems: Problem[] = [];
  const exportModes = plan.chunks.map((chunk) => chooseExportMode(chunk, graph, options, problems));
  const reachedEarly = findModulesReachedEarly(graph);
  const isCyclic = findCyclicChunks(plan.chunks);
  const rendering = { graph, liveness, plan, options, host, cache, exportModes, reachedEarly, isCyclic, problems };
  const accesses = new AccessTable(plan.symbols.length);
  const drafts =
    draftCache?.render(rendering, accesses) ??
    plan.chunks.map((chunk) => renderChunk(chunk, rendering, accesses).draft);
  return { drafts, problems };
}
