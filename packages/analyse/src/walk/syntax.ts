import type { AnyNode, Identifier, Literal, MemberExpression } from 'acorn';

/** The name that a key, or an import or export name, spells. */
export function spelledName(node: Identifier | Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

export function staticString(node: AnyNode): string | null {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : null;
  const isPlainTemplate = node.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlainTemplate ? (node.quasis[0].value.cooked ?? null) : null;
}

/** The key of `a.b` or `a['b']`. */
export function staticKey({ computed, property }: MemberExpression): string | null {
  if (computed) return staticString(property);
  return property.type === 'Identifier' ? property.name : null;
}

export function isFunctionExpression(node: AnyNode | null | undefined): boolean {
  return node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';
}

/** The specification's IsAnonymousFunctionDefinition. */
export function isAnonymous(node: AnyNode): boolean {
  if (node.type === 'ArrowFunctionExpression') return true;
  return (node.type === 'FunctionExpression' || node.type === 'ClassExpression') && !node.id;
}
