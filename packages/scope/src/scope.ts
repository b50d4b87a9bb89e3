import type { Identifier, Node } from 'estree';

export type SourceType = 'module' | 'script' | 'commonjs';

export type ScopeKind =
  /** The top level of a script. */
  | 'global'
  | 'module'
  /** The top level of a CommonJS file, which is the body of a function. */
  | 'commonjs'
  /** Holds only the own name of a named function expression. */
  | 'function-name'
  /** Holds a function's parameters and, unless it has a `function-body` scope, what its body declares. */
  | 'function'
  /** Exists only if the parameters contain expressions, which must not see what the body declares. */
  | 'function-body'
  | 'block'
  | 'for'
  | 'switch'
  | 'catch'
  | 'with'
  | 'class'
  | 'static-block'
  /** The initial value of a class field. */
  | 'field';

export type DeclarationKind =
  | 'var'
  | 'let'
  | 'const'
  | 'using'
  | 'function'
  | 'class'
  | 'parameter'
  | 'catch'
  | 'import'
  /** The name by which a function expression knows itself. */
  | 'function-name'
  /** The constant name by which a class knows itself, apart from the one that a declaration adds outside. */
  | 'class-name';

export type BindingKind = DeclarationKind | 'arguments';

export const ReferenceFlags = { Read: 1, Write: 2, ReadWrite: 3 } as const;

export interface Declaration {
  readonly identifier: Identifier;
  readonly kind: DeclarationKind;
  /** The declarator, function, class, catch clause or import specifier that holds the identifier. */
  readonly node: Node;
}

const NONE: readonly never[] = [];
/** Up to here, searching a scope's list is quicker than making a map. */
const FEW_BINDINGS = 8;

/** One variable: a name in a scope, however often it is declared. */
export class Binding {
  /** The position among all bindings of the tree, in order of creation. */
  declare readonly index: number;
  declare readonly name: string;
  /** The kind of the first declaration. */
  declare readonly kind: BindingKind;
  declare readonly scope: Scope;
  declare readonly declarations: Declaration[];
  /** Complete once the program has been left. */
  declare references: readonly Reference[];

  constructor(index: number, name: string, kind: BindingKind, scope: Scope, declarations: Declaration[]) {
    this.index = index;
    this.name = name;
    this.kind = kind;
    this.scope = scope;
    this.declarations = declarations;
    this.references = NONE;
  }

  get reads(): Reference[] {
    return this.references.filter((reference) => reference.isRead);
  }

  get writes(): Reference[] {
    return this.references.filter((reference) => reference.isWrite);
  }

  /** The binding of an outer scope that this one hides. A class does not hide its own declaration. */
  get shadows(): Binding | null {
    const outer = this.scope.parent?.findBinding(this.name) ?? null;
    return outer !== null && sharesDeclaration(this, outer) ? null : outer;
  }
}

function sharesDeclaration(inner: Binding, outer: Binding): boolean {
  const identifier = inner.declarations[0]?.identifier;
  return outer.declarations.some((declaration) => declaration.identifier === identifier);
}

/** One use of a name. */
export class Reference {
  /** In `<Button />` this is a `JSXIdentifier`. */
  declare readonly identifier: Identifier;
  /** A combination of `ReferenceFlags`. */
  declare readonly flags: number;
  /** The scope in which the use stands. */
  declare readonly scope: Scope;
  /** Null for a global. Set once the program has been left. */
  declare binding: Binding | null;

  constructor(identifier: Identifier, flags: number, scope: Scope) {
    this.identifier = identifier;
    this.flags = flags;
    this.scope = scope;
    this.binding = null;
  }

  get isRead(): boolean {
    return (this.flags & ReferenceFlags.Read) !== 0;
  }

  get isWrite(): boolean {
    return (this.flags & ReferenceFlags.Write) !== 0;
  }

  /** Whether a `with` object, or a `var` that a sloppy `eval` adds, may take the place of `binding` at run time. */
  get isDynamic(): boolean {
    const home = this.binding?.scope;
    for (let scope: Scope | null = this.scope; scope !== null && scope !== home; scope = scope.parent) {
      if (scope.isDynamic) return true;
    }
    return false;
  }
}

export class Scope {
  declare readonly kind: ScopeKind;
  declare readonly node: Node;
  declare readonly parent: Scope | null;
  /** The scope that a `var` written here belongs to. */
  declare readonly varScope: Scope;
  declare readonly isStrict: boolean;
  /** Whether names can appear here at run time: in a `with` statement, or through a sloppy direct `eval`. */
  declare isDynamic: boolean;
  /** Whether a direct `eval`, here or in an inner scope, can reach this scope's bindings. */
  declare isVisibleToEval: boolean;
  /** The bindings of this very scope, in order. */
  declare bindings: readonly Binding[];
  declare private table: Map<string, Binding> | null;

  constructor(kind: ScopeKind, node: Node, parent: Scope | null, isStrict: boolean, holdsVars: boolean) {
    this.kind = kind;
    this.node = node;
    this.parent = parent;
    this.varScope = holdsVars || parent === null ? this : parent.varScope;
    this.isStrict = isStrict;
    this.isDynamic = kind === 'with';
    this.isVisibleToEval = false;
    this.bindings = NONE;
    this.table = null;
  }

  /** The names declared in this very scope, in order. */
  get names(): string[] {
    return this.bindings.map(({ name }) => name);
  }

  /** The binding of `name` in this very scope. */
  getBinding(name: string): Binding | null {
    const { table, bindings } = this;
    if (table !== null) return table.get(name) ?? null;
    for (let index = 0; index < bindings.length; index++) if (bindings[index].name === name) return bindings[index];
    return null;
  }

  /** The binding that `name` means when written in this scope. */
  findBinding(name: string): Binding | null {
    let binding = this.getBinding(name);
    for (let scope = this.parent; binding === null && scope !== null; scope = scope.parent) {
      binding = scope.getBinding(name);
    }
    return binding;
  }

  findDefiningScope(name: string): Scope | null {
    return this.findBinding(name)?.scope ?? null;
  }

  /** For the builder's use. */
  add(binding: Binding): void {
    if (this.bindings === NONE) this.bindings = [binding];
    else (this.bindings as Binding[]).push(binding);
    if (this.table !== null) this.table.set(binding.name, binding);
    else if (this.bindings.length > FEW_BINDINGS) this.table = new Map(this.bindings.map((each) => [each.name, each]));
  }
}
