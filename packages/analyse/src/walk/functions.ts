import { Reference, ReferenceFlags, type Scope } from '@roll/scope';
import type { AnyNode, Expression, Function as FunctionNode, Identifier } from 'acorn';
import { FunctionField, FunctionFlag, Op, PartFlag, PartKind, ReferenceFlag } from '../model/index.js';
import { recordList } from './lists.js';
import { bindName, recordPattern } from './patterns.js';
import type { Span } from './recorder.js';
import { Frame, type Mention, Use, type Walker } from './walker.js';

/** Leaves the function on the stack. A declaration is hoisted instead, and is found through its binding. */
export function recordFunction(walker: Walker, node: FunctionNode, flags: number, partFlags: number): void {
  const { type, body } = node;
  if (type === 'ArrowFunctionExpression') flags |= FunctionFlag.Arrow;
  if (node.async) flags |= FunctionFlag.Async;
  if (node.generator) flags |= FunctionFlag.Generator;
  if (walker.annotatedFunction === node || walker.annotations.take('NO_SIDE_EFFECTS', node.start)) {
    flags |= FunctionFlag.NoSideEffects;
  }
  const position = openFunction(walker, node, flags, partFlags, type === 'FunctionDeclaration');
  walker.enterScope(node as AnyNode);
  if (type === 'FunctionExpression' && node.id) bindOwnName(walker, node.id, Op.Callee, walker.scopes.current.parent!);
  recordParameters(walker, node, position);
  if (body.type === 'BlockStatement') {
    walker.enterScope(body);
    recordBody(walker, body.body);
    if (flags & FunctionFlag.DerivedConstructor && !callsSuperOnce(walker, body.body)) {
      walker.frame.flags |= FunctionFlag.UnusualSuper;
    }
    walker.leaveScope(body);
  } else recordResult(walker, body);
  walker.leaveScope(node as AnyNode);
  closeFunction(walker, position);
}

export function recordMethod(walker: Walker, node: Expression, flags: number = 0): void {
  recordFunction(walker, node as FunctionNode, flags | FunctionFlag.Method, PartFlag.Required);
}

export function openFunction(walker: Walker, node: Span, flags: number, partFlags: number, isHoisted: boolean): number {
  const { position } = walker;
  if (walker.frame.depth === 0) walker.outerFunctions.push(position);
  walker.emit(isHoisted ? Op.HoistedFunction : Op.Function);
  walker.emitOperand(walker.addPart(PartKind.Function, partFlags, node, -1));
  for (let field = FunctionField.Flags; field < FunctionField.Body; field++) {
    walker.emitOperand(field < FunctionField.Named ? 0 : -1);
  }
  walker.frame = new Frame(walker.frame, (flags & FunctionFlag.Arrow) !== 0, isHoisted);
  walker.frame.flags = flags;
  walker.frame.part = walker.part;
  return position;
}

export function closeFunction(walker: Walker, position: number): void {
  walker.operations[position + FunctionField.Flags] = walker.frame.flags;
  const { thisUses, thisTakers } = walker.frame;
  if (thisUses > 0 && thisUses === thisTakers.length) walker.thisForwards.push({ position, takers: thisTakers });
  walker.frame = walker.frame.parent!;
  walker.closePart();
  walker.lastNamed = position + FunctionField.Named;
}

export function recordResult(walker: Walker, value: Expression, use: Use = Use.Value): void {
  walker.expression(value, use);
  walker.emit(Op.Return, value.start);
}

/** The statements of the open `Function` part. */
export function recordBody(walker: Walker, statements: readonly AnyNode[]): void {
  const { part } = walker;
  let first = 0;
  for (const statement of statements) {
    if (statement.type !== 'ExpressionStatement' || typeof statement.directive !== 'string') break;
    if (statement.directive === 'use asm') walker.flagPart(part, PartFlag.Whole);
    walker.statement(statements[first++], PartFlag.InList | PartFlag.Required);
  }
  walker.setDetail(part, statements[first]?.start ?? -1);
  recordList(walker, statements, PartFlag.InList, first);
}

/** Binds the name by which a function expression or a class knows itself, to the value that `op` gives. */
export function bindOwnName(walker: Walker, name: Identifier, op: Op, scope: Scope): void {
  // It is resolved here, since a parameter or a variable of the same name must not capture it.
  const reference = new Reference(name, ReferenceFlags.Write, scope);
  reference.binding = scope.getBinding(name.name);
  walker.emit(op);
  walker.emitWrite(walker.mention(name, ReferenceFlag.Declaration, reference), Op.Initialise);
}

function recordParameters(walker: Walker, { params }: FunctionNode, position: number): void {
  if (params.length === 0) return;
  const parameters: (Mention | null)[] = [];
  for (const parameter of params) {
    const isRest = parameter.type === 'RestElement';
    walker.emit(isRest ? Op.RestArguments : Op.Argument, parameters.length);
    if (parameter.type === 'Identifier') {
      parameters.push(bindName(walker, parameter, 'parameter'));
      continue;
    }
    recordPattern(walker, parameter, 'parameter', []);
    if (isRest) walker.frame.flags |= FunctionFlag.HasRest;
    else parameters.push(null);
  }
  walker.operations[position + FunctionField.Parameters] = parameters.length;
  walker.signatures.push({ position, parameters });
}

/** A constructor that calls `super` twice, or not at all, throws. One call as a statement of its own is safe. */
function callsSuperOnce(walker: Walker, statements: readonly AnyNode[]): boolean {
  const isSuperCall = (node: AnyNode): boolean =>
    node.type === 'ExpressionStatement' &&
    node.expression.type === 'CallExpression' &&
    node.expression.callee.type === 'Super';
  return walker.frame.superCalls === 1 && statements.some(isSuperCall);
}
