import { Operator, Reason } from '@roll/analyse/model';
import {
  isBuiltin,
  isClass,
  isClosure,
  isKind,
  isObject,
  type ModuleObject,
  NO_ARGUMENTS,
  ObjectKind,
} from './heap.js';
import type { Machine } from './machine.js';
import { hasExport } from './namespaces.js';
import { inspect, knownObject, readAll } from './objects.js';
import { getProperty, hasProperty, keyOf } from './reading.js';
import { uncertainly } from './uncertainty.js';
import {
  BIGINT,
  BOOLEAN,
  isConstant,
  isPlain,
  isPrimitive,
  NONEMPTY_STRING,
  nullishness,
  NUMBER,
  PLAIN,
  PRIMITIVE,
  STRING,
  Truth,
  truthOf,
  Type,
  typeOf,
  UNKNOWN,
  UNSET,
  type Value,
} from './values.js';
import { giveUp } from './writing.js';

const LONGEST_STRING = 1000;
const TYPE_NAMES = ['undefined', 'object', 'string', 'number', 'boolean', null, 'bigint', 'symbol'];

/** Converts an object as an operator or a key would, through its own methods. */
export function toPrimitive(machine: Machine, value: Value): Value {
  if (value !== UNKNOWN && isPrimitive(value)) return value;
  const object = value === UNKNOWN ? null : knownObject(machine, value);
  if (object?.kind === ObjectKind.Plain && getProperty(machine, object, Symbol.toPrimitive) === undefined) {
    // Which of the two methods is asked first depends on the operator, so either may be.
    const results = uncertainly(machine, () => [
      convertBy(machine, object, 'valueOf'),
      convertBy(machine, object, 'toString'),
    ]);
    if (isPlain(results[1]) && (results[0] === object || isPlain(results[0])))
      return results[0] === object && typeOf(results[1]) === Type.String ? STRING : PLAIN;
    for (const result of results) machine.escape(result);
  }
  giveUp(machine, Reason.Coerce, value);
  return PRIMITIVE;
}

/** The same, where a symbol or a bigint would throw. */
export function toPlain(machine: Machine, value: Value): Value {
  const primitive = toPrimitive(machine, value);
  if (isPlain(primitive)) return primitive;
  machine.effect(Reason.Coerce);
  return PLAIN;
}

export function applyUnary(machine: Machine, operator: Operator, value: Value): Value {
  switch (operator) {
    case Operator.Not: {
      const truth = truthOf(value);
      return truth === Truth.Maybe ? BOOLEAN : truth === Truth.No;
    }
    case Operator.Void:
      return undefined;
    case Operator.Typeof:
      return typeName(value);
    case Operator.ToKey:
      return toPrimitive(machine, value);
    case Operator.ToString: {
      const text = typeOf(value) === Type.BigInt ? STRING : toPlain(machine, value);
      return isConstant(text) ? String(text) : typeOf(text) === Type.String ? text : STRING;
    }
    default:
      return applyNumeric(machine, operator, value);
  }
}

export function applyBinary(machine: Machine, operator: Operator, left: Value, right: Value): Value {
  if (operator >= Operator.Equal) return applyTest(machine, operator, left, right);
  const a = toPrimitive(machine, left);
  const b = toPrimitive(machine, right);
  const isComparison = operator >= Operator.Less;
  if (isPlain(a) && isPlain(b)) {
    if (isConstant(a) && isConstant(b)) return fold(operator, a as number, b as number);
  } else if (!isSafeOnBigInts(operator, typeOf(a), typeOf(b))) machine.effect(Reason.Coerce);
  if (isComparison) return BOOLEAN;
  const [first, second] = [typeOf(a), typeOf(b)];
  if (operator !== Operator.Add) {
    if (first <= Type.Plain || second <= Type.Plain) return NUMBER;
    return first === Type.BigInt && second === Type.BigInt ? BIGINT : PRIMITIVE;
  }
  if (first === Type.String || second === Type.String) return isNonempty(a) || isNonempty(b) ? NONEMPTY_STRING : STRING;
  if (first < Type.Plain && second < Type.Plain) return NUMBER;
  return first <= Type.Plain || second <= Type.Plain ? PLAIN : PRIMITIVE;
}

function convertBy(machine: Machine, object: Value, key: string): Value {
  return machine.call(getProperty(machine, object, key), object, NO_ARGUMENTS);
}

function isNonempty(value: Value): boolean {
  return typeOf(value) === Type.String && truthOf(value) === Truth.Yes;
}

function isSafeOnBigInts(operator: Operator, first: Type, second: Type): boolean {
  if (first > Type.BigInt || second > Type.BigInt) return false;
  if (operator >= Operator.Less) return true;
  if (operator === Operator.Add && (first === Type.String || second === Type.String)) return true;
  const neverThrows = operator <= Operator.Multiply || (operator >= Operator.BitAnd && operator <= Operator.BitXor);
  return first === second && neverThrows;
}

function typeName(value: Value): Value {
  if (!isObject(value)) return TYPE_NAMES[typeOf(value)] ?? NONEMPTY_STRING;
  if (value.kind === ObjectKind.Builtin) return NONEMPTY_STRING;
  return value.kind === ObjectKind.Closure || value.kind === ObjectKind.Class ? 'function' : 'object';
}

function applyNumeric(machine: Machine, operator: Operator, value: Value): Value {
  const primitive = toPrimitive(machine, value);
  if (!isPlain(primitive)) {
    if (primitive === BIGINT && operator !== Operator.Plus) return BIGINT;
    machine.effect(Reason.Coerce);
    return operator === Operator.Plus ? NUMBER : PRIMITIVE;
  }
  if (!isConstant(primitive) || operator === Operator.Step) return NUMBER;
  const number = Number(primitive);
  return operator === Operator.Negate ? -number : operator === Operator.BitNot ? ~number : number;
}

/** The operands are any plain constants. They are typed as numbers only so that the operators compile. */
function fold(operator: Operator, a: number, b: number): Value {
  switch (operator) {
    case Operator.Add: {
      const sum = (a + b) as number | string;
      return typeof sum === 'string' && sum.length > LONGEST_STRING ? NONEMPTY_STRING : sum;
    }
    case Operator.Subtract:
      return a - b;
    case Operator.Multiply:
      return a * b;
    case Operator.Divide:
      return a / b;
    case Operator.Remainder:
      return a % b;
    case Operator.Power:
      // Engines may round a power differently.
      return Number.isSafeInteger(a) && b >= 0 && Number.isSafeInteger(b) && Number.isSafeInteger(a ** b)
        ? a ** b
        : NUMBER;
    case Operator.BitAnd:
      return a & b;
    case Operator.BitOr:
      return a | b;
    case Operator.BitXor:
      return a ^ b;
    case Operator.ShiftLeft:
      return a << b;
    case Operator.ShiftRight:
      return a >> b;
    case Operator.ShiftRightUnsigned:
      return a >>> b;
    case Operator.Less:
      return a < b;
    case Operator.LessOrEqual:
      return a <= b;
    case Operator.Greater:
      return a > b;
    default:
      return a >= b;
  }
}

function applyTest(machine: Machine, operator: Operator, left: Value, right: Value): Value {
  if (operator === Operator.In) return testIn(machine, left, right);
  if (operator === Operator.Instanceof) return testInstanceof(machine, left, right);
  const isStrict = operator >= Operator.Identical;
  const isEqual = isStrict ? areIdentical(left, right) : areEqual(machine, left, right);
  if (typeof isEqual !== 'boolean') return BOOLEAN;
  return operator === Operator.Equal || operator === Operator.Identical ? isEqual : !isEqual;
}

export function areIdentical(left: Value, right: Value): Value {
  if (isConstant(left) && isConstant(right)) return left === right;
  if (isBuiltin(left) || isBuiltin(right)) return BOOLEAN;
  const [first, second] = [typeOf(left), typeOf(right)];
  if (first === Type.Any || second === Type.Any) return BOOLEAN;
  // One known object may stand for many real ones, but two never stand for the same.
  if (first === Type.Object || second === Type.Object) return left === right || isModuleObject(left) ? BOOLEAN : false;
  const isVague = (type: Type): boolean => type === Type.Plain || type === Type.Primitive;
  return first === second || isVague(first) || isVague(second) ? BOOLEAN : false;
}

function isModuleObject(value: Value): boolean {
  return isObject(value) && value.kind >= ObjectKind.Namespace;
}

function areEqual(machine: Machine, left: Value, right: Value): Value {
  // oxlint-disable-next-line eqeqeq -- this is the operator being modelled
  if (isConstant(left) && isConstant(right)) return left == right;
  if (nullishness(left) === Truth.Yes || nullishness(right) === Truth.Yes) {
    return nullishness(left) === Truth.No || nullishness(right) === Truth.No ? false : BOOLEAN;
  }
  if (isObject(left) && isObject(right)) return areIdentical(left, right);
  uncertainly(machine, () => [toPrimitive(machine, left), toPrimitive(machine, right)]);
  return BOOLEAN;
}

function testIn(machine: Machine, left: Value, right: Value): Value {
  const key = keyOf(toPrimitive(machine, left));
  if (key !== null && isKind(right, ObjectKind.Namespace)) return hasExport(machine, right as ModuleObject, key);
  let result = hasProperty(machine, right, key ?? '', false);
  for (let object = right; key === null && result !== UNSET && isObject(object); object = object.prototype) {
    if (inspect(machine, object)) readAll(machine, object);
    result = BOOLEAN;
  }
  if (result !== UNSET && right !== null) return result;
  giveUp(machine, Reason.Inspect, right);
  return BOOLEAN;
}

function testInstanceof(machine: Machine, left: Value, right: Value): Value {
  const isFunction = isClass(right) || isClosure(right) || isBuiltin(right);
  const test = isFunction ? getProperty(machine, right, Symbol.hasInstance) : UNSET;
  const isStandard = test === machine.builtin('Function.prototype.@@hasInstance');
  const prototype = isStandard ? getProperty(machine, right, 'prototype') : UNSET;
  if (!isObject(prototype)) {
    if (isClosure(test)) machine.call(test, right, [left]);
    else giveUp(machine, Reason.Inspect, left, right);
    machine.escape(test);
    return BOOLEAN;
  }
  if (isPrimitive(left)) return false;
  for (let object = left; object !== null; object = object.prototype) {
    if (!isObject(object) || !inspect(machine, object)) {
      machine.effect(Reason.Inspect);
      return BOOLEAN;
    }
    if (object.prototype === prototype) return isBuiltin(right) ? BOOLEAN : true;
  }
  return isBuiltin(right) ? BOOLEAN : false;
}
