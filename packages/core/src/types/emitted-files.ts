import type { PreserveEntrySignaturesOption } from './modules.js';
import type { SourceMap } from './source-maps.js';

export interface EmittedAsset {
  type: 'asset';
  /** Fills `[name]` in `output.assetFileNames`. */
  name?: string;
  /** Used as it is, in place of a pattern. */
  fileName?: string;
  originalFileName?: string | null;
  source?: string | Uint8Array;
  /** Leave the asset out unless kept code refers to it. */
  needsCodeReference?: boolean;
}

export interface EmittedChunk {
  type: 'chunk';
  id: string;
  importer?: string;
  name?: string;
  fileName?: string;
  implicitlyLoadedAfterOneOf?: string[];
  preserveSignature?: PreserveEntrySignaturesOption;
}

export interface EmittedPrebuiltChunk {
  type: 'prebuilt-chunk';
  fileName: string;
  code: string;
  exports?: string[];
  map?: SourceMap;
  sourcemapFileName?: string;
}

export type EmittedFile = EmittedAsset | EmittedChunk | EmittedPrebuiltChunk;

/** Returns a reference id for `getFileName` and `import.meta.ROLLUP_FILE_URL_…`. */
export type EmitFile = (file: EmittedFile) => string;
