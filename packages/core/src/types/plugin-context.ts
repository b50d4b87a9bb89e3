import type { MaybePromise, Nullable, ParseAst } from './basics.js';
import type { PluginCache } from './cache.js';
import type { EmitFile } from './emitted-files.js';
import type { RollupFsModule } from './file-system.js';
import type { LoggingFunction, LoggingFunctionWithPosition, LogPosition, RollupError } from './logs.js';
import type { CustomPluginOptions, GetModuleInfo, ModuleInfo, ModuleOptions, ResolvedId } from './modules.js';
import type { SourceMap } from './source-maps.js';

export interface PluginContextMeta {
  /** The version of Rollup whose interface Roll follows. */
  rollupVersion: string;
  watchMode: boolean;
}

/** `this` in the hooks that can run before a build exists: `options` and `onLog`. */
export interface MinimalPluginContext {
  meta: PluginContextMeta;
  debug: LoggingFunction;
  info: LoggingFunction;
  warn: LoggingFunction;
  error: (error: RollupError | string) => never;
}

export interface ResolveOptions {
  attributes?: Record<string, string>;
  importerAttributes?: Record<string, string>;
  custom?: CustomPluginOptions;
  isEntry?: boolean;
  /** Default: true. */
  skipSelf?: boolean;
}

export interface LoadOptions extends Nullable<ModuleOptions> {
  id: string;
  /** Wait until the module's own imports are resolved. */
  resolveDependencies?: boolean;
}

export interface PluginContext extends MinimalPluginContext {
  resolve: (source: string, importer?: string, options?: ResolveOptions) => Promise<ResolvedId | null>;
  load: (options: LoadOptions) => Promise<ModuleInfo>;
  parse: ParseAst;
  getModuleIds: () => IterableIterator<string>;
  getModuleInfo: GetModuleInfo;
  emitFile: EmitFile;
  getFileName: (referenceId: string) => string;
  setAssetSource: (referenceId: string, source: string | Uint8Array) => void;
  addWatchFile: (id: string) => void;
  getWatchFiles: () => string[];
  cache: PluginCache;
  fs: RollupFsModule;
  /** Roll only. Keeps JSON data in the disk cache, if there is one. `key` must cover all that `compute` reads. */
  memoize?: <Value>(key: readonly string[], compute: () => MaybePromise<Value>) => MaybePromise<Value>;
}

export interface TransformPluginContext extends PluginContext {
  debug: LoggingFunctionWithPosition;
  info: LoggingFunctionWithPosition;
  warn: LoggingFunctionWithPosition;
  error: (error: RollupError | string, position?: LogPosition) => never;
  getCombinedSourcemap: () => SourceMap;
}
