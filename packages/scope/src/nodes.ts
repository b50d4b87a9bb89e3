import type * as ES from 'estree';

/** Nodes of JSX, decorators and kept parentheses, as far as the walk needs them. */
type ExtensionNode =
  | { type: 'ParenthesizedExpression'; expression: TreeNode }
  | (Omit<ES.PropertyDefinition, 'type'> & { type: 'AccessorProperty' })
  | { type: 'JSXOpeningElement'; name: JsxName; attributes: TreeNode[] }
  | { type: 'JSXElement'; openingElement: TreeNode; children: TreeNode[] };

type JsxName =
  | { type: 'JSXIdentifier'; name: string }
  | { type: 'JSXMemberExpression'; object: JsxName }
  | { type: 'JSXNamespacedName' };

export type TreeNode = ES.Node | ExtensionNode;

const INTRINSIC_TAG = /^[a-z]|-/;
const NOT_CHILDREN = new Set(['parent', 'comments', 'tokens', 'leadingComments', 'trailingComments']);

export function childrenOf(node: object): TreeNode[] {
  const children: TreeNode[] = [];
  for (const key in node) {
    const value = (node as Record<string, unknown>)[key];
    if (typeof value !== 'object' || value === null || NOT_CHILDREN.has(key)) continue;
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

/** The name that a JSX tag refers to: `A` in `<A>`, `a` in `<a.b>`, and none in `<a>`. */
export function componentOf(tag: JsxName): ES.Identifier | null {
  let root = tag;
  while (root.type === 'JSXMemberExpression') root = root.object;
  if (root.type !== 'JSXIdentifier' || root.name === 'this') return null;
  return root === tag && INTRINSIC_TAG.test(root.name) ? null : (root as unknown as ES.Identifier);
}

function isNode(value: unknown): value is TreeNode {
  return typeof (value as { type?: unknown } | null)?.type === 'string';
}

export function withoutParentheses(outer: TreeNode): TreeNode {
  let node = outer;
  while (node.type === 'ParenthesizedExpression') node = node.expression;
  return node;
}

export function isEval(callee: TreeNode): boolean {
  const { type } = callee;
  return type === 'Identifier'
    ? callee.name === 'eval'
    : type === 'ParenthesizedExpression' && isEval(callee.expression);
}
