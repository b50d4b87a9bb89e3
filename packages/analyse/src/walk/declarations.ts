import type { DeclarationKind } from '@roll/scope';
import type { AnyNode, Class, Function as FunctionNode, VariableDeclaration, VariableDeclarator } from 'acorn';
import { Literal, Op, PartFlag, PartKind, Reason, ReferenceFlag, skipTrivia } from '../model/index.js';
import { noteWrite } from './assignments.js';
import { recordClass } from './classes.js';
import { recordFunction } from './functions.js';
import { bindName, recordPattern } from './patterns.js';
import { isAnonymous, isFunctionExpression, looksConstant } from './syntax.js';
import { type Mention, Use, type Walker } from './walker.js';

export function recordDeclaration(walker: Walker, node: VariableDeclaration, flags: number): void {
  takeFunctionAnnotation(walker, node, node.start);
  if (walker.lacksSemicolon(node)) flags |= PartFlag.LacksSemicolon;
  walker.openPart(PartKind.Declaration, flags, node, node.kind.length);
  for (const declarator of node.declarations) {
    const { id, init } = declarator;
    // Without its name, a declarator becomes a statement of its own, and there must be room for one.
    const mayDropName =
      (flags & (PartFlag.InList | PartFlag.Required)) !== 0 &&
      id.type === 'Identifier' &&
      declarationKind(node) !== 'using' &&
      !(init && isAnonymous(init));
    walker.openPart(PartKind.Declarator, 0, declarator, mayDropName ? 0 : -1);
    recordDeclarator(walker, node, declarator);
    walker.closePart();
  }
  walker.closePart();
}

export function recordDeclarator(walker: Walker, node: VariableDeclaration, declarator: VariableDeclarator): void {
  const { id, init } = declarator;
  const bound: Mention[] = [];
  if (!init && node.kind === 'var' && id.type === 'Identifier') {
    walker.declare(id, 'var');
    bound.push(walker.mention(id, ReferenceFlag.Declaration));
  } else {
    if (init) walker.expression(init, Use.Naming);
    else walker.emitLiteral(Literal.Undefined);
    bindDeclared(walker, node, declarator, bound);
  }
  const isPlain = id.type === 'Identifier' && init;
  // A constant may settle a test, and an object may have properties that nothing reads.
  if (
    isPlain &&
    (init.type === 'ObjectExpression' ||
      (node.kind === 'const' && looksConstant(init) && typeof (init as { value?: unknown }).value !== 'number'))
  )
    walker.flagOutwards(PartFlag.HasKnownValues);
  if (isPlain && isAnonymous(init)) walker.nameLastValue(bound[0], init);
  if (walker.frame.depth > 0) return;
  const valueStart = isPlain ? skipTrivia(walker.code, skipTrivia(walker.code, id.end) + 1) : -1;
  noteWrite(walker, 'declarator', bound, declarator, Use.Unused, valueStart);
}

/** Binds the value on the stack to the names of a declarator. */
export function bindDeclared(
  walker: Walker,
  node: VariableDeclaration,
  { id }: VariableDeclarator,
  bound: Mention[],
): void {
  const kind = declarationKind(node);
  if (kind === 'using') {
    if (node.kind === 'await using') walker.noteAwait(node);
    walker.emit(Op.Dup);
    walker.emit(Op.Leak);
    walker.emitEffect(Reason.Dispose, node);
  }
  recordPattern(walker, id, kind, bound);
}

export function recordFunctionDeclaration(walker: Walker, node: FunctionNode, flags: number): void {
  const id = node.id!;
  walker.declare(id, 'function');
  const mention = walker.mention(id, ReferenceFlag.Declaration);
  // The name belongs to the function's part, which opens next, but to the scope outside it.
  mention.part = walker.partCount;
  mention.functionAt = walker.position;
  recordFunction(walker, node, 0, flags);
  walker.nameLastValue(mention, null);
}

export function recordClassDeclaration(walker: Walker, node: Class, flags: number): void {
  walker.openPart(PartKind.Class, flags, node);
  recordClass(walker, node);
  const mention = bindName(walker, node.id!, 'class');
  walker.nameLastValue(mention, null);
  if (walker.frame.depth === 0) noteWrite(walker, 'class', [mention], node, Use.Unused);
  walker.closePart();
}

/** `@__NO_SIDE_EFFECTS__` may stand before the statement that declares a function, instead of the function. */
export function takeFunctionAnnotation(walker: Walker, declaration: AnyNode, offset: number): void {
  const node = declaration.type === 'VariableDeclaration' ? declaration.declarations[0].init : declaration;
  const isFunction = node?.type === 'FunctionDeclaration' || isFunctionExpression(node);
  if (isFunction && walker.annotations.take('NO_SIDE_EFFECTS', offset)) walker.annotatedFunction = node!;
}

function declarationKind({ kind }: VariableDeclaration): DeclarationKind {
  return kind === 'await using' ? 'using' : kind;
}
