import type { Node } from 'estree';
import { staticString } from '../syntax/tree.js';
import type { Require } from './ids.js';

const UNKNOWN = Symbol('unknown');

/** When the node at the start of `path` runs. `never` is a branch that a constant rules out, as `--define` leaves them. */
export function whenReached(path: readonly Node[]): Require['when'] | 'never' {
  let when: Require['when'] = 'always';
  let isInFunction = false;
  for (let index = 1; index < path.length; index++) {
    const child = path[index - 1];
    const parent = path[index];
    const isTaken = isBranchTaken(parent, child);
    if (isTaken === false) return 'never';
    if (parent.type === 'TryStatement' && parent.block === child && !isInFunction) when = 'caught';
    isInFunction ||= parent.type.includes('Function');
    const mayBeSkipped =
      isTaken === UNKNOWN || /Function|^(?:SwitchCase|CatchClause|For|While|Class)/.test(parent.type);
    if (mayBeSkipped && when === 'always') when = 'sometimes';
  }
  return when;
}

function isBranchTaken(parent: Node, child: Node): boolean | typeof UNKNOWN {
  if ((parent.type === 'IfStatement' || parent.type === 'ConditionalExpression') && child !== parent.test) {
    const test = truthOf(parent.test);
    return test === UNKNOWN ? test : test === (child === parent.consequent);
  }
  if (parent.type !== 'LogicalExpression' || child !== parent.right) return true;
  if (parent.operator === '??') {
    const left = valueOf(parent.left);
    return left === UNKNOWN ? left : left === null || left === undefined;
  }
  const left = truthOf(parent.left);
  return left === UNKNOWN ? left : left === (parent.operator === '&&');
}

/** Deep enough for any condition that people write, and a bound on the stack for those that programs do. */
const MAX_DEPTH = 50;

function truthOf(node: Node, depth = 0): boolean | typeof UNKNOWN {
  if (node.type === 'LogicalExpression' && node.operator !== '??' && depth < MAX_DEPTH) {
    const decisive = node.operator === '||';
    const sides = [truthOf(node.left, depth + 1), truthOf(node.right, depth + 1)];
    return sides.includes(decisive) ? decisive : sides.includes(UNKNOWN) ? UNKNOWN : !decisive;
  }
  const value = valueOf(node, depth);
  return value === UNKNOWN ? value : Boolean(value);
}

function valueOf(node: Node, depth = 0): unknown {
  if (depth > MAX_DEPTH) return UNKNOWN;
  switch (node.type) {
    case 'Literal':
      return 'regex' in node ? UNKNOWN : node.value;
    case 'TemplateLiteral':
      return staticString(node) ?? UNKNOWN;
    case 'UnaryExpression': {
      if (node.operator === 'void') return undefined;
      const operand = node.operator === '!' ? truthOf(node.argument, depth + 1) : valueOf(node.argument, depth + 1);
      if (operand === UNKNOWN) return UNKNOWN;
      return node.operator === '!' ? !operand : node.operator === 'typeof' ? typeof operand : UNKNOWN;
    }
    case 'BinaryExpression': {
      if (!/^[!=]==?$/.test(node.operator)) return UNKNOWN;
      const left = valueOf(node.left, depth + 1);
      const right = valueOf(node.right, depth + 1);
      if (left === UNKNOWN || right === UNKNOWN) return UNKNOWN;
      return (node.operator.length === 3 ? left === right : left == right) === (node.operator[0] === '=');
    }
    default:
      return UNKNOWN;
  }
}
