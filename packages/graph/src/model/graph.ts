import type { ImportAttributes, ModuleSummary, Problem } from '@roll/analyse/model';
import type { GraphSymbol, SymbolId } from './symbols.js';

/** The index of a bundled module, or the complement (`~index`, so negative) of the index of an external one. */
export type ModuleRef = number;

export interface Module {
  readonly index: number;
  readonly id: string;
  readonly code: string;
  readonly summary: ModuleSummary;
  /** `false`: the module runs only if one of its own bindings is used. `'no-treeshake'`: it stays whole. */
  readonly sideEffects: boolean | 'no-treeshake';
  /** What each of `summary.requests` resolved to. */
  readonly requests: readonly ModuleRef[];
  /** The same without repeats and `source` phase requests, in the order of evaluation. */
  readonly dependencies: readonly ModuleRef[];
  /** For each of `summary.dynamicImports`: its module, code that replaces the argument, or `null` to leave it. */
  readonly dynamicImports: readonly (ModuleRef | string | null)[];
  /** The symbol that each top-level binding stands for. */
  readonly symbols: readonly SymbolId[];
  /**
   * For a reference that reads into a namespace (see `summary.memberPaths`): the symbol reached after each key,
   * as far as linking can follow. The last key of a path that is written to is never followed.
   */
  readonly memberSymbols: ReadonlyMap<number, readonly SymbolId[]>;
  /**
   * The dependencies that it runs as `require` would. A module whose setting is `importsOnDemand` imports them both
   * ways: the static import only gives their bindings, and an `import()`, which gives nothing, runs them at once.
   */
  readonly onDemand: readonly number[];
  readonly namespace: SymbolId;
  /** The export whose properties stand in for missing exports (`syntheticNamedExports`), or -1. */
  readonly fallbackExport: SymbolId;
  /** Modules that import one another share a number here. -1 for a module that is in no cycle. */
  readonly cycle: number;
  /** It has a top-level `await`, or imports a module that is asynchronous. */
  readonly isAsync: boolean;
}

export interface ExternalModule {
  readonly index: number;
  readonly id: string;
  readonly attributes: ImportAttributes;
  readonly sideEffects: boolean;
  /** The id is a file path, which the output imports by a relative one. */
  readonly isRelativePath: boolean;
  readonly namespace: SymbolId;
}

export type EntrySignature = false | 'strict' | 'allow-extension' | 'exports-only';

/** A module that the user or a plugin asked for. A module may be an entry several times, under several names. */
export interface Entry {
  readonly module: number;
  readonly name: string | null;
  readonly fileName: string | null;
  readonly isUserDefined: boolean;
  readonly signature: EntrySignature;
  /** When not empty, the entry is loaded only after one of these modules. */
  readonly loadedAfter: readonly number[];
}

/** What a module's namespace holds, after `export *` and its ambiguities are settled. */
export interface ModuleExports {
  /** Sorted by name, as a namespace object's keys are. */
  readonly names: ReadonlyMap<string, SymbolId>;
  /** The external modules whose exports `export *` passes on. */
  readonly externalStars: readonly number[];
  /** The `fallbackExport`s of the modules that `export *` reaches. A namespace object has their properties too. */
  readonly fallbackStars: readonly SymbolId[];
}

export interface ModuleGraph {
  /** In execution order: what the entries import first, then what each `import()` adds. */
  readonly modules: readonly Module[];
  readonly externals: readonly ExternalModule[];
  /** Bundled and external modules together, in execution order. */
  readonly order: readonly ModuleRef[];
  readonly entries: readonly Entry[];
  /**
   * Complete when the graph is finished: `exportsOf` adds none. Graphs that share this very array differ only in the
   * `code`, `summary` and `memberSymbols` of some modules, which have the same top-level bindings in both.
   */
  readonly symbols: readonly GraphSymbol[];
  /**
   * For a symbol: the modules that have to run when it is used, because it comes through them. Such a module
   * imports it and exports it again (`import { a }`, then `export { a }` or `export default a`), and so may change
   * it. Or it re-exports it and may have side effects, while its importer has none and may not run.
   */
  readonly relays: ReadonlyMap<SymbolId, readonly number[]>;
  /** Import cycles as paths of modules, whose first and last are the same. A dense tangle is not listed in full. */
  readonly cycles: readonly (readonly number[])[];
  readonly problems: readonly Problem[];
  /** Worked out on first use, since a chain of `export *` would make all of them together quadratic. */
  exportsOf(module: number): ModuleExports;
}

/** The values whose properties a module's namespace object has too: its own fallback export, and its stars'. */
export function fallbacksOf(graph: ModuleGraph, module: number): readonly SymbolId[] {
  const { fallbackExport, summary } = graph.modules[module];
  const fallbackStars = summary.starExports.length === 0 ? [] : graph.exportsOf(module).fallbackStars;
  return fallbackExport < 0 ? fallbackStars : [fallbackExport, ...fallbackStars];
}
