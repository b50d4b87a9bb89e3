import type {
  CallExpression,
  Expression,
  MemberExpression,
  NewExpression,
  Super,
  TaggedTemplateExpression,
} from 'acorn';
import {
  CallFlag,
  FunctionFlag,
  Literal,
  type MemberPath,
  Op,
  OptionalFlag,
  PartKind,
  Reason,
  ReferenceFlag,
  skipClosers,
  skipTrivia,
  Shift,
} from '../model/index.js';
import { noteMultiline, recordListItem } from './literals.js';
import { staticKey } from './syntax.js';
import { Use, type Walker } from './walker.js';

/** The `Optional` blocks that stay open until the end of a chain, or `null` outside chains. */
type Chain = { readonly ends: number[]; readonly flags: OptionalFlag | 0 } | null;

export function recordChain(walker: Walker, node: MemberExpression | CallExpression, isCallee: boolean): void {
  const isBareCall = node.type === 'CallExpression' && node.arguments.length === 0;
  const trust = isBareCall && walker.annotations.take('PURE', node.start) ? walker.openBlock(Op.Trust) : -1;
  const chain: Chain = { ends: [], flags: isCallee ? OptionalFlag.LeavesReceiver : 0 };
  if (node.type === 'CallExpression') recordCall(walker, node, chain);
  else recordMember(walker, node, isCallee, chain);
  for (const end of chain.ends) walker.closeBlock(end);
  if (trust >= 0) walker.closeBlock(trust);
}

/** Leaves the value on the stack, and for a callee the receiver under it. */
export function recordMember(walker: Walker, node: MemberExpression, isCallee: boolean, chain: Chain): void {
  const { object, property } = node;
  const key = staticKey(node);
  if (object.type === 'MetaProperty' && object.meta.name === 'import') {
    const isRewritable = key !== null && !node.optional;
    walker.metaProperties.push({ ...walker.site(isRewritable ? node : object), property: isRewritable ? key : null });
    if (isRewritable) {
      if (isCallee) walker.emitLiteral(Literal.Unknown);
      return walker.emitLiteral(Literal.Unknown);
    }
    walker.emitLiteral(Literal.Unknown);
  } else if (object.type === 'Super') {
    walker.flagOwner(FunctionFlag.UsesThis);
    if (isCallee) walker.emit(Op.This, node.start);
    recordMemberKey(walker, node);
    return walker.emit(Op.GetSuper, node.start);
  } else recordObjectOf(walker, node, isCallee ? 'call' : 'read', chain);

  if (node.optional) openOptional(walker, chain, 0);
  if (key !== null) {
    walker.markStart(property.start);
    walker.emitWith(isCallee ? Op.Method : Op.Get, node.start, walker.intern(key));
  } else {
    recordMemberKey(walker, node);
    walker.emit(isCallee ? Op.MethodKey : Op.GetKey, node.start);
  }
}

/** Leaves the object and the key of a member that is written to or deleted. */
export function recordTarget(walker: Walker, node: MemberExpression, chain: Chain = null): void {
  if (node.object.type === 'Super') {
    // Which object such a write lands on is not worth following: `this` leaks, and so does the home object.
    walker.flagOwner(FunctionFlag.UsesThis);
    walker.emit(Op.This, node.start);
    walker.emit(Op.Leak);
    walker.emitLiteral(Literal.Unknown);
    walker.emit(Op.GetSuper, node.start);
  } else recordObjectOf(walker, node, 'write', chain);
  if (node.optional) openOptional(walker, chain, 0);
  recordMemberKey(walker, node);
}

export function recordDelete(walker: Walker, argument: Expression): void {
  const target = argument.type === 'ChainExpression' ? argument.expression : argument;
  if (target.type === 'MemberExpression') {
    const chain: Chain = { ends: [], flags: 0 };
    recordTarget(walker, target, chain);
    walker.emit(Op.Delete, target.start);
    for (const end of chain.ends) walker.closeBlock(end);
  } else walker.expression(argument, Use.Reference);
  walker.emit(Op.Pop);
  walker.emitLiteral(Literal.True);
}

export function recordCall(walker: Walker, node: CallExpression | NewExpression, chain: Chain): void {
  const { callee } = node;
  const isNew = node.type === 'NewExpression';
  const isAnnotated = walker.annotations.take('PURE', node.start);
  if (isAnnotated) walker.flagWorthRunning();
  let flags: number = isAnnotated ? CallFlag.Annotated : 0;
  if (callee.type === 'Super') {
    walker.flagOwner(FunctionFlag.UsesThis);
    walker.frame.owner.superCalls++;
  } else {
    // A block cannot end in the middle of an optional chain, so there the trust covers the call alone.
    const trust = isAnnotated && chain === null ? walker.openBlock(Op.Trust) : -1;
    if (isNew) {
      walker.constructedStart = callee.start;
      walker.expression(callee, Use.Value);
    } else flags |= recordCallee(walker, callee, chain);
    if (trust >= 0) walker.closeBlock(trust);
  }
  if (node.arguments[0]?.type === 'ThisExpression' && !isNew) noteThisTaker(walker, callee);
  if (!isNew && node.optional) openOptional(walker, chain, flags & CallFlag.Receiver ? OptionalFlag.DropsReceiver : 0);

  const isEval = !isNew && !node.optional && callee.type === 'Identifier' && callee.name === 'eval';
  flags |= recordArguments(walker, node, !isNew && !isEval && isPlainCallee(walker, callee));
  if (isEval) recordEval(walker, node);
  const op = callee.type === 'Super' ? Op.SuperCall : isNew ? Op.New : Op.Call;
  walker.emitWith(op, node.start, node.arguments.length);
  walker.emitOperand(flags);
}

export function recordTaggedTemplate(walker: Walker, node: TaggedTemplateExpression): void {
  const flags = recordCallee(walker, node.tag, null);
  noteMultiline(walker, node.quasi);
  walker.emitLiteral(Literal.Unknown);
  for (const expression of node.quasi.expressions) walker.expression(expression, Use.Value);
  walker.emitWith(Op.Call, node.start, node.quasi.expressions.length + 1);
  walker.emitOperand(flags);
}

function recordCallee(walker: Walker, callee: Expression, chain: Chain): CallFlag | 0 {
  if (callee.type === 'MemberExpression') recordMember(walker, callee, true, chain);
  else if (callee.type === 'ChainExpression' && callee.expression.type === 'MemberExpression') {
    recordChain(walker, callee.expression, true);
  } else {
    const mentions = walker.mentions.length;
    recordLink(walker, callee, chain, Use.Reference);
    if (callee.type === 'Identifier' && walker.mentions.length > mentions) {
      walker.mentions[mentions].flags |= ReferenceFlag.Call;
    }
    return 0;
  }
  return CallFlag.Receiver;
}

function recordArguments(walker: Walker, node: CallExpression | NewExpression, mayDrop: boolean): number {
  const hasSpread = node.arguments.some((argument) => argument.type === 'SpreadElement');
  const asParts = mayDrop && !hasSpread && node.arguments.length > 0;
  const firstPart = walker.partCount;
  let start = asParts ? startOfArguments(walker.code, node.callee.end) : -1;
  for (let index = 0; index < node.arguments.length; index++) {
    const argument = node.arguments[index];
    if (asParts) {
      const end = index === node.arguments.length - 1 ? node.end - 1 : endOfArgument(walker.code, argument.end);
      walker.openPart(PartKind.Argument, 0, { start, end }, index);
      start = end + 1;
    }
    recordListItem(walker, argument);
    if (asParts) walker.closePart();
  }
  if (!asParts) return hasSpread ? CallFlag.Spread : 0;
  walker.emit(Op.Resume, walker.part);
  return CallFlag.ArgumentParts | (firstPart << Shift.ArgumentPart);
}

function noteThisTaker(walker: Walker, callee: Expression | Super): void {
  if (callee.type !== 'MemberExpression' || (staticKey(callee) !== 'call' && staticKey(callee) !== 'apply')) return;
  const taker = walker.mentions.at(-1);
  if (taker?.identifier === callee.object) walker.frame.owner.thisTakers.push(taker);
}

/** A method's arguments are not worth parts, since its callee is seldom known. A namespace's is. */
function isPlainCallee(walker: Walker, callee: Expression | Super): boolean {
  if (callee.type !== 'MemberExpression') return callee.type !== 'Super' && callee.type !== 'ChainExpression';
  return callee.object.type === 'Identifier' && walker.namespaceNames.has(callee.object.name);
}

function startOfArguments(code: string, calleeEnd: number): number {
  if (code[calleeEnd] === '(') return calleeEnd + 1;
  const next = skipClosers(code, calleeEnd);
  return (code[next] === '(' ? next : skipTrivia(code, next + '?.'.length)) + 1;
}

function endOfArgument(code: string, end: number): number {
  return code[end] === ',' ? end : skipClosers(code, end);
}

function recordEval(walker: Walker, node: CallExpression | NewExpression): void {
  walker.flagOwner(FunctionFlag.UsesThis | FunctionFlag.UsesArguments | FunctionFlag.UsesNewTarget);
  walker.flagWorthRunning();
  walker.directEvals.push({ ...walker.site(node), visible: walker.scopes.current });
  walker.emit(Op.Eval, node.start);
}

/** Records the object of a member, and extends the static path of the identifier that it starts with. */
function recordObjectOf(walker: Walker, node: MemberExpression, use: MemberPath['use'], chain: Chain): void {
  const { object } = node;
  const mentions = walker.mentions.length;
  recordLink(walker, object, chain, Use.Value);
  const root = walker.mentions[mentions];
  if (root === undefined || (root.path ?? root.identifier) !== object || staticKey(node) === null) return;
  // A path is replaced as one range, so it cannot cross a parenthesis.
  if (node.start !== object.start) return;
  root.path = node;
  root.pathUse = use;
}

function recordLink(walker: Walker, node: Expression | Super, chain: Chain, use: Use): void {
  if (node.type === 'MemberExpression') recordMember(walker, node, false, chain);
  else if (node.type === 'CallExpression') recordCall(walker, node, chain);
  else walker.expression(node as Expression, use);
}

function recordMemberKey(walker: Walker, { property, computed }: MemberExpression): void {
  if (property.type === 'PrivateIdentifier') {
    // Private names are not followed, so the object is given up on.
    walker.emit(Op.Dup);
    walker.emit(Op.Leak);
    walker.emitEffect(Reason.PrivateName, property);
    walker.emitLiteral(Literal.Unknown);
  } else if (computed || property.type !== 'Identifier') walker.expression(property, Use.Value);
  else {
    walker.markStart(property.start);
    walker.emitString(property.name);
  }
}

function openOptional(walker: Walker, chain: Chain, flags: OptionalFlag | 0): void {
  chain?.ends.push(walker.openBlock(Op.Optional, flags | chain.flags));
}
