import type { DeclarationKind } from '@roll/scope';
import type { ArrayPattern, AssignmentPattern, Identifier, ObjectPattern, Pattern } from 'acorn';
import { Op, ReferenceFlag } from '../model/index.js';
import { recordKey } from './literals.js';
import { recordTarget } from './members.js';
import { isAnonymous } from './syntax.js';
import { type Mention, Use, type Walker } from './walker.js';

/** How the names of a pattern get their values: by a kind of declaration, or (`null`) by assignment. */
export type PatternKind = DeclarationKind | null;

/** Takes a value off the stack and binds it. The names that it binds are added to `bound`. */
export function recordPattern(walker: Walker, node: Pattern, kind: PatternKind, bound: Mention[]): void {
  switch (node.type) {
    case 'Identifier':
      bound.push(bindName(walker, node, kind));
      return;
    case 'MemberExpression':
      recordTarget(walker, node);
      walker.emit(Op.Rotate);
      walker.emit(Op.Set, node.start);
      return walker.emit(Op.Pop);
    case 'AssignmentPattern':
      return recordDefault(walker, node, kind, bound);
    case 'RestElement':
      return recordPattern(walker, node.argument, kind, bound);
    case 'ObjectPattern':
      return recordObjectPattern(walker, node, kind, bound);
    case 'ArrayPattern':
      return recordArrayPattern(walker, node, kind, bound);
  }
}

export function bindName(walker: Walker, node: Identifier, kind: PatternKind): Mention {
  if (kind !== null) walker.declare(node, kind);
  const mention = walker.mention(node, kind === null ? ReferenceFlag.Write : ReferenceFlag.Declaration);
  walker.emitWrite(mention, kind === null ? Op.Assign : Op.Initialise);
  return mention;
}

function recordDefault(walker: Walker, { left, right }: AssignmentPattern, kind: PatternKind, bound: Mention[]): void {
  const end = walker.openBlock(Op.Default);
  walker.expression(right, Use.Naming);
  walker.closeBlock(end);
  recordPattern(walker, left, kind, bound);
  if (left.type === 'Identifier' && isAnonymous(right)) walker.nameLastValue(bound[bound.length - 1], right);
}

function recordObjectPattern(walker: Walker, node: ObjectPattern, kind: PatternKind, bound: Mention[]): void {
  walker.emit(Op.RequireObject, node.start);
  for (const property of node.properties) {
    if (property.type === 'RestElement') {
      walker.emit(Op.Dup);
      walker.emit(Op.CopyRest, property.start);
      recordPattern(walker, property.argument, kind, bound);
      continue;
    }
    walker.emit(Op.Dup);
    recordKey(walker, property.key, property.computed);
    walker.emit(Op.GetKey, property.start);
    recordPattern(walker, property.value, kind, bound);
    if (property.shorthand) bound[bound.length - 1].flags |= ReferenceFlag.Shorthand;
  }
  walker.emit(Op.Pop);
}

function recordArrayPattern(walker: Walker, node: ArrayPattern, kind: PatternKind, bound: Mention[]): void {
  walker.emit(Op.Iterate, node.start);
  node.elements.forEach((element, index) => {
    if (element === null) return;
    walker.emit(Op.Dup);
    if (element.type === 'RestElement') walker.emit(Op.CopyElements, element.start);
    else {
      walker.emit(Op.Integer, index);
      walker.emit(Op.GetKey, element.start);
    }
    recordPattern(walker, element, kind, bound);
  });
  walker.emit(Op.Pop);
}
