import type * as ES from 'estree';
import type { ScopeNode } from '../builder.js';
import { ReferenceFlags } from '../scope.js';
import type { DeclarationKind, SourceType } from '../scope.js';
import { declaresStrictMode, hasUseStrict } from '../syntax.js';
import { Walker } from '../walker.js';
import type { Site } from '../walker.js';
import { ensureVariable, GlobalScope, Reference, Scope } from './model.js';
import type { Definition, DefinitionType, ScopeType, Variable } from './model.js';
import { ScopeManager } from './scope-manager.js';

export interface AnalyzeOptions {
  /** The default is the tree's own. */
  readonly sourceType?: SourceType;
  /** Below 6 blocks have no scopes, and below 5 nothing is strict. The default is the latest. */
  readonly ecmaVersion?: number | 'latest';
  /** Wraps the program in a function scope, as `'commonjs'` does. */
  readonly nodejsScope?: boolean;
  readonly impliedStrict?: boolean;
  /** Counts the components in JSX tags as references. */
  readonly jsx?: boolean;
}

const DEFINITION_TYPES: Readonly<Record<DeclarationKind, DefinitionType>> = {
  var: 'Variable',
  let: 'Variable',
  const: 'Variable',
  using: 'Variable',
  function: 'FunctionName',
  'function-name': 'FunctionName',
  class: 'ClassName',
  'class-name': 'ClassName',
  parameter: 'Parameter',
  catch: 'CatchClause',
  import: 'ImportBinding',
};

/**
 * Builds scopes as ESLint's rules expect them, which is not quite as the language has them: parameters share a scope
 * with the body, a function in a sloppy block is no `var`, and `eval` changes nothing.
 */
export class Collector extends Walker {
  private readonly options: AnalyzeOptions;
  private readonly version: number;
  private readonly scopes: Scope[] = [];
  private readonly references: Reference[] = [];
  private readonly declaredVariables = new Map<object, Variable[]>();
  /** How many references there were when a function's body began: the earlier ones cannot see into it. */
  private readonly bodyStarts = new Map<Scope, number>();
  private readonly sloppyWrites: { reference: Reference; node: ES.Node }[] = [];
  private current!: Scope;

  constructor(options: AnalyzeOptions) {
    super();
    this.options = options;
    this.version = typeof options.ecmaVersion === 'number' ? options.ecmaVersion : Infinity;
  }

  /** Resolves the references, once the program has been visited. */
  finish(): ScopeManager {
    this.references.forEach((reference, position) => this.resolve(reference, position));
    const global = this.scopes[0] as GlobalScope;
    for (const { reference, node } of this.sloppyWrites) {
      if (reference.resolved !== null) continue;
      const name = reference.identifier;
      const variable = ensureVariable(global.implicit, name.name, global);
      this.define(variable, { type: 'ImplicitGlobalVariable', name, node, parent: null, kind: null });
    }
    global.implicit.left = [...global.through];
    return new ScopeManager(this.scopes, this.declaredVariables);
  }

  protected enter(node: ScopeNode): void {
    switch (node.type) {
      case 'BlockStatement':
        if (this.current.type === 'function' && (this.current.block as ES.Function).body === node) {
          this.bodyStarts.set(this.current, this.references.length);
        } else if (this.version >= 6) this.open('block', node);
        return;
      case 'FunctionExpression':
      case 'FunctionDeclaration':
      case 'ArrowFunctionExpression':
        if (node.type === 'FunctionExpression' && node.id) {
          this.open('function-expression-name', node);
          this.declare(node.id, 'function-name', node, null);
        }
        return this.openFunction(node, declaresStrictMode(node));
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement': {
        const head = node.type === 'ForStatement' ? node.init : node.left;
        if (head?.type === 'VariableDeclaration' && head.kind !== 'var') this.open('for', node);
        return;
      }
      case 'SwitchStatement':
        if (this.version >= 6) this.open('switch', node);
        return;
      case 'CatchClause':
        return this.open('catch', node);
      case 'WithStatement':
        return this.open('with', node);
      case 'ClassDeclaration':
      case 'ClassExpression':
        this.open('class', node, true);
        if (node.id) this.declare(node.id, 'class-name', node, null);
        return;
      case 'StaticBlock':
        return this.open('class-static-block', node);
      case 'PropertyDefinition':
      case 'AccessorProperty':
        return this.open('class-field-initializer', (node as ES.PropertyDefinition).value!);
      case 'Program':
        return this.enterProgram(node);
    }
  }

  protected leave(node: ScopeNode): void {
    const isField = node.type === 'PropertyDefinition' || node.type === 'AccessorProperty';
    const block = isField ? (node as ES.PropertyDefinition).value : node;
    while (this.current.block === block && this.current.upper !== null) this.current = this.current.upper;
  }

  protected enterImpliedBlock(): void {}

  protected directEval(): void {}

  protected read(identifier: ES.Identifier): void {
    if (identifier.type === 'Identifier' || this.options.jsx) this.refer(identifier, ReferenceFlags.Read);
  }

  protected update(identifier: ES.Identifier, value: ES.Node | null): void {
    const reference = this.refer(identifier, ReferenceFlags.ReadWrite);
    reference.writeExpr = value;
    reference.init = false;
  }

  protected target(identifier: ES.Identifier, site: Site, defaults: readonly ES.AssignmentPattern[]): void {
    if (site.kind !== null) this.declare(identifier, site.kind, site.node, site.parent);
    for (const { right } of defaults) this.write(identifier, right, site);
    const ownValue = site.node.type === 'VariableDeclarator' ? site.node.init : null;
    // Sloppy code may say `for (var key = first in object)`.
    if (ownValue && ownValue !== site.value) this.write(identifier, ownValue, site);
    if (site.value !== null) this.write(identifier, site.value, site);
  }

  private enterProgram(node: ES.Program): void {
    const { sourceType, nodejsScope, impliedStrict } = this.options;
    const isWrapped = nodejsScope || sourceType === 'commonjs';
    const isStrict = hasUseStrict(node.body);
    this.current = new GlobalScope('global', node, null, isStrict && !isWrapped && this.version >= 5);
    this.scopes.push(this.current);
    if (isWrapped) this.openFunction(node, isStrict);
    if (sourceType === 'module' && this.version >= 6) this.open('module', node, true);
    if (impliedStrict && this.version >= 5) this.current.isStrict = true;
  }

  private openFunction(node: ES.Function | ES.Program, isStrict: boolean): void {
    this.open('function', node, isStrict);
    if (node.type !== 'ArrowFunctionExpression') ensureVariable(this.current, 'arguments', this.current);
  }

  private open(type: ScopeType, block: ES.Node, isStrict = false): void {
    this.current = new Scope(type, block, this.current, this.current.isStrict || (isStrict && this.version >= 5));
    this.scopes.push(this.current);
  }

  private declare(name: ES.Identifier, kind: DeclarationKind, node: ES.Node, parent: ES.Node | null): void {
    const scope = kind === 'var' ? this.current.variableScope : this.current;
    const keyword = parent?.type === 'VariableDeclaration' ? parent.kind : null;
    const definition = { type: DEFINITION_TYPES[kind], name, node, parent, kind: keyword };
    this.define(ensureVariable(scope, name.name, scope), definition);
  }

  private define(variable: Variable, definition: Definition): void {
    // A node's declarations come in a row, so an earlier one of the same variable is that variable's last.
    const previous = variable.defs.at(-1);
    variable.defs.push(definition);
    variable.identifiers.push(definition.name);
    if (previous?.node !== definition.node) this.listUnder(definition.node, variable);
    if (definition.parent && previous?.parent !== definition.parent) this.listUnder(definition.parent, variable);
  }

  private listUnder(node: ES.Node, variable: Variable): void {
    const variables = this.declaredVariables.get(node);
    if (variables === undefined) this.declaredVariables.set(node, [variable]);
    else variables.push(variable);
  }

  private write(identifier: ES.Identifier, value: ES.Node, { kind, node }: Site): void {
    const reference = this.refer(identifier, ReferenceFlags.Write);
    reference.writeExpr = value;
    reference.init = kind !== null;
    if (kind === null && !this.current.isStrict) this.sloppyWrites.push({ reference, node });
  }

  private refer(identifier: ES.Identifier, flags: number): Reference {
    const reference = new Reference(identifier, this.current, flags);
    this.current.references.push(reference);
    this.references.push(reference);
    return reference;
  }

  private resolve(reference: Reference, position: number): void {
    const { name } = reference.identifier;
    for (let scope: Scope | null = reference.from; scope !== null; scope = scope.upper) {
      const variable = scope.set.get(name);
      if (variable !== undefined && !this.isHiddenInBody(variable, position)) {
        reference.resolved = variable;
        variable.references.push(reference);
        return;
      }
      scope.through.push(reference);
    }
  }

  private isHiddenInBody({ scope, defs }: Variable, position: number): boolean {
    if (scope.type !== 'function' || defs.length === 0 || defs[0].type === 'Parameter') return false;
    return position < (this.bodyStarts.get(scope) ?? 0);
  }
}
