import type { SourceMap } from './source-maps.js';

export interface PreRenderedAsset {
  type: 'asset';
  names: string[];
  originalFileNames: string[];
  source: string | Uint8Array;
  /** @deprecated Use `names`. */
  name: string | undefined;
  /** @deprecated Use `originalFileNames`. */
  originalFileName: string | null;
}

export interface OutputAsset extends PreRenderedAsset {
  fileName: string;
  needsCodeReference: boolean;
}

export interface RenderedModule {
  readonly code: string | null;
  originalLength: number;
  renderedLength: number;
  renderedExports: string[];
  removedExports: string[];
}

export interface PreRenderedChunk {
  type: 'chunk';
  name: string;
  moduleIds: string[];
  exports: string[];
  facadeModuleId: string | null;
  isEntry: boolean;
  isDynamicEntry: boolean;
  isImplicitEntry: boolean;
}

export type PreRenderedChunkWithFileName = PreRenderedChunk & { fileName: string };

export interface RenderedChunk extends PreRenderedChunk {
  fileName: string;
  modules: Record<string, RenderedModule>;
  imports: string[];
  importedBindings: Record<string, string[]>;
  dynamicImports: string[];
  implicitlyLoadedBefore: string[];
  referencedFiles: string[];
}

export interface OutputChunk extends RenderedChunk {
  code: string;
  map: SourceMap | null;
  sourcemapFileName: string | null;
  /** The file name with placeholders where its hashes go. */
  preliminaryFileName: string;
}

export type OutputBundle = Record<string, OutputAsset | OutputChunk>;

export interface RollupOutput {
  output: [OutputChunk, ...(OutputChunk | OutputAsset)[]];
}

export interface ImportedInternalChunk {
  type: 'internal';
  fileName: string;
  resolvedImportPath: string;
  chunk: PreRenderedChunk;
}

export interface ImportedExternalChunk {
  type: 'external';
  fileName: string;
  resolvedImportPath: string;
}

export type DynamicImportTargetChunk = ImportedInternalChunk | ImportedExternalChunk;
