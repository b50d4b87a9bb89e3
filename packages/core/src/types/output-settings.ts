import type { NullValue } from './basics.js';
import type { PreRenderedAsset, PreRenderedChunk, RenderedChunk } from './bundle.js';
import type { GetModuleInfo } from './modules.js';

export type InternalModuleFormat = 'es' | 'cjs' | 'iife' | 'umd' | 'amd' | 'system';
export type ModuleFormat = InternalModuleFormat | 'esm' | 'module' | 'commonjs' | 'systemjs';
export type ImportAttributesKey = 'with' | 'assert';
export type HashCharacters = 'base64' | 'base36' | 'hex';
export type InteropType = 'default' | 'defaultOnly' | 'esModule' | 'auto' | 'compat';
export type GetInterop = (id: string | null) => InteropType;
export type GlobalsOption = Record<string, string> | ((id: string) => string);
export type OptionsPaths = Record<string, string> | ((id: string) => string);
export type AddonFunction = (chunk: RenderedChunk) => string | Promise<string>;
export type ChunkFileNames = string | ((chunk: PreRenderedChunk) => string);
export type SourcemapPathTransformOption = (relativeSourcePath: string, sourcemapPath: string) => string;
export type SourcemapIgnoreListOption = (relativeSourcePath: string, sourcemapPath: string) => boolean;

export interface ManualChunkMeta {
  getModuleIds: () => IterableIterator<string>;
  getModuleInfo: GetModuleInfo;
}

export type GetManualChunk = (id: string, meta: ManualChunkMeta) => string | NullValue;
export type ManualChunksOption = Record<string, string[]> | GetManualChunk;

export type GeneratedCodePreset = 'es5' | 'es2015';

export interface NormalizedGeneratedCodeOptions {
  arrowFunctions: boolean;
  constBindings: boolean;
  objectShorthand: boolean;
  reservedNamesAsProps: boolean;
  symbols: boolean;
}

export interface GeneratedCodeOptions extends Partial<NormalizedGeneratedCodeOptions> {
  preset?: GeneratedCodePreset;
}

interface AmdWrapper {
  define: string;
  forceJsExtensionForImports: boolean;
}

export type AmdOptions = Partial<AmdWrapper> &
  ({ autoId?: false; id?: string } | { autoId: true; basePath?: string; id?: undefined });

export type NormalizedAmdOptions = AmdWrapper & ({ autoId: false; id?: string } | { autoId: true; basePath: string });

/** The output options that a user writes just as plugins see them. */
interface PlainOutputSettings {
  dir: string | undefined;
  file: string | undefined;
  name: string | undefined;
  entryFileNames: ChunkFileNames;
  chunkFileNames: ChunkFileNames;
  assetFileNames: string | ((asset: PreRenderedAsset) => string);
  hashCharacters: HashCharacters;
  virtualDirname: string;

  experimentalMinChunkSize: number;
  hoistTransitiveImports: boolean;
  inlineDynamicImports: boolean;
  manualChunks: ManualChunksOption;
  minifyInternalExports: boolean;
  onlyExplicitManualChunks: boolean;
  preserveModules: boolean;
  preserveModulesRoot: string | undefined;

  compact: boolean;
  dynamicImportInCjs: boolean;
  esModule: boolean | 'if-default-prop';
  exports: 'auto' | 'default' | 'named' | 'none';
  extend: boolean;
  /** @deprecated Use `externalImportAttributes`. */
  externalImportAssertions: boolean;
  externalImportAttributes: boolean;
  externalLiveBindings: boolean;
  freeze: boolean;
  globals: GlobalsOption;
  importAttributesKey: ImportAttributesKey;
  noConflict: boolean;
  paths: OptionsPaths;
  reexportProtoFromExternal: boolean;
  strict: boolean;
  systemNullSetters: boolean;
  validate: boolean;

  sourcemap: boolean | 'inline' | 'hidden';
  sourcemapBaseUrl: string | undefined;
  sourcemapDebugIds: boolean;
  sourcemapExcludeSources: boolean;
  sourcemapFile: string | undefined;
  sourcemapFileNames: ChunkFileNames | undefined;
  sourcemapPathTransform: SourcemapPathTransformOption | undefined;
}

/** `OutputOptions` without `plugins`, whose type refers back to the options. */
export interface OutputSettings extends Partial<PlainOutputSettings> {
  format?: ModuleFormat;
  amd?: AmdOptions;
  banner?: string | AddonFunction;
  footer?: string | AddonFunction;
  intro?: string | AddonFunction;
  outro?: string | AddonFunction;
  generatedCode?: GeneratedCodePreset | GeneratedCodeOptions;
  indent?: string | boolean;
  interop?: InteropType | GetInterop;
  sanitizeFileName?: boolean | ((fileName: string) => string);
  sourcemapIgnoreList?: boolean | SourcemapIgnoreListOption;
}

export interface NormalizedOutputSettings extends PlainOutputSettings {
  format: InternalModuleFormat;
  amd: NormalizedAmdOptions;
  banner: AddonFunction;
  footer: AddonFunction;
  intro: AddonFunction;
  outro: AddonFunction;
  generatedCode: NormalizedGeneratedCodeOptions;
  indent: true | string;
  interop: GetInterop;
  sanitizeFileName: (fileName: string) => string;
  sourcemapIgnoreList: SourcemapIgnoreListOption;
}
