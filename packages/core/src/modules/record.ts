import type { ModuleSummary } from '@roll/analyse/model';
import type {
  CachedFile,
  ModuleInfo,
  ModuleOptions,
  ModuleOrigin,
  Nullable,
  ProgramNode,
  ResolvedId,
} from '../types/index.js';

/** A module after its `transform` hooks. */
export interface Transformed extends ModuleOrigin {
  readonly code: string;
  /** A tree that a plugin supplied for `code`. */
  readonly tree: ProgramNode | undefined;
  readonly customTransformCache: boolean;
  readonly transformDependencies: readonly string[];
  readonly transformFiles: readonly CachedFile[];
}

/** A module as the stages see it, after JSX is lowered. */
export interface Analysed {
  readonly code: string;
  readonly origin: ModuleOrigin;
  readonly summary: ModuleSummary;
  /** The `jsx` option that it was made under, as JSON. */
  readonly jsxKey: string;
  /** Where the imports that JSX needs were appended to `code`, or its length. */
  readonly jsxImportsStart: number;
}

/** What a later build can take over from a module. */
export interface ReusableModule {
  readonly transformed: Transformed;
  readonly analysed: Analysed | null;
  /** What `load`, `transform` and plugins' own assignments set, as against the module's resolution. */
  readonly overrides: Nullable<ModuleOptions>;
  readonly resolvedIds: Map<string, ResolvedId>;
  /** The attributes that its hooks were given, if that is known. */
  readonly importedWith?: ModuleOptions['attributes'];
}

/** All that a build knows of one module, bundled or external. */
export class ModuleRecord {
  readonly id: string;
  readonly isExternal: boolean;
  attributes: ModuleOptions['attributes'];
  meta: ModuleOptions['meta'];
  /** What its resolutions say. */
  resolvedSideEffects: ModuleOptions['moduleSideEffects'];
  sideEffectsOverride: ModuleOptions['moduleSideEffects'] | null = null;
  syntheticOverride: ModuleOptions['syntheticNamedExports'] | null = null;

  isPreloaded = false;
  isEntry = false;
  /** The built-in plugins compile TypeScript file by file, and so cannot tell which imported names are types. */
  mayNameTypes = false;
  /** A `transform` hook threw. */
  hasFailed = false;
  /** It is external, or all of its build hooks have been called. */
  isSettled: boolean;
  isIncluded: boolean | null = null;
  /** Its text came from its own file, and not from a `load` hook. */
  isFromFile = false;
  transformed: Transformed | null = null;
  analysed: Analysed | null = null;

  /** By specifier. */
  resolvedIds = new Map<string, ResolvedId>();
  /** What its requests and its `import()`s lead to, once all are resolved. */
  targets: readonly ResolvedId[] = NONE;
  dynamicTargets: readonly (ResolvedId | string | null)[] = NONE;
  /** With repeats, in no fixed order. */
  readonly importers: string[] = [];
  dynamicImporters: string[] | null = null;
  loadedAfter: string[] | null = null;
  loadedBefore: ModuleRecord[] | null = null;
  /** Made when a plugin first asks. */
  info: ModuleInfo | null = null;

  constructor(readonly resolution: ResolvedId) {
    this.id = resolution.id;
    this.isExternal = Boolean(resolution.external);
    this.isSettled = this.isExternal;
    this.attributes = resolution.attributes;
    this.meta = { ...resolution.meta };
    this.resolvedSideEffects = resolution.moduleSideEffects;
  }

  get moduleSideEffects(): ModuleOptions['moduleSideEffects'] {
    return this.sideEffectsOverride ?? this.resolvedSideEffects;
  }

  /** The built-in plugins say this of the module through which CommonJS requires an ES module. */
  get importsOnDemand(): boolean {
    return this.meta['roll:importsOnDemand'] === true;
  }

  get syntheticNamedExports(): ModuleOptions['syntheticNamedExports'] {
    return !this.isExternal && (this.syntheticOverride ?? this.resolution.syntheticNamedExports);
  }

  /**
   * Node refuses to import a missing name even if it is never used. But compilers that strip types leave such
   * imports behind, and a user cannot mend those of a dependency.
   */
  get toleratesUnusedMissing(): boolean {
    const { code, originalCode, originalSourcemap } = this.transformed!;
    return code !== originalCode || Boolean(originalSourcemap) || /[/\\]node_modules[/\\]/.test(this.id);
  }

  update({ attributes, meta, moduleSideEffects, syntheticNamedExports }: Nullable<ModuleOptions>): void {
    this.attributes = attributes ?? this.attributes;
    this.sideEffectsOverride = moduleSideEffects ?? this.sideEffectsOverride;
    this.syntheticOverride = syntheticNamedExports ?? this.syntheticOverride;
    if (meta) Object.assign(this.meta, meta);
  }

  /** Only for a module that is transformed. */
  toReusable(): ReusableModule {
    const { meta, sideEffectsOverride: moduleSideEffects, syntheticOverride: syntheticNamedExports } = this;
    const attributes = this.attributes === this.resolution.attributes ? null : this.attributes;
    const overrides = { attributes, meta, moduleSideEffects, syntheticNamedExports };
    return {
      transformed: this.transformed!,
      analysed: this.analysed,
      overrides,
      resolvedIds: this.resolvedIds,
      importedWith: this.resolution.attributes,
    };
  }
}

const NONE: readonly never[] = [];
