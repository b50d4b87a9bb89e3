import type {
  BinaryExpression,
  ConditionalExpression,
  Expression,
  LogicalExpression,
  SequenceExpression,
  TemplateLiteral,
  UnaryExpression,
} from 'acorn';
import { Literal, Op, Operator, PartFlag, PartKind, Reason, ReferenceFlag } from '../model/index.js';
import { proveGlobals } from './guards.js';
import { recordText } from './literals.js';
import { recordDelete } from './members.js';
import { isAnonymous, looksConstant } from './syntax.js';
import { Use, type Walker } from './walker.js';

export const BINARY_OPERATORS: Readonly<Record<string, Operator>> = {
  '+': Operator.Add,
  '-': Operator.Subtract,
  '*': Operator.Multiply,
  '/': Operator.Divide,
  '%': Operator.Remainder,
  '**': Operator.Power,
  '&': Operator.BitAnd,
  '|': Operator.BitOr,
  '^': Operator.BitXor,
  '<<': Operator.ShiftLeft,
  '>>': Operator.ShiftRight,
  '>>>': Operator.ShiftRightUnsigned,
  '<': Operator.Less,
  '<=': Operator.LessOrEqual,
  '>': Operator.Greater,
  '>=': Operator.GreaterOrEqual,
  '==': Operator.Equal,
  '!=': Operator.NotEqual,
  '===': Operator.Identical,
  '!==': Operator.NotIdentical,
  in: Operator.In,
  instanceof: Operator.Instanceof,
  '&&': Operator.And,
  '||': Operator.Or,
  '??': Operator.Coalesce,
};

const UNARY_OPERATORS: Readonly<Record<string, Operator>> = {
  '!': Operator.Not,
  '-': Operator.Negate,
  '+': Operator.Plus,
  '~': Operator.BitNot,
  typeof: Operator.Typeof,
  void: Operator.Void,
};

export function recordUnary(walker: Walker, node: UnaryExpression): void {
  const { operator, argument } = node;
  if (operator === 'delete') return recordDelete(walker, argument);
  if (operator !== 'typeof') walker.expression(argument, Use.Value);
  else if (argument.type !== 'Identifier' || argument.name === 'arguments') walker.expression(argument, Use.Reference);
  else walker.emitRead(walker.mention(argument, ReferenceFlag.Read), Op.ProbeGlobal);
  walker.emitWith(Op.Unary, node.start, UNARY_OPERATORS[operator]);
}

/** Generated code has chains of many thousands of operands, so the left spine is walked in a loop. */
export function recordBinary(walker: Walker, node: BinaryExpression): void {
  const spine: BinaryExpression[] = [node];
  let { left } = node;
  for (; left.type === 'BinaryExpression'; left = left.left) spine.push(left);
  if (left.type === 'PrivateIdentifier') {
    walker.emitEffect(Reason.PrivateName, left);
    walker.emitLiteral(Literal.Unknown);
  } else walker.expression(left, Use.Value);
  for (let index = spine.length - 1; index >= 0; index--) {
    const { right, operator, start } = spine[index];
    walker.expression(right, Use.Value);
    walker.emitWith(Op.Binary, start, BINARY_OPERATORS[operator]);
  }
}

export function recordLogical(walker: Walker, node: LogicalExpression, use: Use): void {
  const spine: LogicalExpression[] = [];
  const leftUse = use & ~Use.Unused;
  let left: Expression = node;
  for (; left.type === 'LogicalExpression'; left = left.left) {
    openChoice(walker, PartKind.Logical, left, left === node ? use : leftUse);
    openOperand(walker, left.left, leftUse);
    spine.push(left);
  }
  if (
    looksConstant(left) ||
    (looksConstant(node.right) && typeof (node.right as { value?: unknown }).value === 'boolean')
  )
    walker.flagWorthRunning();
  walker.expression(left, leftUse);
  const proven = walker.provenGlobals.length;
  for (let index = spine.length - 1; index >= 0; index--) {
    const { left: tested, operator, right } = spine[index];
    walker.closeInnerPart();
    const continuesChain = tested.type === 'LogicalExpression' && tested.operator === operator;
    if (!continuesChain) walker.provenGlobals.length = proven;
    if (operator !== '??') proveGlobals(walker, continuesChain ? tested.right : tested, operator === '&&');
    const end = walker.openBlock(Op.ShortCircuit, BINARY_OPERATORS[operator]);
    recordOperand(walker, right, index === 0 ? use : leftUse);
    walker.closeBlock(end);
    walker.closeInnerPart();
  }
  walker.provenGlobals.length = proven;
}

export function recordConditional(walker: Walker, node: ConditionalExpression, use: Use): void {
  openChoice(walker, PartKind.Conditional, node, use);
  recordBranches(walker, node.test, (outcome) =>
    recordOperand(walker, outcome ? node.consequent : node.alternate, use),
  );
  walker.closeInnerPart();
}

/** Records the test and the two branches of the open `If` or `Conditional` part. */
export function recordBranches(walker: Walker, test: Expression, recordBranch: (outcome: boolean) => void): void {
  if (looksConstant(test)) walker.flagWorthRunning();
  recordOperand(walker, test, Use.Value);
  const alternate = walker.openBlock(Op.Branch);
  const end = walker.reserve();
  const proven = walker.provenGlobals.length;
  proveGlobals(walker, test, true);
  recordBranch(true);
  walker.closeBlock(alternate);
  walker.provenGlobals.length = proven;
  proveGlobals(walker, test, false);
  recordBranch(false);
  walker.closeBlock(end);
  walker.provenGlobals.length = proven;
}

export function recordSequence(walker: Walker, node: SequenceExpression, use: Use): void {
  openChoice(walker, PartKind.Sequence, node, use);
  const last = node.expressions.length - 1;
  for (let index = 0; index < last; index++) {
    recordOperand(walker, node.expressions[index], Use.Unused);
    walker.emit(Op.Pop);
  }
  const result = recordOperand(walker, node.expressions[last], use);
  if ((use & Use.Unused) === 0) walker.flagPart(result, PartFlag.Required);
  walker.closeInnerPart();
}

export function recordTemplate(walker: Walker, { quasis, expressions }: TemplateLiteral): void {
  recordText(walker, quasis[0].value.cooked ?? '');
  expressions.forEach((expression, index) => {
    walker.expression(expression, Use.Value);
    walker.emitWith(Op.Unary, expression.start, Operator.ToString);
    walker.emitWith(Op.Binary, expression.start, Operator.Add);
    recordText(walker, quasis[index + 1].value.cooked ?? '');
    walker.emitWith(Op.Binary, expression.start, Operator.Add);
  });
}

function openChoice(walker: Walker, kind: PartKind, node: Expression, use: Use): void {
  const flags = use & Use.Unused ? 0 : PartFlag.Required | PartFlag.ValueUsed;
  walker.openPart(kind, walker.isInForHead ? flags | PartFlag.InForHead : flags, node);
}

function openOperand(walker: Walker, node: Expression, use: Use): number {
  const { type } = node;
  const isReference = type === 'MemberExpression' || type === 'ChainExpression' || type === 'Identifier';
  const changesMeaning = (use & Use.Reference && isReference) || (use & Use.Naming && isAnonymous(node));
  return walker.openPart(PartKind.Operand, changesMeaning ? PartFlag.Detach : 0, node);
}

function recordOperand(walker: Walker, node: Expression, use: Use): number {
  const part = openOperand(walker, node, use);
  walker.expression(node, use);
  walker.closeInnerPart();
  return part;
}
