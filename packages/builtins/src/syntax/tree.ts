import type { Node } from 'estree';

interface Range {
  readonly start: number;
  readonly end: number;
}

/** The parser gives every node offsets, which ESTree's types lack. */
export function rangeOf(node: Node): Range {
  return node as unknown as Range;
}

/** The nodes that hold an offset, from the innermost to the root. Far cheaper than a walk when few places matter. */
export function pathAt(root: Node, offset: number): Node[] {
  const path: Node[] = [];
  for (let node: Node | undefined = root; node !== undefined; node = childAt(node, offset)) path.push(node);
  return path.reverse();
}

function childAt(parent: Node, offset: number): Node | undefined {
  let found: Node | undefined;
  for (const value of Object.values(parent)) {
    const child = Array.isArray(value) ? lastStartingBy(value, offset) : value;
    if (typeof child?.type !== 'string' || child.start > offset || child.end <= offset) continue;
    // In `{ a = 1 }` the key overlaps the value, which is the one that holds a reference.
    if (found === undefined || (parent.type === 'Property' && child === parent.value)) found = child;
  }
  return found;
}

function lastStartingBy(nodes: readonly (Range | null)[], offset: number): Range | null {
  let found: Range | null = null;
  for (let low = 0, high = nodes.length - 1; low <= high;) {
    const middle = (low + high) >> 1;
    let index = middle;
    while (index >= low && nodes[index] === null) index--;
    if (index >= low && nodes[index]!.start > offset) high = index - 1;
    else {
      if (index >= low) found = nodes[index];
      low = middle + 1;
    }
  }
  return found;
}

/** The text of a string literal, or of a template without expressions. */
export function staticString(node: Node | undefined): string | null {
  if (node?.type === 'Literal') return typeof node.value === 'string' ? node.value : null;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0].value.cooked ?? null;
  return null;
}

/** The key by which `parent` reads from `object`, if it is known without running the code. */
export function keyRead(parent: Node | undefined, object: Node): string | null {
  if (parent?.type !== 'MemberExpression' || parent.object !== object) return null;
  if (parent.computed) return staticString(parent.property);
  return parent.property.type === 'Identifier' ? parent.property.name : null;
}

/** Whether the node at `path[index]` is assigned to, updated or deleted. */
export function isWritten(path: readonly Node[], index: number): boolean {
  const node = path[index];
  const parent = path[index + 1];
  switch (parent.type) {
    case 'AssignmentExpression':
    case 'AssignmentPattern':
    case 'ForInStatement':
    case 'ForOfStatement':
      return parent.left === node;
    case 'UnaryExpression':
      return parent.operator === 'delete';
    case 'Property':
      return parent.value === node && path[index + 2].type === 'ObjectPattern';
    default:
      return parent.type === 'UpdateExpression' || parent.type === 'ArrayPattern' || parent.type === 'RestElement';
  }
}

/** What must precede a replacement for the node at `path[index]`: the key of a shorthand property. */
export function shorthandKey(path: readonly Node[], index: number): string {
  const node = path[index];
  const parent = path[index + 1];
  const owner = parent.type === 'AssignmentPattern' && parent.left === node ? path[index + 2] : parent;
  return owner.type === 'Property' && owner.shorthand && node.type === 'Identifier' ? `${node.name}: ` : '';
}

/** Whether `path[index]` starts a statement in a list, where a `(` in its place could continue the line before. */
export function startsListedStatement(path: readonly Node[], index: number): boolean {
  const { start } = rangeOf(path[index]);
  for (let outer = index + 1; outer < path.length && rangeOf(path[outer]).start === start; outer++) {
    if (path[outer].type !== 'ExpressionStatement') continue;
    return /^(?:Program|BlockStatement|StaticBlock|SwitchCase)$/.test(path[outer + 1].type);
  }
  return false;
}

/** Whether `path[index]` is, or starts, the callee of `new`, where a call in its place needs parentheses. */
export function isConstructed(path: readonly Node[], index: number): boolean {
  for (let node = path[index], outer = index + 1; ; node = path[outer++]) {
    const parent = path[outer];
    if (parent.type === 'NewExpression') return parent.callee === node;
    if (parent.type !== 'MemberExpression' || parent.object !== node) return false;
  }
}
