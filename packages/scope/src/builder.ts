import type { Function as FunctionNode, FunctionDeclaration, Identifier, Node, Program } from 'estree';
import { Resolver } from './resolver.js';
import { Binding, Reference, Scope } from './scope.js';
import type { BindingKind, Declaration, DeclarationKind, ScopeKind, SourceType } from './scope.js';
import { containsExpression, declaresStrictMode, hasUseStrict } from './syntax.js';

export interface ScopeBuilderOptions {
  readonly sourceType: SourceType;
  /** Treat the whole program as strict, whatever its directives say. */
  readonly impliedStrict?: boolean;
}

/** The nodes that open scopes. `AccessorProperty` belongs to the decorators proposal, which ESTree's types lack. */
export type ScopeNode = Node | { readonly type: 'AccessorProperty' };

const NO_PROGRAM: Program = { type: 'Program', sourceType: 'module', body: [] };

/**
 * Builds scopes for a caller that walks the tree itself. The caller reports the nodes that open scopes, and each
 * identifier that declares or uses a name. Leaving the program resolves the references.
 */
export class ScopeBuilder {
  current: Scope = new Scope('global', NO_PROGRAM, null, false, true);
  /** In order of creation, so an outer scope comes before its inner ones. */
  readonly scopes: Scope[] = [];
  /** In order of creation. */
  readonly bindings: Binding[] = [];
  /** In the order reported. */
  readonly references: Reference[] = [];
  private readonly resolver = new Resolver(this.references);
  /** For each open scope, how many references there were when it opened. */
  private readonly firstReferences: number[] = [];
  private readonly argumentsUses: Reference[] = [];
  private readonly sloppyBlockFunctions: Binding[] = [];
  private readonly options: ScopeBuilderOptions;

  constructor(options: ScopeBuilderOptions) {
    this.options = options;
  }

  /**
   * Opens the scopes of a node, if it has any. Call it after a `switch`'s discriminant and a `with`'s object, around
   * only the value of a class field, and after declaring the name of a function or class declaration.
   */
  enter(scopeNode: ScopeNode): void {
    const node = scopeNode as Node;
    switch (scopeNode.type) {
      case 'BlockStatement':
        return this.enterBlock(node);
      case 'FunctionExpression':
      case 'FunctionDeclaration':
      case 'ArrowFunctionExpression':
        return this.enterFunction(scopeNode);
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
        return this.openBlock('for', node);
      case 'SwitchStatement':
        return this.openBlock('switch', node);
      case 'CatchClause':
        return this.openBlock('catch', node);
      case 'WithStatement':
        return this.openBlock('with', node);
      case 'ClassDeclaration':
      case 'ClassExpression':
        this.open('class', node, true, false);
        if (scopeNode.id) this.declare(scopeNode.id, 'class-name', node);
        return;
      case 'StaticBlock':
        return this.open('static-block', node, true, true);
      case 'PropertyDefinition':
      case 'AccessorProperty':
        return this.open('field', node, true, true);
      case 'Program':
        return this.enterProgram(scopeNode);
    }
  }

  /** Opens the block that sloppy mode implies around the function in `if (test) function f() {}`. */
  enterImpliedBlock(node: FunctionDeclaration): void {
    this.openBlock('block', node);
  }

  /** Closes every scope that `node` opened. */
  leave(node: ScopeNode): void {
    while (this.current.node === node) {
      const { parent } = this.current;
      this.close(this.current);
      if (parent === null) return this.resolveArguments();
      this.current = parent;
    }
  }

  /** Declares a name in the current scope, or for `var` in the nearest function. A redeclaration adds no binding. */
  declare(identifier: Identifier, kind: DeclarationKind, node: Node): Binding {
    const scope = kind === 'var' ? this.current.varScope : this.current;
    const binding = this.declareIn(scope, { identifier, kind, node });
    if (kind === 'function' && !scope.isStrict && scope !== scope.varScope && binding.declarations.length === 1) {
      this.sloppyBlockFunctions.push(binding);
    }
    return binding;
  }

  reference(identifier: Identifier, flags: number): Reference {
    const reference = new Reference(identifier, flags, this.current);
    const { name } = identifier;
    if (name === 'arguments') this.argumentsUses.push(reference);
    else this.resolver.add(this.references.length, name);
    this.references.push(reference);
    return reference;
  }

  /** Records a direct `eval(…)` in the current scope. */
  directEval(): void {
    if (!this.current.isStrict) this.current.varScope.isDynamic = true;
    for (let scope: Scope | null = this.current; scope !== null && !scope.isVisibleToEval; scope = scope.parent) {
      scope.isVisibleToEval = true;
    }
  }

  private enterProgram(node: Program): void {
    const { sourceType, impliedStrict = false } = this.options;
    const isStrict = sourceType === 'module' || impliedStrict || hasUseStrict(node.body);
    this.current = new Scope(sourceType === 'script' ? 'global' : sourceType, node, null, isStrict, true);
    this.scopes.push(this.current);
    this.firstReferences.push(this.references.length);
  }

  private enterFunction(node: FunctionNode): void {
    if (node.type === 'FunctionExpression' && node.id) {
      this.openBlock('function-name', node);
      this.declare(node.id, 'function-name', node);
    }
    this.open('function', node, this.current.isStrict || declaresStrictMode(node), true);
  }

  private enterBlock(node: Node): void {
    const { kind, node: owner, isStrict } = this.current;
    if (kind !== 'function' || (owner as FunctionNode).body !== node) this.openBlock('block', node);
    else if ((owner as FunctionNode).params.some(containsExpression)) this.open('function-body', node, isStrict, true);
  }

  private openBlock(kind: ScopeKind, node: Node): void {
    this.open(kind, node, this.current.isStrict, false);
  }

  private open(kind: ScopeKind, node: Node, isStrict: boolean, holdsVars: boolean): void {
    this.current = new Scope(kind, node, this.current, isStrict, holdsVars);
    this.scopes.push(this.current);
    this.firstReferences.push(this.references.length);
  }

  private declareIn(scope: Scope, declaration: Declaration): Binding {
    const { name } = declaration.identifier;
    const existing = scope.getBinding(name);
    if (existing !== null) {
      existing.declarations.push(declaration);
      return existing;
    }
    // `var arguments` names the arguments object, and does not replace it.
    const isArguments = declaration.kind === 'var' && name === 'arguments' && hasArguments(scope);
    return this.bind(scope, name, isArguments ? 'arguments' : declaration.kind, [declaration]);
  }

  private bind(scope: Scope, name: string, kind: BindingKind, declarations: Declaration[]): Binding {
    const binding = new Binding(this.bindings.length, name, kind, scope, declarations);
    this.bindings.push(binding);
    scope.add(binding);
    return binding;
  }

  private close(scope: Scope): void {
    const functions = this.sloppyBlockFunctions;
    if (functions.length > 0 && scope === scope.varScope) {
      const start = functions.findLastIndex((binding) => binding.scope.varScope !== scope) + 1;
      for (const binding of functions.splice(start)) this.hoistBlockFunction(binding);
    }
    const first = this.firstReferences.pop()!;
    const { bindings } = scope;
    for (let index = 0; index < bindings.length; index++) this.resolver.claim(bindings[index], first);
  }

  private resolveArguments(): void {
    for (const reference of this.argumentsUses) {
      const binding = (reference.binding = this.findArguments(reference.scope));
      if (binding?.references.length === 0) binding.references = [reference];
      else (binding?.references as Reference[] | undefined)?.push(reference);
    }
  }

  /** A function gets its `arguments` binding only if something refers to it. */
  private findArguments(start: Scope): Binding | null {
    for (let scope: Scope | null = start; scope !== null; scope = scope.parent) {
      const binding = scope.getBinding('arguments');
      if (binding !== null) return binding;
      if (hasArguments(scope)) return this.bind(scope, 'arguments', 'arguments', []);
    }
    return null;
  }

  /** In sloppy mode a plain function in a block is also a `var`, unless that `var` would clash with another name. */
  private hoistBlockFunction({ name, scope: block, declarations }: Binding): void {
    const { varScope } = block;
    if (varScope.kind === 'function-body' && varScope.parent!.getBinding(name)?.kind === 'parameter') return;
    for (let scope = block.parent!; ; scope = scope.parent!) {
      const other = scope.getBinding(name);
      if (other !== null && !toleratesVar(other)) return;
      if (scope === varScope) break;
    }
    for (const { identifier, node } of declarations) {
      const { async, generator } = node as FunctionDeclaration;
      if (!async && !generator) this.declareIn(varScope, { identifier, kind: 'var', node });
    }
  }
}

function hasArguments({ kind, node }: Scope): boolean {
  return kind === 'commonjs' || (kind === 'function' && node.type !== 'ArrowFunctionExpression');
}

function toleratesVar({ kind, scope }: Binding): boolean {
  if (scope.node.type === 'CatchClause') return scope.node.param?.type === 'Identifier';
  return kind === 'var' || kind === 'arguments' || (kind === 'function' && scope === scope.varScope);
}
