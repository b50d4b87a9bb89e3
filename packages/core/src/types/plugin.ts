// Plugins take options and options list plugins, so the types of both meet in this file.
import type { MaybePromise, NullValue, Untyped } from './basics.js';
import type { OutputBundle, RenderedChunk } from './bundle.js';
import type {
  AddonHook,
  AddonHooks,
  ExplainUnresolvedHook,
  HookFilter,
  LoadHook,
  ModuleParsedHook,
  ObjectHook,
  RenderDynamicImportHook,
  ResolveDynamicImportHook,
  ResolveFileUrlHook,
  ResolveIdHook,
  ResolveImportMetaHook,
  ShouldTransformCachedModuleHook,
  StringFilter,
  TransformHook,
  WatchChangeHook,
  WrapImportHook,
} from './hooks.js';
import type { InputSettings, NormalizedInputSettings } from './input-settings.js';
import type { LogLevel, RollupLog } from './logs.js';
import type { NormalizedOutputSettings, OutputSettings } from './output-settings.js';
import type { MinimalPluginContext, PluginContext } from './plugin-context.js';
import type { SourceMapInput } from './source-maps.js';

export type InputPluginOption = MaybePromise<Plugin | NullValue | false | InputPluginOption[]>;
export type OutputPluginOption = MaybePromise<OutputPlugin | NullValue | false | OutputPluginOption[]>;

export interface InputOptions extends InputSettings {
  plugins?: InputPluginOption;
}

export interface InputOptionsWithPlugins extends InputOptions {
  plugins: Plugin[];
}

export interface NormalizedInputOptions extends NormalizedInputSettings {
  plugins: Plugin[];
}

type RollOnlyOptions = 'builtins' | 'cacheDirectory' | 'parser' | 'stages' | 'threads';

/** Roll's own options are optional here, so that a plugin typed for either bundler is one for both. */
export interface PluginInputOptions
  extends Omit<NormalizedInputSettings, RollOnlyOptions>, Partial<Pick<NormalizedInputSettings, RollOnlyOptions>> {
  plugins: Plugin[];
}

export interface OutputOptions extends OutputSettings {
  plugins?: OutputPluginOption;
}

export interface NormalizedOutputOptions extends NormalizedOutputSettings {
  plugins: OutputPlugin[];
}

export type RenderChunkHook = (
  this: PluginContext,
  code: string,
  chunk: RenderedChunk,
  options: NormalizedOutputOptions,
  meta: { chunks: Record<string, RenderedChunk> },
) => { code: string; map?: SourceMapInput } | string | NullValue;

/** Every hook but the addons, in the order in which they first run. */
export interface FunctionPluginHooks {
  options: (this: MinimalPluginContext, options: InputOptions) => InputOptions | NullValue;
  onLog: (this: MinimalPluginContext, level: LogLevel, log: RollupLog) => boolean | NullValue;
  buildStart: (this: PluginContext, options: PluginInputOptions) => void;
  resolveId: ResolveIdHook;
  wrapImport: WrapImportHook;
  explainUnresolved: ExplainUnresolvedHook;
  load: LoadHook;
  shouldTransformCachedModule: ShouldTransformCachedModuleHook;
  transform: TransformHook;
  resolveDynamicImport: ResolveDynamicImportHook;
  moduleParsed: ModuleParsedHook;
  buildEnd: (this: PluginContext, error?: Error) => void;

  outputOptions: (this: PluginContext, options: OutputOptions) => OutputOptions | NullValue;
  renderStart: (this: PluginContext, output: NormalizedOutputOptions, input: PluginInputOptions) => void;
  renderDynamicImport: RenderDynamicImportHook;
  resolveFileUrl: ResolveFileUrlHook;
  resolveImportMeta: ResolveImportMetaHook;
  renderChunk: RenderChunkHook;
  augmentChunkHash: (this: PluginContext, chunk: RenderedChunk) => string | void;
  renderError: (this: PluginContext, error?: Error) => void;
  generateBundle: (
    this: PluginContext,
    options: NormalizedOutputOptions,
    bundle: OutputBundle,
    isWrite: boolean,
  ) => void;
  writeBundle: (this: PluginContext, options: NormalizedOutputOptions, bundle: OutputBundle) => void;

  closeBundle: (this: PluginContext, error?: Error) => void;
  watchChange: WatchChangeHook;
  closeWatcher: (this: PluginContext) => void;
}

type SyncOutputHooks =
  | 'outputOptions'
  | 'renderDynamicImport'
  | 'resolveFileUrl'
  | 'resolveImportMeta'
  | 'augmentChunkHash';

export type SyncPluginHooks = SyncOutputHooks | 'onLog' | 'explainUnresolved';
export type AsyncPluginHooks = Exclude<keyof FunctionPluginHooks, SyncPluginHooks>;
export type OutputPluginHooks =
  | SyncOutputHooks
  | 'renderStart'
  | 'renderChunk'
  | 'renderError'
  | 'generateBundle'
  | 'writeBundle';
export type InputPluginHooks = Exclude<keyof FunctionPluginHooks, OutputPluginHooks>;

export type FirstPluginHooks =
  | Extract<keyof FunctionPluginHooks, `resolve${string}`>
  | 'wrapImport'
  | 'explainUnresolved'
  | 'load'
  | 'shouldTransformCachedModule'
  | 'renderDynamicImport';
export type SequentialPluginHooks =
  | 'options'
  | 'onLog'
  | 'transform'
  | 'outputOptions'
  | 'renderChunk'
  | 'augmentChunkHash'
  | 'generateBundle';
export type ParallelPluginHooks = Exclude<
  keyof FunctionPluginHooks | AddonHooks,
  FirstPluginHooks | SequentialPluginHooks
>;

interface HookFilters {
  resolveId: { id?: StringFilter<RegExp> };
  load: Pick<HookFilter, 'id'>;
  transform: HookFilter;
}

export type HookFilterExtension<Name extends keyof FunctionPluginHooks> = Name extends keyof HookFilters
  ? { filter?: HookFilters[Name] }
  : unknown;

type Awaitable<Hook> = Hook extends (this: infer This, ...parameters: infer Parameters) => infer Result
  ? (this: This, ...parameters: Parameters) => MaybePromise<Result>
  : never;

export type PluginHooks = {
  [Name in keyof FunctionPluginHooks]: ObjectHook<
    Name extends AsyncPluginHooks ? Awaitable<FunctionPluginHooks[Name]> : FunctionPluginHooks[Name],
    HookFilterExtension<Name> & (Name extends ParallelPluginHooks ? { sequential?: boolean } : unknown)
  >;
};

export interface OutputPlugin
  extends Partial<Pick<PluginHooks, OutputPluginHooks>>, Partial<Record<AddonHooks, ObjectHook<AddonHook>>> {
  name: string;
  version?: string;
  /** Names the plugin's `this.cache`, where its name is not unique. */
  cacheKey?: string;
}

export interface Plugin<Api = Untyped> extends OutputPlugin, Partial<PluginHooks> {
  /** What the plugin offers to other plugins. */
  api?: Api;
}

export type PluginImpl<Options extends object = object, Api = Untyped> = (options?: Options) => Plugin<Api>;
