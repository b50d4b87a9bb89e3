/** The part of Roll's plugin interface that these plugins use. `@roll/core` depends on this package, not the reverse. */

export type Awaitable<T> = T | Promise<T>;

export interface Log {
  readonly code: string;
  readonly message: string;
  readonly id?: string;
}

export interface ResolvedId {
  readonly id: string;
  readonly external?: boolean | 'absolute' | 'relative';
  readonly moduleSideEffects?: boolean | 'no-treeshake' | null;
}

export interface ModuleInfo {
  readonly moduleSideEffects?: boolean | 'no-treeshake' | null;
  readonly code: string | null;
  readonly exports: string[] | null;
  readonly meta: Record<string, unknown>;
}

export interface ResolveIdOptions {
  readonly custom?: Record<string, unknown>;
}

export interface PluginContext {
  addWatchFile(path: string): void;
  error(log: Log, offset?: number): never;
  warn(log: Log, offset?: number): void;
  info(log: Log): void;
  getModuleInfo(id: string): ModuleInfo | null;
  load(resolved: { id: string }): Promise<ModuleInfo>;
  resolve(
    source: string,
    importer?: string,
    options?: ResolveIdOptions & { skipSelf?: boolean },
  ): Promise<ResolvedId | null>;
  memoize<T>(key: readonly string[], compute: () => Awaitable<T>): Awaitable<T>;
}

export interface SourceMap {
  readonly mappings: string;
  readonly names?: string[];
}

export interface SourceDescription {
  readonly code: string;
  readonly map?: SourceMap | null;
  readonly meta?: Record<string, unknown>;
  readonly moduleSideEffects?: boolean;
  readonly syntheticNamedExports?: string;
}

export interface BuildOptions {
  readonly input: readonly string[] | Readonly<Record<string, string>>;
  readonly jsx: unknown;
  readonly plugins: readonly { readonly name: string }[];
  readonly preserveSymlinks: boolean;
}

export interface OutputOptions {
  readonly dir?: string;
  readonly file?: string;
  readonly format: string;
  readonly sourcemap: boolean | 'inline' | 'hidden';
}

type Hook<Parameters extends unknown[], Result> = (this: PluginContext, ...parameters: Parameters) => Result;

interface FilteredHook<Parameters extends unknown[], Result> {
  readonly order?: 'pre' | 'post';
  readonly filter?: { readonly id?: RegExp; readonly code?: RegExp };
  readonly handler: Hook<Parameters, Awaitable<Result | null>>;
}

export interface Plugin {
  readonly name: string;
  readonly buildStart?: Hook<[BuildOptions], Awaitable<void>>;
  readonly resolveId?: FilteredHook<[string, string | undefined, ResolveIdOptions], ResolvedId | string>;
  readonly wrapImport?: Hook<[ResolvedId, string | undefined, string], Awaitable<string | null>>;
  readonly explainUnresolved?: Hook<[string, string | undefined, { isDynamic: boolean }], string | null>;
  readonly load?: FilteredHook<[string], SourceDescription | string>;
  readonly transform?: FilteredHook<[string, string], SourceDescription>;
  readonly onLog?: (level: string, log: { code?: string; ids?: string[] }) => boolean;
  readonly renderStart?: Hook<[OutputOptions], void>;
  readonly resolveImportMeta?: Hook<[string | null, { chunkId: string; moduleId: string }], string | null>;
  readonly renderChunk?: FilteredHook<[string, { fileName: string }, OutputOptions], SourceDescription>;
}

/** Chains without a promise when there is nothing to wait for. */
export function andThen<T, U>(value: Awaitable<T>, next: (value: T) => Awaitable<U>): Awaitable<U> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** Imports a module on first use, and gives it without a promise once it is there. */
export function lazy<T>(load: () => Promise<T>): () => Awaitable<T> {
  let loaded: Awaitable<T> | undefined;
  return () => (loaded ??= load().then((value) => (loaded = value)));
}
