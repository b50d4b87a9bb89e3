import type { AssignmentExpression, Identifier, MemberExpression, Pattern, UpdateExpression } from 'acorn';
import { type BindingWrite, Literal, Op, Operator, PartKind, ReferenceFlag } from '../model/index.js';
import { recordTarget } from './members.js';
import { BINARY_OPERATORS } from './operators.js';
import { bindName, recordPattern } from './patterns.js';
import type { Span } from './recorder.js';
import { isAnonymous } from './syntax.js';
import { type Mention, Use, type Walker } from './walker.js';

export function recordAssignment(walker: Walker, node: AssignmentExpression, use: Use): void {
  const { left, operator } = node;
  if (left.type === 'MemberExpression') return assignMember(walker, node, left);
  if (left.type !== 'Identifier') {
    walker.expression(node.right, Use.Value);
    return noteWrite(walker, 'pattern', assignPattern(walker, left), node, use);
  }
  const mention = operator === '=' ? assignName(walker, node, left, use) : combineName(walker, node, left);
  walker.assigned.push(mention);
  noteWrite(walker, 'assignment', [mention], node, use);
}

/** Assigns the value on the stack to a pattern, and leaves it there. */
export function assignPattern(walker: Walker, pattern: Pattern): Mention[] {
  const bound: Mention[] = [];
  // A member target is evaluated before the value that it gets, but recorded after it.
  const end = walker.openBlock(Op.Unordered);
  walker.emit(Op.Dup);
  recordPattern(walker, pattern, null, bound);
  walker.closeBlock(end);
  return bound;
}

export function recordUpdate(walker: Walker, node: UpdateExpression, use: Use): void {
  const { argument } = node;
  if (argument.type === 'MemberExpression') {
    readTarget(walker, argument);
    walker.emitWith(Op.Unary, node.start, Operator.Step);
    return walker.emit(Op.Set, node.start);
  }
  const mention = readName(walker, argument as Identifier);
  walker.emitWith(Op.Unary, node.start, Operator.Step);
  walker.emit(Op.Dup);
  walker.emitWrite(mention, Op.Assign);
  noteWrite(walker, node.prefix ? 'assignment' : 'postfix', [mention], node, use);
}

export function noteWrite(
  walker: Walker,
  kind: BindingWrite['kind'],
  mentions: readonly Mention[],
  { start, end }: Span,
  use: Use,
  valueStart: number = -1,
): void {
  walker.writes.push({ kind, mentions, start, end, valueStart, isValueUsed: (use & Use.Unused) === 0 });
}

function assignName(walker: Walker, node: AssignmentExpression, left: Identifier, use: Use): Mention {
  const namesValue = isAnonymous(node.right);
  const mayDropName = (use & Use.Unused) !== 0 && !namesValue && left.start === node.start;
  if (mayDropName) walker.openPart(PartKind.Assignment, 0, node);
  walker.expression(node.right, Use.Naming);
  walker.emit(Op.Dup);
  const mention = bindName(walker, left, null);
  // `(a) = function () {}` names nothing.
  if (namesValue && left.start === node.start) walker.nameLastValue(mention, node.right);
  if (mayDropName) walker.closeInnerPart();
  return mention;
}

function combineName(walker: Walker, node: AssignmentExpression, left: Identifier): Mention {
  const operator = BINARY_OPERATORS[node.operator.slice(0, -1)];
  const isLogical = operator >= Operator.And;
  const mention = readName(walker, left);
  const end = isLogical ? walker.openBlock(Op.LogicalAssign, operator) : -1;
  walker.expression(node.right, Use.Naming);
  if (!isLogical) walker.emitWith(Op.Binary, node.start, operator);
  else if (isAnonymous(node.right) && left.start === node.start) walker.nameLastValue(mention, node.right);
  walker.emit(Op.Dup);
  walker.emitWrite(mention, Op.Assign);
  if (isLogical) walker.closeBlock(end);
  return mention;
}

function readName(walker: Walker, node: Identifier): Mention {
  const mention = walker.mention(node, ReferenceFlag.Read | ReferenceFlag.Write);
  walker.emitRead(mention, Op.Read);
  return mention;
}

function assignMember(walker: Walker, node: AssignmentExpression, left: MemberExpression): void {
  if (node.operator === '=') {
    recordTarget(walker, left);
    walker.expression(node.right, Use.Value);
    return walker.emit(Op.Set, node.start);
  }
  const operator = BINARY_OPERATORS[node.operator.slice(0, -1)];
  readTarget(walker, left);
  if (operator < Operator.And) {
    walker.expression(node.right, Use.Value);
    walker.emitWith(Op.Binary, node.start, operator);
    return walker.emit(Op.Set, node.start);
  }
  walker.emit(Op.Leak);
  const end = walker.openBlock(Op.Maybe);
  walker.emit(Op.DupPair);
  walker.expression(node.right, Use.Value);
  walker.emit(Op.Set, node.start);
  walker.emit(Op.Leak);
  walker.closeBlock(end);
  walker.emit(Op.Pop);
  walker.emit(Op.Pop);
  walker.emitLiteral(Literal.Unknown);
}

/** Leaves the object, the key and the present value. */
function readTarget(walker: Walker, node: MemberExpression): void {
  recordTarget(walker, node);
  walker.emit(Op.DupPair);
  walker.emit(Op.GetKey, node.start);
}
