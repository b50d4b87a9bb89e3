import type { AnyNode } from 'acorn';
import { staticString } from './syntax.js';
import type { Walker } from './walker.js';

/** Notes the globals that must exist if `test` comes out as `outcome`, as `window` does after `typeof window == 'object'`. */
export function proveGlobals(walker: Walker, test: AnyNode, outcome: boolean): void {
  let node = test;
  while (node.type === 'LogicalExpression' && node.operator === (outcome ? '&&' : '||')) {
    proveGlobals(walker, node.right, outcome);
    node = node.left;
  }
  if (node.type !== 'BinaryExpression') return;
  const isEquality = node.operator === '===' || node.operator === '==';
  if (!isEquality && node.operator !== '!==' && node.operator !== '!=') return;
  const isReversed = node.right.type === 'UnaryExpression';
  const probe = isReversed ? node.right : node.left;
  if (probe.type !== 'UnaryExpression' || probe.operator !== 'typeof' || probe.argument.type !== 'Identifier') return;
  const type = staticString(isReversed ? node.left : node.right);
  if (type !== null && (type === 'undefined') !== (isEquality === outcome)) {
    walker.provenGlobals.push(probe.argument.name);
  }
}
