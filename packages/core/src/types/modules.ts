import type { Nullable, NullValue, ProgramNode, Untyped } from './basics.js';
import type { SourceMapInput } from './source-maps.js';

/** Keyed by plugin name. An interface, so that plugins can declare their own keys. */
export interface CustomPluginOptions {
  [plugin: string]: Untyped;
}

/** What `resolveId`, `load` and `transform` can set on a module. */
export interface ModuleOptions {
  attributes: Record<string, string>;
  meta: CustomPluginOptions;
  moduleSideEffects: boolean | 'no-treeshake';
  syntheticNamedExports: boolean | string;
}

export interface ResolvedId extends ModuleOptions {
  id: string;
  external: boolean | 'absolute';
  resolvedBy: string;
}

export type ResolvedIdMap = Record<string, ResolvedId>;

export interface PartialResolvedId extends Nullable<ModuleOptions> {
  id: string;
  external?: boolean | 'absolute' | 'relative';
  resolvedBy?: string;
}

export type ResolveIdResultWithoutNullValue = string | false | PartialResolvedId;
export type ResolveIdResult = ResolveIdResultWithoutNullValue | NullValue;

export interface SourceDescription extends Nullable<ModuleOptions> {
  code: string;
  map?: SourceMapInput;
  ast?: ProgramNode;
}

export type LoadResult = SourceDescription | string | NullValue;
export type TransformResult = Partial<SourceDescription> | string | NullValue;

export interface ModuleInfo extends ModuleOptions {
  id: string;
  /** `null` for an external module, and until the module is loaded. */
  code: string | null;
  /** Parsed when it is first read. */
  ast: ProgramNode | null;
  isEntry: boolean;
  isExternal: boolean;
  /** `null` until tree shaking is done. */
  isIncluded: boolean | null;
  hasDefaultExport: boolean | null;
  exports: string[] | null;
  /** Export names by the specifier that they come from, with `.` for the module's own. */
  exportedBindings: Record<string, string[]> | null;
  safeVariableNames: Record<string, string> | null;
  importedIds: readonly string[];
  importedIdResolutions: readonly ResolvedId[];
  importers: readonly string[];
  dynamicallyImportedIds: readonly string[];
  dynamicallyImportedIdResolutions: readonly ResolvedId[];
  dynamicImporters: readonly string[];
  implicitlyLoadedAfterOneOf: readonly string[];
  implicitlyLoadedBefore: readonly string[];
}

export type GetModuleInfo = (moduleId: string) => ModuleInfo | null;
export type PreserveEntrySignaturesOption = false | 'strict' | 'allow-extension' | 'exports-only';
