import type { MaybeArray, NullValue } from './basics.js';
import type { BuiltinsOptions } from './builtins-settings.js';
import type { RollupCache } from './cache.js';
import type { RollupFsModule } from './file-system.js';
import type { LogHandler, LogHandlerWithDefault, LogLevelOption, WarningHandlerWithDefault } from './logs.js';
import type { PreserveEntrySignaturesOption } from './modules.js';
import type { Parser, Stages } from './stages.js';
import type { WatcherOptions } from './watch-settings.js';

export type InputOption = string | string[] | Record<string, string>;

export type IsExternal = (source: string, importer: string | undefined, isResolved: boolean) => boolean;
export type ExternalOption = MaybeArray<string | RegExp> | ((...query: Parameters<IsExternal>) => boolean | NullValue);

export type JsxPreset = 'react' | 'react-jsx' | 'preserve' | 'preserve-react';

export type NormalizedJsxOptions =
  | { mode: 'preserve'; factory: string | null; fragment: string | null; importSource: string | null }
  | { mode: 'classic'; factory: string; fragment: string; importSource: string | null }
  | { mode: 'automatic'; factory: string; importSource: string | null; jsxImportSource: string };

export type JsxOptions = Partial<NormalizedJsxOptions> & { preset?: JsxPreset };

export type TreeshakingPreset = 'smallest' | 'safest' | 'recommended';
export type HasModuleSideEffects = (id: string, external: boolean) => boolean;
export type ModuleSideEffectsOption = boolean | 'no-external' | string[] | HasModuleSideEffects;

export interface NormalizedTreeshakingOptions {
  annotations: boolean;
  correctVarValueBeforeDeclaration: boolean;
  manualPureFunctions: readonly string[];
  moduleSideEffects: HasModuleSideEffects;
  propertyReadSideEffects: boolean | 'always';
  tryCatchDeoptimization: boolean;
  unknownGlobalSideEffects: boolean;
}

export interface TreeshakingOptions extends Partial<Omit<NormalizedTreeshakingOptions, 'moduleSideEffects'>> {
  preset?: TreeshakingPreset;
  moduleSideEffects?: ModuleSideEffectsOption;
}

/** The input options that a user writes just as plugins see them. */
interface PlainInputSettings {
  context: string;
  experimentalCacheExpiry: number;
  experimentalLogSideEffects: boolean;
  fs: RollupFsModule;
  logLevel: LogLevelOption;
  makeAbsoluteExternalsRelative: boolean | 'ifRelativeSource';
  maxParallelFileOps: number;
  perf: boolean;
  preserveEntrySignatures: PreserveEntrySignaturesOption;
  preserveSymlinks: boolean;
  shimMissingExports: boolean;
  strictDeprecations: boolean;

  /** The folder of the disk cache. Default: false. */
  cacheDirectory: string | false;
  /** Replaces acorn. */
  parser: Parser | undefined;
  stages: Partial<Stages>;
  /** How many threads analyse modules, the main one included. `true`, the default, decides by the build and the machine. */
  threads: boolean | number;
}

/** `InputOptions` without `plugins`, whose type refers back to the options. */
export interface InputSettings extends Partial<PlainInputSettings> {
  input?: InputOption;
  /** Adds Node resolution, JSON, TypeScript, JSX and CommonJS after the user's plugins. On by default in `roll()`. */
  builtins?: boolean | BuiltinsOptions;
  cache?: boolean | RollupCache;
  external?: ExternalOption;
  jsx?: false | JsxPreset | JsxOptions;
  moduleContext?: Record<string, string> | ((id: string) => string | NullValue);
  onLog?: LogHandlerWithDefault;
  onwarn?: WarningHandlerWithDefault;
  treeshake?: boolean | TreeshakingPreset | TreeshakingOptions;
  watch?: WatcherOptions | false;
}

export interface NormalizedInputSettings extends PlainInputSettings {
  input: string[] | Record<string, string>;
  builtins: false | BuiltinsOptions;
  cache: false | undefined | RollupCache;
  external: IsExternal;
  jsx: false | NormalizedJsxOptions;
  moduleContext: (id: string) => string;
  onLog: LogHandler;
  treeshake: false | NormalizedTreeshakingOptions;
}
