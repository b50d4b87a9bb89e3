import type { Problem } from '@roll/analyse/model';
import type { GraphSymbol, SymbolId } from '@roll/graph/model';
import type { Deferral, DeferralSymbol, Start } from './deferral.js';

export type PlanSymbol = GraphSymbol | DeferralSymbol;

/** The index of a chunk, or the complement (`~index`, so negative) of the index of an external module. */
export type ChunkRef = number;

export interface ChunkImport {
  readonly symbol: SymbolId;
  /**
   * The name under which the dependency exports it. `null` is an external module's namespace or source, or under
   * `preserveModules` a chunk's namespace, which may be the importer's own.
   */
  readonly name: string | null;
}

export interface ChunkDependency {
  readonly target: ChunkRef;
  /** What the chunk's own code and namespace objects use. */
  readonly imports: readonly ChunkImport[];
  /** What the chunk passes on. Each is in `Chunk.exports` too. With no imports either, it is a bare import. */
  readonly reExports: readonly (ChunkImport & { readonly exportedAs: string })[];
}

/**
 * A symbol without a variable of its own (a `property`, a `missing` export, a deferred module's binding) is never
 * imported or re-exported. A chunk imports the object or record that holds it, and declares a variable to export.
 */
export interface ChunkExport {
  readonly name: string;
  readonly symbol: SymbolId;
  /** The dependency that it is re-exported from, or `null` if this chunk provides it. */
  readonly from: ChunkRef | null;
}

export interface NamespaceObject {
  readonly module: number;
  /** Sorted by name. External `export *` and the fallback export are in the graph, and are imported if needed. */
  readonly members: readonly { readonly name: string; readonly symbol: SymbolId }[];
}

export interface Chunk {
  readonly index: number;
  /** In the order of output. A facade has none. A module here may have no code left. */
  readonly modules: readonly number[];
  /** The namespace objects that it declares: those that static code needs, and those for `import()`. */
  readonly namespaces: readonly NamespaceObject[];
  /** In the order in which they must be imported. */
  readonly dependencies: readonly ChunkDependency[];
  readonly exports: readonly ChunkExport[];
  /** The external modules to `export *` from. Each is among the dependencies. */
  readonly externalStars: readonly number[];
  /** The chunks and external modules that its live `import()`s load, without repeats. */
  readonly dynamicDependencies: readonly ChunkRef[];

  /** The module whose exports the chunk offers under their own names, or -1. */
  readonly facadeOf: number;
  /** The entry that the chunk is the file of, as an index into `graph.entries`, or -1. */
  readonly entry: number;
  /** It is the file of an entry that can be loaded first, without `loadedAfter`. */
  readonly isEntry: boolean;
  readonly isImplicitEntry: boolean;
  /** It holds, or is the facade of, the target of a live `import()`. */
  readonly isDynamicEntry: boolean;
  /** The name of its entry or manual chunk, not yet sanitised. If `null`, it is named after `namesake`. */
  readonly name: string | null;
  /** A module. -1 only if the chunk has a `name`. */
  readonly namesake: number;
  /** The file name that its entry demands. */
  readonly fileName: string | null;

  /** The `DeferralSymbol`s that it declares. */
  readonly deferralSymbols: readonly SymbolId[];
  readonly starts: readonly Start[];
  /** Its own code has a top-level `await`. */
  readonly hasAwait: boolean;
}

/**
 * How `import()` reaches a bundled module:
 * - `symbol` is -1: `import(chunk)`, whose exports are the module's.
 * - from another chunk: `import(chunk).then((n) => n[exportName])`.
 * - from `chunk` itself: `Promise.resolve().then(() => symbol)`.
 *
 * A symbol of the kind `loader` is called, without arguments. Any other is the namespace object.
 */
export interface DynamicTarget {
  readonly chunk: number;
  readonly symbol: SymbolId;
  /** `null` if no other chunk needs the symbol. */
  readonly exportName: string | null;
}

export interface ChunkPlan {
  /** The files of entries come first, in the order of `graph.entries`. */
  readonly chunks: readonly Chunk[];
  /** The graph's symbols, followed by those that deferral adds. */
  readonly symbols: readonly PlanSymbol[];
  /** For each module: the chunk that holds it, or -1. */
  readonly chunkOfModule: Int32Array;
  /** For each of `graph.entries`: the chunk that is its file. */
  readonly chunkOfEntry: readonly number[];
  /** For each module that a live `import()` loads. */
  readonly dynamicTargets: ReadonlyMap<number, DynamicTarget>;
  readonly deferral: Deferral;
  readonly problems: readonly Problem[];
}
