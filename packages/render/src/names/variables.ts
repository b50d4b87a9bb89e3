import { BindingFlag, BindingKind, bindingKind, bindingName, hasBindingFlag } from '@roll/analyse/model';
import type { Chunk, PlanSymbol } from '@roll/chunk/model';
import type { ModuleGraph, SymbolId } from '@roll/graph/model';
import { SymbolFlag } from '@roll/treeshake/model';
import type { RenderInput } from '../model/index.js';
import { nameAfterPath, toVariableName } from '../syntax/identifiers.js';
import type { Syntax } from '../syntax/syntax.js';

/** Who gets a contested name. */
export const enum Claim {
  Ordinary,
  /** A rename would cost extra code. */
  Costly,
  /** Direct `eval` looks it up, or a `catch` parameter shares its declaration. */
  Fixed,
  /** The same, but it is declared inside the wrapper of a deferred module, where it clashes with nothing. */
  Enclosed,
}

/** A top-level variable of a chunk. */
export interface Variable {
  /** The name that it wants. While `isOpen`, the first reference to it may propose a better one. */
  wanted: string;
  isOpen: boolean;
  claim: Claim;
  /** An inner scope hides the wanted name from one of its references. */
  isHidden: boolean;
  /** Its name in the output, once names are settled. */
  name: string;
}

/** How a chunk reads a symbol: a variable, followed by keys if `path` is not empty. */
export interface Access {
  readonly variable: Variable;
  readonly path: string;
}

export type SavedAccesses = readonly (readonly [SymbolId, Access])[];

/** A map from symbols that the chunks use in turn. It is an array, since every reference to a binding asks it. */
export class AccessTable {
  private readonly accesses: (Access | undefined)[];
  private readonly filled: SymbolId[] = [];

  constructor(symbolCount: number) {
    this.accesses = new Array<Access | undefined>(symbolCount).fill(undefined);
  }

  get(symbol: SymbolId): Access | undefined {
    return this.accesses[symbol];
  }

  has(symbol: SymbolId): boolean {
    return this.accesses[symbol] !== undefined;
  }

  set(symbol: SymbolId, access: Access): void {
    this.accesses[symbol] = access;
    this.filled.push(symbol);
  }

  save(): SavedAccesses {
    return this.filled.map((symbol) => [symbol, this.accesses[symbol]!]);
  }

  restore(saved: SavedAccesses): void {
    for (const [symbol, access] of saved) this.set(symbol, access);
  }

  clear(): void {
    for (const symbol of this.filled.splice(0)) this.accesses[symbol] = undefined;
  }
}

/** The variables of one chunk, and the symbols that they give access to. */
export class Variables {
  readonly all: Variable[] = [];
  private readonly accesses: AccessTable;
  /** Inside its wrapper, a deferred module has variables for its own bindings. */
  private readonly wrapped = new Map<SymbolId, Access>();
  private missing: Variable | null = null;
  private readonly input: RenderInput;
  private readonly chunk: Chunk;
  private readonly syntax: Syntax;

  constructor(input: RenderInput, chunk: Chunk, syntax: Syntax, accesses: AccessTable) {
    accesses.clear();
    this.accesses = accesses;
    this.input = input;
    this.chunk = chunk;
    this.syntax = syntax;
  }

  add(wanted: string, isOpen: boolean, claim: Claim = Claim.Ordinary): Variable {
    const variable = { wanted, isOpen, claim, isHidden: false, name: '' };
    this.all.push(variable);
    return variable;
  }

  /** The variable for exports that do not exist. It is the global `undefined`, unless it has to be renamed. */
  get undefinedVariable(): Variable | null {
    return this.missing;
  }

  has(symbol: SymbolId): boolean {
    return this.accesses.has(symbol);
  }

  addImport(symbol: SymbolId, access: Access): void {
    if (!this.accesses.has(symbol)) this.accesses.set(symbol, access);
  }

  /** `from` is the module whose code reads the symbol, or -1 for generated code. */
  accessOf(symbol: SymbolId, from: number = -1): Access {
    if (this.input.plan.deferral.modules.size > 0 && this.isWrappedIn(symbol, from)) {
      if (!this.wrapped.has(symbol)) this.wrapped.set(symbol, this.declare(symbol));
      return this.wrapped.get(symbol)!;
    }
    let access = this.accesses.get(symbol);
    if (access === undefined) this.accesses.set(symbol, (access = this.createAccess(symbol)));
    return access;
  }

  /** Valid once names are settled. */
  expressionOf(symbol: SymbolId, from: number = -1): string {
    const { variable, path } = this.accessOf(symbol, from);
    return variable.name + path;
  }

  /** As the symbol's own module spells it. */
  innerExpressionOf(symbol: SymbolId): string {
    const target = this.input.plan.symbols[symbol];
    return this.expressionOf(symbol, 'module' in target ? target.module : -1);
  }

  /** Whether the symbol is declared in this chunk, or can be reached through its imports. */
  reaches(symbol: SymbolId): boolean {
    const { plan, liveness } = this.input;
    const target = plan.symbols[symbol];
    if (this.accesses.has(symbol)) return true;
    if (target.kind === 'property') return this.reaches(target.object);
    if (target.kind === 'external' || !(liveness.symbols[symbol] & SymbolFlag.Live)) return false;
    return plan.chunkOfModule[target.module] === this.chunk.index;
  }

  private isWrappedIn(symbol: SymbolId, module: number): boolean {
    const { plan } = this.input;
    const deferred = plan.deferral.modules.get(module);
    const target = plan.symbols[symbol];
    return deferred !== undefined && (target.kind === 'local' ? target.module === module : deferred.keys.has(symbol));
  }

  private createAccess(symbol: SymbolId): Access {
    const { graph, plan } = this.input;
    const target = plan.symbols[symbol];
    switch (target.kind) {
      case 'property':
        return this.member(target.object, target.name);
      case 'missing':
        return { variable: (this.missing ??= this.add('undefined', false, Claim.Fixed)), path: '' };
      case 'external':
        throw new Error(`The chunk plan lacks an import from "${graph.externals[target.external].id}".`);
      default: {
        const deferred = plan.deferral.modules.get(target.module);
        const key = deferred?.keys.get(symbol);
        return key === undefined ? this.declare(symbol) : this.member(deferred!.record, key);
      }
    }
  }

  private member(object: SymbolId, key: string): Access {
    const { variable, path } = this.accessOf(object);
    return { variable, path: path + this.syntax.member(key) };
  }

  private declare(symbol: SymbolId): Access {
    const { graph, plan, liveness } = this.input;
    const target = plan.symbols[symbol];
    const ownName = declaredName(target, graph);
    if (ownName === null) return { variable: this.add(nameAfterModule(target, graph), true), path: '' };
    let claim = Claim.Ordinary;
    if (target.kind === 'local') {
      const { summary } = graph.modules[target.module];
      const isClass = bindingKind(summary, target.binding) === BindingKind.Class;
      if (isClass || liveness.symbols[symbol] & SymbolFlag.NameObserved) claim = Claim.Costly;
      if (hasBindingFlag(summary, target.binding, BindingFlag.SeenByEval | BindingFlag.Entangled)) {
        claim = plan.deferral.modules.has(target.module) ? Claim.Enclosed : Claim.Fixed;
      }
    }
    return { variable: this.add(ownName, false, claim), path: '' };
  }
}

/** `null` for a symbol that has no name in the source, such as a namespace or an anonymous default export. */
export function declaredName(symbol: PlanSymbol, graph: ModuleGraph): string | null {
  if (symbol.kind === 'namespace' || symbol.kind === 'missing') return null;
  if (symbol.kind !== 'local')
    return symbol.name === null || symbol.name === 'default' ? null : toVariableName(symbol.name);
  const { summary } = graph.modules[symbol.module];
  return bindingKind(summary, symbol.binding) === BindingKind.Default ? null : bindingName(summary, symbol.binding);
}

export function nameAfterModule(symbol: PlanSymbol, graph: ModuleGraph): string {
  if (symbol.kind === 'external') return nameAfterPath(graph.externals[symbol.external].id);
  return symbol.kind === 'property' ? '_default' : nameAfterPath(graph.modules[symbol.module].id);
}
