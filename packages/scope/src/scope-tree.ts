import type { Function as FunctionNode, Node } from 'estree';
import type { ScopeBuilder } from './builder.js';
import { childrenOf } from './nodes.js';
import type { Binding, Reference, Scope } from './scope.js';

/** The scopes of one program. Each index behind a question is made when that question is first asked. */
export class ScopeTree {
  readonly root: Scope;
  /** An outer scope comes before its inner ones. */
  readonly scopes: readonly Scope[];
  readonly bindings: readonly Binding[];
  readonly references: readonly Reference[];
  private globalsByName?: Map<string, Reference[]>;
  private bindingsByIdentifier?: Map<object, Binding | null>;
  private scopesByNode?: Map<object, Scope>;

  /** `builder` must have left its program. */
  constructor({ scopes, bindings, references }: ScopeBuilder) {
    this.root = scopes[0];
    this.scopes = scopes;
    this.bindings = bindings;
    this.references = references;
  }

  /** The names that the program uses and does not declare, each with its uses. */
  get globals(): ReadonlyMap<string, readonly Reference[]> {
    return (this.globalsByName ??= groupGlobals(this.references));
  }

  /** The binding that an identifier declares or refers to. Null for a global, a property name or a label. */
  bindingOf(identifier: object): Binding | null {
    return (this.bindingsByIdentifier ??= indexIdentifiers(this.bindings, this.references)).get(identifier) ?? null;
  }

  /** The scope in which a node stands. For a function or a block that is the scope around it. */
  scopeAt(node: object): Scope {
    const scope = (this.scopesByNode ??= indexNodes(this.scopes)).get(node);
    if (scope === undefined) throw new RangeError('The node is not part of the analysed tree');
    return scope;
  }
}

function groupGlobals(references: readonly Reference[]): Map<string, Reference[]> {
  const globals = new Map<string, Reference[]>();
  for (const reference of references) {
    if (reference.binding !== null) continue;
    const { name } = reference.identifier;
    const uses = globals.get(name);
    if (uses === undefined) globals.set(name, [reference]);
    else uses.push(reference);
  }
  return globals;
}

function indexIdentifiers(bindings: readonly Binding[], references: readonly Reference[]): Map<object, Binding | null> {
  const index = new Map<object, Binding | null>();
  for (const { identifier, binding } of references) index.set(identifier, binding);
  for (const binding of bindings) {
    for (const { identifier, kind, node } of binding.declarations) {
      // These two repeat a name that has a binding of its own: a class's inner name, a sloppy function's `var`.
      if (kind === 'class-name' && node.type === 'ClassDeclaration') continue;
      if (kind === 'var' && node.type === 'FunctionDeclaration') continue;
      index.set(identifier, binding);
    }
  }
  return index;
}

function indexNodes(scopes: readonly Scope[]): Map<object, Scope> {
  const innermost = new Map<object, Scope>(scopes.map((scope) => [scope.node, scope]));
  const index = new Map<object, Scope>([[scopes[0].node, scopes[0]]]);
  // The loop also meets the entries that it adds, so it covers the tree without recursion.
  for (const [node, around] of index) {
    const own = innermost.get(node);
    for (const child of childrenOf(node))
      index.set(child, own === undefined ? around : scopeOfChild(own, child as Node));
  }
  return index;
}

/** Some children of a node stand outside the scope that it opens. */
function scopeOfChild(own: Scope, child: Node): Scope {
  const { node } = own;
  let isOutside = (child.type as string) === 'Decorator';
  if (own.kind === 'field') isOutside = child !== (node as { value?: unknown }).value;
  else if (node.type === 'SwitchStatement') isOutside = child === node.discriminant;
  else if (node.type === 'WithStatement') isOutside = child === node.object;
  else if (own.kind === 'function') isOutside = child === (node as FunctionNode & { id?: unknown }).id;
  else if (node.type === 'ClassDeclaration') isOutside ||= child === node.id;
  return isOutside ? own.parent! : own;
}
