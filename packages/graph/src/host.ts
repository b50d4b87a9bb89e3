import type { DynamicImport, ImportAttributes, ModuleRequest, ModuleSummary } from '@roll/analyse/model';
import type { Entry } from './model/index.js';

export type MaybePromise<Value> = Value | Promise<Value>;

/** What an import leads to. A host may add fields of its own, and gets the same object back. */
export interface Resolution {
  readonly id: string;
  /** Anything truthy leaves the module out of the bundle. */
  readonly external?: boolean | string;
}

export interface ModuleSource {
  readonly code: string;
  readonly summary: ModuleSummary;
}

/** What is known of a module beside its text. It is read when the graph is finished. */
export interface ModuleSettings {
  /** Default: true. */
  readonly moduleSideEffects?: boolean | 'no-treeshake';
  /** The export whose properties stand in for missing exports. `true` is the default export. */
  readonly syntheticNamedExports?: boolean | string;
  /** An import or re-export of a missing name is only a warning, for as long as nothing uses it. */
  readonly toleratesUnusedMissing?: boolean;
  /** Its types were stripped, so a missing name that it only imports or passes on was a type, and is dropped. */
  readonly mayNameTypes?: boolean;
  /** See `Module.onDemand`. */
  readonly importsOnDemand?: boolean;
  /** For an external module. */
  readonly attributes?: ImportAttributes;
  /** For an external module. */
  readonly isRelativePath?: boolean;
}

/** Everything that the loader needs from outside. A method that answers without a promise costs none. */
export interface Host<Target extends Resolution = Resolution> {
  /** Called once for each id, with its first resolution. */
  load(target: Target): MaybePromise<ModuleSource>;
  /** Only an external module can serve a request in the `source` or `defer` phase. */
  resolve(request: ModuleRequest, importer: string): MaybePromise<Target>;
  /** A string replaces the argument, and `null` leaves the `import()` alone. By default, strings go to `resolve`. */
  resolveDynamic?(site: DynamicImport, importer: string): MaybePromise<Target | string | null>;
  /** All imports of the module are resolved. */
  onResolved?(
    id: string,
    requests: readonly Target[],
    dynamicImports: readonly (Target | string | null)[],
  ): MaybePromise<unknown>;
  /** The importer is part of the graph, and so is its target from now on. */
  onImport?(target: Target, importer: string, site: ModuleRequest | DynamicImport): void;
  settingsOf?(id: string): ModuleSettings;
}

export interface EntryRequest<Target extends Resolution = Resolution> extends Partial<
  Omit<Entry, 'module' | 'loadedAfter'>
> {
  readonly target: Target;
  readonly loadedAfter?: readonly Target[];
}

export interface LinkOptions {
  /** A missing export reads as `undefined`, with a warning in place of an error. */
  readonly shimMissingExports?: boolean;
  /** How messages show a module's id. */
  readonly describe?: (id: string) => string;
}

/** A module whose imports are resolved: what linking starts from. */
export interface ResolvedModule extends ModuleSource {
  readonly id: string;
  readonly requests: readonly Resolution[];
  readonly dynamicImports: readonly (Resolution | string | null)[];
}
