import type {
  ArrayExpression,
  Expression,
  Literal as LiteralNode,
  ObjectExpression,
  PrivateIdentifier,
  Property,
  SpreadElement,
} from 'acorn';
import { Definition, Literal, Op, Operator, OpWord, PartFlag, PartKind, ReferenceFlag } from '../model/index.js';
import type { Span } from './recorder.js';
import { spelledName } from './syntax.js';
import { Use, type Walker } from './walker.js';

const LONGEST_KNOWN_STRING = 200;
const LONGEST_KNOWN_ARRAY = 64;

export function recordLiteral(walker: Walker, node: LiteralNode): void {
  const { value } = node;
  if (typeof value === 'string') {
    if (node.raw?.includes('\n')) noteMultiline(walker, node);
    recordText(walker, value);
  } else if (typeof value === 'number') {
    if (Number.isInteger(value) && value >= 0 && value <= OpWord.Largest) walker.emit(Op.Integer, value);
    else walker.emit(Op.Number, walker.intern(String(value)));
  } else if (typeof value === 'boolean') walker.emitLiteral(value ? Literal.True : Literal.False);
  else if (node.regex) walker.emit(Op.RegExp);
  else walker.emitLiteral(node.bigint === undefined ? Literal.Null : Literal.BigInt);
}

export function recordText(walker: Walker, text: string): void {
  if (text.length > LONGEST_KNOWN_STRING) walker.emitLiteral(Literal.LongString);
  else walker.emitString(text);
}

export function noteMultiline(walker: Walker, { start, end }: Span): void {
  if (walker.code.slice(start, end).includes('\n')) walker.multilineLiterals.push({ start, end });
}

export function recordArray(walker: Walker, { elements }: ArrayExpression): void {
  const isKnown = elements.length <= LONGEST_KNOWN_ARRAY && !elements.some((each) => each?.type === 'SpreadElement');
  walker.emitWith(Op.Array, 0, isKnown ? elements.length : -1);
  for (let index = 0, isPlaced = elements.length <= LONGEST_KNOWN_ARRAY; index < elements.length; index++) {
    const element = elements[index];
    if (element === null) continue;
    isPlaced &&= element.type !== 'SpreadElement';
    recordListItem(walker, element);
    walker.emitWith(Op.Element, 0, isPlaced ? index : -1);
  }
}

/** An element or an argument. A spread leaves one value that stands for all that it yields. */
export function recordListItem(walker: Walker, node: Expression | SpreadElement): void {
  if (node.type !== 'SpreadElement') return walker.expression(node, Use.Value);
  walker.expression(node.argument, Use.Value);
  walker.emit(Op.Iterate, node.start);
  walker.emit(Op.AnyElement, node.start);
}

export function recordObject(walker: Walker, node: ObjectExpression, recordMethod: MethodRecorder): void {
  walker.emit(Op.Object);
  for (const property of node.properties) {
    const part = walker.openPart(PartKind.Property, 0, property);
    if (property.type === 'SpreadElement') {
      walker.flagPart(part, PartFlag.Required);
      walker.expression(property.argument, Use.Value);
      walker.emit(Op.CopyProperties, property.start);
    } else if (setsPrototype(property)) {
      walker.flagPart(part, PartFlag.Required);
      walker.expression(property.value, Use.Value);
      walker.emit(Op.SetPrototype, property.start);
    } else recordProperty(walker, property, recordMethod);
    walker.closePart();
  }
  walker.emit(Op.Resume, walker.part);
}

type MethodRecorder = (walker: Walker, node: Expression) => void;

/** Leaves the key of a property or a class member on the stack. */
export function recordKey(walker: Walker, key: Expression | PrivateIdentifier, isComputed: boolean): void {
  if (key.type === 'PrivateIdentifier') return walker.emitLiteral(Literal.Undefined);
  if (!isComputed) {
    walker.markStart(key.start);
    return walker.emitString(spelledName(key as LiteralNode));
  }
  walker.expression(key, Use.Value);
  walker.emitWith(Op.Unary, key.start, Operator.ToKey);
}

export function definitionOf(kind: string): Definition {
  if (kind === 'get') return Definition.Getter;
  return kind === 'set' ? Definition.Setter : Definition.Value;
}

function recordProperty(walker: Walker, property: Property, recordMethod: MethodRecorder): void {
  const { value, kind } = property;
  recordKey(walker, property.key, property.computed);
  if (property.method || kind === 'get' || kind === 'set') recordMethod(walker, value);
  else {
    const mentions = walker.mentions.length;
    walker.expression(value, Use.Naming);
    if (property.shorthand && walker.mentions.length > mentions) {
      walker.mentions[mentions].flags |= ReferenceFlag.Shorthand;
    }
  }
  walker.emitWith(Op.Define, property.start, definitionOf(kind));
}

function setsPrototype({ computed, shorthand, method, kind, key }: Property): boolean {
  return !computed && !shorthand && !method && kind === 'init' && spelledName(key as LiteralNode) === '__proto__';
}
