import type { AnyNode, Class, ClassBody, Expression, MethodDefinition, PropertyDefinition, StaticBlock } from 'acorn';
import { Definition, FunctionFlag, Literal, Op, PartFlag, PartKind, Reason } from '../model/index.js';
import { bindOwnName, closeFunction, openFunction, recordBody, recordMethod, recordResult } from './functions.js';
import { definitionOf, recordKey } from './literals.js';
import { Use, type Walker } from './walker.js';

type Member = ClassBody['body'][number];

interface Decorated {
  readonly decorators?: readonly { readonly expression: Expression }[];
}

/** Leaves the class on the stack. The caller has opened its `Class` part. */
export function recordClass(walker: Walker, node: Class): void {
  let isDecorated = recordDecorators(walker, node as Decorated);
  walker.enterScope(node as AnyNode);
  if (node.superClass) walker.expression(node.superClass, Use.Value);
  else walker.emitLiteral(Literal.Undefined);
  walker.emitWith(node.superClass ? Op.DerivedClass : Op.Class, node.superClass?.start ?? 0, -1);
  const named = walker.position - 1;
  for (const member of node.body.body) {
    const isField = member.type !== 'MethodDefinition' && member.type !== 'StaticBlock';
    const flags = isField && walker.lacksSemicolon(member) ? PartFlag.LacksSemicolon : 0;
    walker.openPart(PartKind.Member, flags | PartFlag.InList | (isRequired(member) ? PartFlag.Required : 0), member);
    if (recordDecorators(walker, member as Decorated)) isDecorated = true;
    recordMember(walker, member, Boolean(node.superClass));
    walker.closePart();
  }
  walker.emit(Op.Resume, walker.part);
  if (node.id) bindOwnName(walker, node.id, Op.Dup, walker.scopes.current);
  if (isDecorated) {
    walker.emit(Op.Dup);
    walker.emit(Op.Leak);
  }
  walker.emit(Op.FinishClass, node.start);
  if (isDecorated) {
    // A decorator may replace the class.
    walker.emit(Op.Pop);
    walker.emitLiteral(Literal.Unknown);
  }
  walker.leaveScope(node as AnyNode);
  walker.lastNamed = named;
}

/** Private names must stay declared for the code that mentions them, and fields shape every instance. */
function isRequired(member: Member): boolean {
  if (member.type === 'StaticBlock') return false;
  if (member.key.type === 'PrivateIdentifier') return true;
  return member.type === 'MethodDefinition' ? member.kind === 'constructor' : !member.static;
}

function recordDecorators(walker: Walker, { decorators }: Decorated): boolean {
  if (decorators === undefined) return false;
  for (const { expression } of decorators) {
    walker.expression(expression, Use.Value);
    walker.emit(Op.Leak);
    walker.emitEffect(Reason.Decorate, expression);
  }
  return decorators.length > 0;
}

function recordMember(walker: Walker, member: Member, isDerived: boolean): void {
  if (member.type === 'StaticBlock') return recordStaticBlock(walker, member);
  const place = member.static ? Definition.InClass | Definition.Static : Definition.InClass;
  recordKey(walker, member.key, member.computed);
  const kind =
    member.type === 'MethodDefinition' ? recordMethodOf(walker, member, isDerived) : recordField(walker, member);
  walker.emitWith(Op.Define, member.start, kind | place);
}

function recordMethodOf(walker: Walker, member: MethodDefinition, isDerived: boolean): Definition {
  const isConstructor = member.kind === 'constructor';
  recordMethod(walker, member.value, isConstructor && isDerived ? FunctionFlag.DerivedConstructor : 0);
  if (isConstructor) return Definition.Constructor;
  return member.key.type === 'PrivateIdentifier' ? Definition.PrivateMethod : definitionOf(member.kind);
}

function recordField(walker: Walker, member: PropertyDefinition): Definition {
  const { value } = member;
  if (value) {
    const position = openFunction(walker, value, FunctionFlag.Method, PartFlag.Required, false);
    walker.enterScope(member);
    recordResult(walker, value, Use.Naming);
    walker.leaveScope(member);
    closeFunction(walker, position);
  } else walker.emitLiteral(Literal.Undefined);
  if ((member.type as string) === 'AccessorProperty') {
    // Its getter and setter are not followed, so its class is given up on.
    walker.flagPart(walker.part, PartFlag.Required);
    return Definition.AutoAccessor;
  }
  return member.key.type === 'PrivateIdentifier' ? Definition.Initialiser : Definition.Field;
}

function recordStaticBlock(walker: Walker, member: StaticBlock): void {
  walker.emitLiteral(Literal.Undefined);
  const position = openFunction(walker, member, FunctionFlag.Method, PartFlag.Required, false);
  walker.enterScope(member);
  recordBody(walker, member.body);
  walker.leaveScope(member);
  closeFunction(walker, position);
  walker.emitWith(Op.Define, member.start, Definition.Initialiser | Definition.InClass | Definition.Static);
}
