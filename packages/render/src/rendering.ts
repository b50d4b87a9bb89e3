import type { Problem } from '@roll/analyse/model';
import type { RenderCache } from './cache.js';
import type { ExportMode, RenderHost, RenderInput, RenderOptions } from './model/index.js';

/** What all the chunks of one output share. */
export interface Rendering extends RenderInput {
  readonly options: RenderOptions;
  readonly host: RenderHost;
  readonly cache: RenderCache;
  /** For each chunk. */
  readonly exportModes: readonly ExportMode[];
  /** For each module: 1 if an import cycle lets code reach its bindings before it has run. */
  readonly reachedEarly: Uint8Array;
  /** For each chunk: whether another may read its exports before it has finished. */
  readonly isCyclic: readonly boolean[];
  readonly problems: Problem[];
}
