import type { Problem, Reason } from '@roll/analyse/model';
import type { SymbolId } from '@roll/graph/model';

export const enum PartState {
  Removed,
  /** Some of the parts inside it stay, but it does not do its own job: a declarator whose name is unused. */
  Shell,
  Kept,
}

export const enum SymbolFlag {
  Live = 1,
  /** The `.name` of the function or class that it holds can be observed, and has to survive a rename. */
  NameObserved = 2,
}

export interface HoistedVar {
  readonly binding: number;
  /** The `Function` or `Module` part that has to declare it. */
  readonly part: number;
  /** For a top-level binding, a reference that stays live to carry its final name. Otherwise -1. */
  readonly reference: number;
}

/** An operation that could not be proven harmless. */
export interface Effect {
  readonly reason: Reason;
  readonly module: number;
  readonly offset: number;
}

export interface ModuleLiveness {
  /** The module has code or a namespace object in the output. */
  readonly isIncluded: boolean;
  /**
   * The module is evaluated: it is an entry or a live `import()` target, one of its bindings is used, or it may
   * have side effects and an evaluated module imports it.
   */
  readonly isExecuted: boolean;
  /**
   * When it runs matters: its kept top-level code has an effect, changes another module's state, or reads state
   * that something else may change. Other modules only have to run before the code that uses them.
   */
  readonly isOrderSensitive: boolean;
  /** The offset of its first top-level side effect, or -1. */
  readonly firstEffect: number;
  /** A `PartState` for each part. A site, such as an `import()`, is in the output if its part is `Kept`. */
  readonly parts: Uint8Array;
  /** The symbol that each reference stands for in the output, or -1 for a reference that is removed. */
  readonly referenceSymbols: Int32Array;
  /** For references bound through a namespace: how many keys of the member path the symbol replaces. */
  readonly boundKeys: ReadonlyMap<number, number>;
  /** The symbols that the kept code refers to, without repeats. Members of its namespace object are not among them. */
  readonly usedSymbols: readonly SymbolId[];
  /** Each `var` that is needed although the code that declares it never runs, and is removed. */
  readonly hoistedVars: readonly HoistedVar[];
  /** The exports that the namespace object, or the chunk that `import()` loads, must have. `null` means all. */
  readonly namespaceNames: ReadonlySet<string> | null;
}

export interface Liveness {
  readonly modules: readonly ModuleLiveness[];
  /** `SymbolFlag`s for each symbol. A namespace symbol is live when static code needs the object itself. */
  readonly symbols: Uint8Array;
  /** For each external module: whether the output has to import it. */
  readonly externals: readonly boolean[];
  /** For each mark, the mark that caused it. `explain` reads it. */
  readonly causes: Int32Array;
  /** For the mark of a top-level statement: the first effect that it has. */
  readonly effects: ReadonlyMap<number, Effect>;
  readonly problems: readonly Problem[];
}
