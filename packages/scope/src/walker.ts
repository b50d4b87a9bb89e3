import type * as ES from 'estree';
import type { ScopeNode } from './builder.js';
import { childrenOf, componentOf, isEval, withoutParentheses } from './nodes.js';
import type { TreeNode } from './nodes.js';
import type { DeclarationKind } from './scope.js';

/** A place where the names in a pattern are declared, or assigned, or both. */
export interface Site {
  /** Null for an assignment. */
  readonly kind: DeclarationKind | null;
  /** The declarator, function, class, catch clause, import specifier, assignment or loop. */
  readonly node: ES.Node;
  /** The declaration around a declarator or specifier. */
  readonly parent: ES.Node | null;
  /** What is assigned, or what a loop runs over. */
  readonly value: ES.Node | null;
}

const NO_DEFAULTS: readonly ES.AssignmentPattern[] = [];

/** Walks a tree and tells a subclass where scopes begin and end, and which identifiers declare or use a name. */
export abstract class Walker {
  /** The right-hand parts of the chains being walked. */
  private readonly pending: TreeNode[] = [];

  protected abstract enter(node: ScopeNode): void;
  protected abstract leave(node: ScopeNode): void;
  protected abstract enterImpliedBlock(node: ES.FunctionDeclaration): void;
  protected abstract directEval(): void;
  protected abstract read(identifier: ES.Identifier): void;
  /** `x++`, where `value` is null, or `x += value`. */
  protected abstract update(identifier: ES.Identifier, value: ES.Node | null): void;
  /** A name in a pattern, with the defaults around it, outermost first. */
  protected abstract target(identifier: ES.Identifier, site: Site, defaults: readonly ES.AssignmentPattern[]): void;

  visit(node: TreeNode | null | undefined): void {
    if (!node) return;
    switch (node.type) {
      case 'Identifier':
        return this.read(node);
      case 'MemberExpression':
        return this.visitChain(node.computed ? node : node.object);
      case 'CallExpression':
      case 'BinaryExpression':
      case 'LogicalExpression':
        return this.visitChain(node);
      case 'Literal':
      case 'ThisExpression':
        return;
      case 'ExpressionStatement':
        return this.visit(node.expression);
      case 'AssignmentExpression':
        return this.visitAssignment(node);
      case 'BlockStatement':
      case 'StaticBlock':
      case 'Program':
        this.enter(node);
        this.visitAll(node.body);
        return this.leave(node);
      case 'VariableDeclaration':
        return this.visitVariables(node, null);
      case 'IfStatement':
        return this.visitIf(node);
      case 'ReturnStatement':
      case 'UnaryExpression':
        return this.visit(node.argument);
      case 'Property':
        if (node.computed) this.visit(node.key);
        return this.visit(node.value);
      case 'ObjectExpression':
        return this.visitAll(node.properties);
      case 'ArrayExpression':
        return this.visitAll(node.elements);
      case 'NewExpression':
        this.visit(node.callee);
        return this.visitAll(node.arguments);
      case 'ConditionalExpression':
        this.visit(node.test);
        this.visit(node.consequent);
        return this.visit(node.alternate);
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return this.visitFunction(node);
      case 'UpdateExpression':
        return this.visitUpdate(node.argument, null);
      default:
        return this.visitRare(node);
    }
  }

  private visitRare(node: TreeNode): void {
    switch (node.type) {
      case 'MethodDefinition':
      case 'PropertyDefinition':
      case 'AccessorProperty':
        this.visitDecorators(node);
        if (node.computed) this.visit(node.key);
        return node.type === 'MethodDefinition' ? this.visit(node.value) : this.visitInside(node, node.value);
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.visitClass(node);
      case 'ForStatement':
        this.enter(node);
        this.visitAll([node.init, node.test, node.update, node.body]);
        return this.leave(node);
      case 'ForInStatement':
      case 'ForOfStatement':
        return this.visitLoop(node);
      case 'SwitchStatement':
        this.visit(node.discriminant);
        this.enter(node);
        this.visitAll(node.cases);
        return this.leave(node);
      case 'SwitchCase':
        this.visit(node.test);
        return this.visitAll(node.consequent);
      case 'CatchClause':
        this.enter(node);
        if (node.param) this.visitPattern(node.param, { kind: 'catch', node, parent: null, value: null });
        this.visit(node.body);
        return this.leave(node);
      case 'WithStatement':
        this.visit(node.object);
        return this.visitInside(node, node.body);
      case 'ImportDeclaration':
        for (const specifier of node.specifiers) {
          this.target(specifier.local, { kind: 'import', node: specifier, parent: node, value: null }, NO_DEFAULTS);
        }
        return;
      case 'ExportNamedDeclaration':
        if (!node.source) for (const { local } of node.specifiers) this.visit(local);
        return this.visit(node.declaration);
      case 'LabeledStatement':
        return this.visit(node.body);
      case 'BreakStatement':
      case 'ContinueStatement':
      case 'ExportAllDeclaration':
      case 'MetaProperty':
        return;
      case 'DoWhileStatement':
        return this.visitAll([node.body, node.test]);
      case 'TemplateLiteral':
        return this.visitAll(node.expressions);
      case 'JSXElement':
        this.visit(node.openingElement);
        return this.visitAll(node.children);
      case 'JSXOpeningElement': {
        const component = componentOf(node.name);
        if (component !== null) this.read(component);
        return this.visitAll(node.attributes);
      }
      default:
        // The remaining nodes declare nothing, and each of their identifiers is a reference.
        return this.visitAll(childrenOf(node));
    }
  }

  private visitAll(nodes: readonly (TreeNode | null | undefined)[]): void {
    for (let index = 0; index < nodes.length; index++) this.visit(nodes[index]);
  }

  private visitInside(owner: ScopeNode, content: TreeNode | null | undefined): void {
    if (!content) return;
    this.enter(owner);
    this.visit(content);
    this.leave(owner);
  }

  /** `a + b + …` and `a.b().c()…` lean left, to any depth, so their spine is walked in a loop. */
  private visitChain(outermost: TreeNode): void {
    const { pending } = this;
    const base = pending.length;
    for (let node: TreeNode | null = outermost; node !== null;) node = this.descend(node);
    while (pending.length > base) this.visit(pending.pop());
  }

  /** Defers a link's right-hand parts and gives its left, or visits the chain's first operand and gives null. */
  private descend(node: TreeNode): TreeNode | null {
    switch (node.type) {
      case 'Identifier':
        this.read(node);
        return null;
      case 'MemberExpression':
        if (node.computed) this.pending.push(node.property);
        return node.object;
      case 'ThisExpression':
        return null;
      case 'CallExpression': {
        const list = node.arguments;
        for (let index = list.length - 1; index >= 0; index--) this.pending.push(list[index]);
        if (isEval(node.callee) && !node.optional) this.directEval();
        return node.callee;
      }
      case 'BinaryExpression':
      case 'LogicalExpression':
        this.pending.push(node.right);
        return node.left;
      default:
        this.visit(node);
        return null;
    }
  }

  private visitIf(first: ES.IfStatement): void {
    let node: ES.Statement | null | undefined = first;
    for (; node?.type === 'IfStatement'; node = node.alternate) {
      this.visit(node.test);
      this.visitBranch(node.consequent);
    }
    this.visitBranch(node);
  }

  private visitBranch(node: ES.Statement | null | undefined): void {
    if (node?.type === 'FunctionDeclaration') this.visitFunction(node, true);
    else this.visit(node);
  }

  private visitFunction(node: ES.Function, isBranch = false): void {
    if (node.type === 'FunctionDeclaration' && node.id) {
      if (isBranch) this.enterImpliedBlock(node);
      this.target(node.id, { kind: 'function', node, parent: null, value: null }, NO_DEFAULTS);
    }
    this.enter(node);
    const site: Site = { kind: 'parameter', node, parent: null, value: null };
    for (const parameter of node.params) this.visitPattern(parameter, site);
    this.visit(node.body);
    this.leave(node);
  }

  private visitClass(node: ES.Class): void {
    this.visitDecorators(node);
    if (node.type === 'ClassDeclaration' && node.id) {
      this.target(node.id, { kind: 'class', node, parent: null, value: null }, NO_DEFAULTS);
    }
    this.enter(node);
    this.visit(node.superClass);
    this.visitAll(node.body.body);
    this.leave(node);
  }

  private visitDecorators(node: TreeNode): void {
    const { decorators } = node as { decorators?: TreeNode[] };
    if (decorators) this.visitAll(decorators);
  }

  private visitLoop(node: ES.ForInStatement | ES.ForOfStatement): void {
    this.enter(node);
    if (node.left.type === 'VariableDeclaration') this.visitVariables(node.left, node.right);
    else this.visitPattern(node.left, { kind: null, node, parent: null, value: node.right });
    this.visit(node.right);
    this.visit(node.body);
    this.leave(node);
  }

  private visitVariables(parent: ES.VariableDeclaration, collection: ES.Node | null): void {
    const kind = parent.kind === 'await using' ? 'using' : parent.kind;
    for (const node of parent.declarations) {
      this.visitPattern(node.id, { kind, node, parent, value: collection ?? node.init ?? null });
      this.visit(node.init);
    }
  }

  private visitAssignment(node: ES.AssignmentExpression): void {
    if (node.left.type === 'MemberExpression') this.visitChain(node.left);
    else if (node.operator === '=') this.visitPattern(node.left, { kind: null, node, parent: null, value: node.right });
    else this.visitUpdate(node.left, node.right);
    this.visit(node.right);
  }

  private visitUpdate(operand: ES.Node, value: ES.Node | null): void {
    const target = withoutParentheses(operand);
    if (target.type === 'Identifier') this.update(target, value);
    else this.visit(target);
  }

  /** Reports a pattern's names first, and then walks the expressions in it. */
  private visitPattern(pattern: ES.Node, site: Site): void {
    if (pattern.type === 'Identifier') return this.target(pattern, site, NO_DEFAULTS);
    const expressions: TreeNode[] = [];
    this.findTargets(pattern, site, NO_DEFAULTS, expressions);
    this.visitAll(expressions);
  }

  private findTargets(
    pattern: TreeNode | null,
    site: Site,
    defaults: readonly ES.AssignmentPattern[],
    expressions: TreeNode[],
  ): void {
    if (pattern === null) return;
    const node = withoutParentheses(pattern);
    switch (node.type) {
      case 'Identifier':
        return this.target(node, site, defaults);
      case 'ObjectPattern':
      case 'ArrayPattern':
        for (const part of node.type === 'ObjectPattern' ? node.properties : node.elements) {
          this.findTargets(part, site, defaults, expressions);
        }
        return;
      case 'Property':
        if (node.computed) expressions.push(node.key);
        return this.findTargets(node.value, site, defaults, expressions);
      case 'RestElement':
        return this.findTargets(node.argument, site, defaults, expressions);
      case 'AssignmentPattern':
        this.findTargets(node.left, site, [...defaults, node], expressions);
        expressions.push(node.right);
        return;
      default:
        expressions.push(node);
    }
  }
}
