// The objects of ESLint's scope manager interface. ESLint and its rules add properties to them, so none is frozen.
import type { Identifier, Node } from 'estree';
import { ReferenceFlags } from '../scope.js';

export type ScopeType =
  | 'global'
  | 'module'
  | 'function-expression-name'
  | 'function'
  | 'block'
  | 'for'
  | 'switch'
  | 'catch'
  | 'with'
  | 'class'
  | 'class-static-block'
  | 'class-field-initializer';

export type DefinitionType =
  | 'CatchClause'
  | 'ClassName'
  | 'FunctionName'
  | 'ImplicitGlobalVariable'
  | 'ImportBinding'
  | 'Parameter'
  | 'Variable';

export interface Definition {
  readonly type: DefinitionType;
  readonly name: Identifier;
  readonly node: Node;
  readonly parent: Node | null;
  /** For a `Variable`, the keyword that declares it. */
  readonly kind: string | null;
}

export class Variable {
  readonly name: string;
  readonly scope: Scope;
  readonly identifiers: Identifier[] = [];
  readonly references: Reference[] = [];
  readonly defs: Definition[] = [];

  constructor(name: string, scope: Scope) {
    this.name = name;
    this.scope = scope;
  }
}

export class Reference {
  readonly identifier: Identifier;
  readonly from: Scope;
  resolved: Variable | null = null;
  /** Undefined for a read, and null for `x++`. */
  writeExpr: Node | null | undefined = undefined;
  /** Whether the write belongs to a declaration. Undefined for a read. */
  init: boolean | undefined = undefined;
  private readonly flags: number;

  constructor(identifier: Identifier, from: Scope, flags: number) {
    this.identifier = identifier;
    this.from = from;
    this.flags = flags;
  }

  isRead(): boolean {
    return (this.flags & ReferenceFlags.Read) !== 0;
  }

  isWrite(): boolean {
    return (this.flags & ReferenceFlags.Write) !== 0;
  }

  isReadOnly(): boolean {
    return this.flags === ReferenceFlags.Read;
  }

  isWriteOnly(): boolean {
    return this.flags === ReferenceFlags.Write;
  }

  isReadWrite(): boolean {
    return this.flags === ReferenceFlags.ReadWrite;
  }
}

/** Variables by name and in order. */
export interface VariableTable {
  readonly set: Map<string, Variable>;
  variables: Variable[];
}

const VARIABLE_SCOPES: ReadonlySet<ScopeType> = new Set([
  'global',
  'module',
  'function',
  'class-static-block',
  'class-field-initializer',
]);

export class Scope implements VariableTable {
  readonly type: ScopeType;
  readonly block: Node;
  readonly upper: Scope | null;
  readonly variableScope: Scope;
  readonly functionExpressionScope: boolean;
  isStrict: boolean;
  readonly childScopes: Scope[] = [];
  readonly set = new Map<string, Variable>();
  variables: Variable[] = [];
  /** The references that stand in this very scope. */
  readonly references: Reference[] = [];
  /** The references, here or further in, that this scope does not resolve. */
  through: Reference[] = [];

  constructor(type: ScopeType, block: Node, upper: Scope | null, isStrict: boolean) {
    this.type = type;
    this.block = block;
    this.upper = upper;
    this.variableScope = upper === null || VARIABLE_SCOPES.has(type) ? this : upper.variableScope;
    this.functionExpressionScope = type === 'function-expression-name';
    this.isStrict = isStrict;
    upper?.childScopes.push(this);
  }
}

export class GlobalScope extends Scope {
  /** The globals that sloppy code creates by assigning to them, and in `left` the unresolved references. */
  readonly implicit: VariableTable & { left: Reference[] } = { set: new Map(), variables: [], left: [] };
}

export function ensureVariable(table: VariableTable, name: string, scope: Scope): Variable {
  let variable = table.set.get(name);
  if (variable === undefined) {
    variable = new Variable(name, scope);
    table.set.set(name, variable);
    table.variables.push(variable);
  }
  return variable;
}
