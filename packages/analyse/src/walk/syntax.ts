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

/** Whether control never gets past the statement, by its form alone. */
export function leavesList(node: AnyNode | null | undefined): boolean {
  if (node?.type === 'BlockStatement') return leavesList(node.body.at(-1));
  if (node?.type === 'IfStatement') return leavesList(node.consequent) && leavesList(node.alternate);
  const type = node?.type;
  return (
    type === 'ReturnStatement' || type === 'ThrowStatement' || type === 'BreakStatement' || type === 'ContinueStatement'
  );
}

/** Whether an expression is of a kind that is written for its effect. */
export function actsByItself(node: AnyNode): boolean {
  switch (node.type) {
    case 'AssignmentExpression':
    case 'CallExpression':
    case 'UpdateExpression':
    case 'AwaitExpression':
    case 'YieldExpression':
      return true;
    case 'UnaryExpression':
      return node.operator === 'delete';
    case 'ChainExpression':
      return actsByItself(node.expression);
    case 'LogicalExpression':
      return actsByItself(node.right);
    case 'ConditionalExpression':
      return actsByItself(node.consequent) && actsByItself(node.alternate);
    case 'SequenceExpression':
      return node.expressions.every(actsByItself);
    default:
      return false;
  }
}

/** Whether an expression is a constant, or an operator on a constant, by its form alone. */
export function looksConstant(node: AnyNode): boolean {
  if (node.type === 'UnaryExpression') return looksConstant(node.argument);
  if (node.type === 'BinaryExpression')
    return node.left.type !== 'BinaryExpression' && looksConstant(node.left) && looksConstant(node.right);
  return node.type === 'Literal' || (node.type === 'Identifier' && node.name === 'undefined');
}
