import type { AstNode, MaybeArray, NullValue, ProgramNode } from './basics.js';
import type { DynamicImportTargetChunk, PreRenderedChunkWithFileName, RenderedChunk } from './bundle.js';
import type {
  CustomPluginOptions,
  LoadResult,
  ModuleInfo,
  ModuleOptions,
  ResolvedId,
  ResolvedIdMap,
  ResolveIdResult,
  TransformResult,
} from './modules.js';
import type { InternalModuleFormat } from './output-settings.js';
import type { PluginContext, TransformPluginContext } from './plugin-context.js';
import type { ChangeEvent } from './watch-settings.js';

type Attributes = Record<string, string>;

export type StringOrRegExp = string | RegExp;
export type StringFilter<Value = StringOrRegExp> =
  | MaybeArray<Value>
  | { include?: MaybeArray<Value>; exclude?: MaybeArray<Value> };

export interface HookFilter {
  id?: StringFilter;
  code?: StringFilter;
}

export type ResolveIdHook = (
  this: PluginContext,
  source: string,
  importer: string | undefined,
  options: { attributes: Attributes; importerAttributes?: Attributes; custom?: CustomPluginOptions; isEntry: boolean },
) => ResolveIdResult;

export type ResolveDynamicImportHook = (
  this: PluginContext,
  specifier: string | AstNode,
  importer: string,
  options: { attributes: Attributes; importerAttributes: Attributes },
) => ResolveIdResult;

/** Roll only. Runs for imports and entries, but not for `this.resolve`. A string is the id to import instead. */
export type WrapImportHook = (
  this: PluginContext,
  resolved: ResolvedId,
  importer: string | undefined,
  source: string,
) => string | NullValue;

/** Roll only. A string makes an unresolved import an error, even a bare one, and is added to the message. */
export type ExplainUnresolvedHook = (
  this: PluginContext,
  source: string,
  importer: string | undefined,
  options: { isDynamic: boolean },
) => string | NullValue;

/** Roll never sets `ssr`. Vite's plugin types extend these and need it. */
interface SourceHookOptions {
  attributes?: Attributes;
  ssr?: boolean;
}

export type LoadHook = (this: PluginContext, id: string, options?: SourceHookOptions) => LoadResult;

export type TransformHook = (
  this: TransformPluginContext,
  code: string,
  id: string,
  options?: SourceHookOptions,
) => TransformResult;

export type ShouldTransformCachedModuleHook = (
  this: PluginContext,
  module: ModuleOptions & { id: string; code: string; ast: ProgramNode; resolvedSources: ResolvedIdMap },
) => boolean | NullValue;

export type ModuleParsedHook = (this: PluginContext, info: ModuleInfo) => void;
export type WatchChangeHook = (this: PluginContext, id: string, change: { event: ChangeEvent }) => void;

interface MetaSite {
  attributes: Attributes;
  chunkId: string;
  format: InternalModuleFormat;
  moduleId: string;
}

export type ResolveImportMetaHook = (
  this: PluginContext,
  property: string | null,
  site: MetaSite,
) => string | NullValue;

export type ResolveFileUrlHook = (
  this: PluginContext,
  site: MetaSite & { fileName: string; referenceId: string; relativePath: string },
) => string | NullValue;

export type RenderDynamicImportHook = (
  this: PluginContext,
  site: {
    chunk: PreRenderedChunkWithFileName;
    customResolution: string | null;
    format: InternalModuleFormat;
    getTargetChunkImports: () => DynamicImportTargetChunk[] | null;
    moduleId: string;
    targetChunk: PreRenderedChunkWithFileName | null;
    targetModuleAttributes: Attributes;
    targetModuleId: string | null;
  },
) => { left: string; right: string } | NullValue;

export type AddonHooks = 'banner' | 'footer' | 'intro' | 'outro';
export type AddonHookFunction = (this: PluginContext, chunk: RenderedChunk) => string | Promise<string>;
export type AddonHook = string | AddonHookFunction;

export type ObjectHook<Handler, Extra = unknown> =
  | Handler
  | ({ handler: Handler; order?: 'pre' | 'post' | null } & Extra);
