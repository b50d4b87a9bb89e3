import { ensureVariable } from './model.js';
import type { GlobalScope, Reference, Scope, Variable } from './model.js';

export class ScopeManager {
  readonly scopes: Scope[];
  readonly globalScope: GlobalScope;
  private readonly declaredVariables: ReadonlyMap<object, Variable[]>;
  /** Where a node has several scopes, each is the only or first child of the one before. */
  private readonly outermost = new Map<object, Scope>();

  constructor(scopes: Scope[], declaredVariables: ReadonlyMap<object, Variable[]>) {
    this.scopes = scopes;
    this.globalScope = scopes[0] as GlobalScope;
    this.declaredVariables = declaredVariables;
    for (const scope of scopes) if (scope.upper?.block !== scope.block) this.outermost.set(scope.block, scope);
  }

  /** The outermost scope that `node` opens, or with `inner` the innermost. */
  acquire(node: object, inner = false): Scope | null {
    let scope = this.outermost.get(node);
    if (scope === undefined) return null;
    if (inner) while (scope.childScopes[0]?.block === node) scope = scope.childScopes[0];
    return scope;
  }

  getDeclaredVariables(node: object): Variable[] {
    return this.declaredVariables.get(node) ?? [];
  }

  /** Declares globals, and resolves the references to them. */
  addGlobals(names: readonly string[]): void {
    const { globalScope } = this;
    const { implicit } = globalScope;
    for (const name of names) {
      ensureVariable(globalScope, name, globalScope);
      implicit.set.delete(name);
    }
    const unresolved: Reference[] = [];
    for (const reference of globalScope.through) {
      reference.resolved = globalScope.set.get(reference.identifier.name) ?? null;
      (reference.resolved?.references ?? unresolved).push(reference);
    }
    globalScope.through = unresolved;
    implicit.left = [...unresolved];
    implicit.variables = [...implicit.set.values()];
  }
}
