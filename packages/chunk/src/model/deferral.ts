import type { SymbolId } from '@roll/graph/model';

/** The property of a record that runs its module. No binding has this key. */
export const RUN_KEY = '_';

/**
 * A module that is wrapped in a function, so that it runs on demand. Its bindings stay inside the wrapper, and
 * all other code reads them as properties of its record.
 */
export interface DeferredModule {
  readonly record: SymbolId;
  /** The deferred modules that it imports, in the order of evaluation. */
  readonly dependencies: readonly number[];
  /**
   * The property of the record for each binding that is read from outside. A namespace object that copies a fallback
   * export is among them: it is built inside the wrapper, after the module's code.
   */
  readonly keys: ReadonlyMap<SymbolId, string>;
  /** Reassigned bindings that an entry exports. The record reports each write to them. */
  readonly watched: ReadonlySet<SymbolId>;
  /** It has a top-level `await` of its own. */
  readonly awaits: boolean;
  /** It awaits, or depends on a module that does. */
  readonly isAsync: boolean;
  /** Its functions can be called, and its bindings read, before it has run. */
  readonly isInCycle: boolean;
}

/** A place in a chunk where a deferred module is run. */
export interface Start {
  /** It stands before `chunk.modules[position]`, or at the end if there is no such module. */
  readonly position: number;
  readonly module: number;
}

/**
 * A top-level variable that deferral adds to a chunk:
 * - `record`: holds a deferred module.
 * - `loader`: a function that runs a deferred module and gives its namespace, or a promise of it.
 * - `runtime`: the function that makes records. Its `module` is -1.
 */
export interface DeferralSymbol {
  readonly kind: 'record' | 'loader' | 'runtime';
  readonly module: number;
  /** A valid identifier, to be deconflicted like any other. */
  readonly name: string;
}

export interface Deferral {
  readonly modules: ReadonlyMap<number, DeferredModule>;
  /** The targets of `Module.onDemand` that run when they are required. Any other has run by then. */
  readonly required: ReadonlySet<number>;
  /** The `runtime` symbol, or -1 if nothing is deferred. Several chunks may each declare their own copy. */
  readonly runtime: SymbolId;
  /** Some deferred module is asynchronous. */
  readonly isAsync: boolean;
  /** Some deferred module is in a cycle. */
  readonly hasCycle: boolean;
}
