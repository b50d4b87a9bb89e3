import type { ProgramNode, Untyped } from './basics.js';
import type { EmittedFile } from './emitted-files.js';
import type { ModuleOptions, ResolvedIdMap } from './modules.js';

export interface PluginCache {
  has(key: string): boolean;
  get<T = Untyped>(key: string): T;
  set<T = Untyped>(key: string, value: T): void;
  delete(key: string): boolean;
}

/** Each value comes after the number of builds for which it has gone unused. */
export type SerializablePluginCache = Record<string, [number, Untyped]>;

export interface TransformModuleJSON {
  code: string;
  originalCode: string;
  /** The maps are as plugins gave them, in a form that is private to Roll. */
  originalSourcemap: Untyped;
  sourcemapChain: Untyped;
  safeVariableNames: Record<string, string> | null;
  /** A `transform` hook used `this.cache`, and so wants to run in every build. */
  customTransformCache: boolean;
  /** The files that `transform` hooks passed to `this.addWatchFile`. */
  transformDependencies: string[];
}

export type CachedFile = EmittedFile & { referenceId?: string };

export interface ModuleJSON extends TransformModuleJSON, ModuleOptions {
  id: string;
  /** Parsed when it is read, and stored only if a plugin supplied it. */
  ast: ProgramNode;
  dependencies: string[];
  resolvedIds: ResolvedIdMap;
  /** What `transform` hooks emitted. It is emitted again when they are skipped. */
  transformFiles: CachedFile[] | undefined;
}

export interface RollupCache {
  modules: ModuleJSON[];
  plugins?: Record<string, SerializablePluginCache>;
}
