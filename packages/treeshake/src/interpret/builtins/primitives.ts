import { Operator } from '@roll/analyse/model';
import { ANY_ARGUMENTS, isClosure, isObject } from '../heap.js';
import type { Machine } from '../machine.js';
import { createVagueArray, knownObject, noteChange } from '../objects.js';
import { applyUnary, toPlain, toPrimitive } from '../operators.js';
import {
  BIGINT,
  BOOLEAN,
  isPlain,
  NUMBER,
  PLAIN,
  PRIMITIVE,
  STRING,
  SYMBOL,
  Truth,
  truthOf,
  Type,
  typeOf,
  UNKNOWN,
  UNSET,
  type Value,
} from '../values.js';
import { repeatedly } from '../uncertainty.js';
import { type Behaviour, type Behaviours, converting, forPlain, tried } from './behaviour.js';

const MATH =
  'abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32 cos cosh exp expm1 floor fround hypot imul log log10 ' +
  'log1p log2 max min pow random round sign sin sinh sqrt tan tanh trunc';

export const CONSTANTS: Readonly<Record<string, Value>> = {
  ...Object.fromEntries(
    ['E', 'LN10', 'LN2', 'LOG10E', 'LOG2E', 'PI', 'SQRT1_2', 'SQRT2'].map((name) => [
      `Math.${name}`,
      Reflect.get(Math, name),
    ]),
  ),
  ...Object.fromEntries(
    'EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER MAX_VALUE MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY'
      .split(' ')
      // Code tests for the newer of these in order to supply them.
      .map((name) => [`Number.${name}`, /EPSILON|SAFE/.test(name) ? NUMBER : Reflect.get(Number, name)]),
  ),
  'Error.prototype.name': STRING,
  'Error.prototype.message': STRING,
  'Function.prototype.name': STRING,
  'Function.prototype.length': NUMBER,
};

/** The well-known symbols stand for themselves. Those that not every supported engine has get a stand-in. */
export const SYMBOLS: ReadonlyMap<string, symbol> = new Map(
  'asyncIterator hasInstance isConcatSpreadable iterator match matchAll replace search species split toPrimitive toStringTag unscopables dispose asyncDispose'
    .split(' ')
    .map((name) => [name, name.endsWith('ispose') ? Symbol(name) : Reflect.get(Symbol, name)]),
);

function on(type: Type, behaviour: Behaviour): Behaviour {
  return (machine, receiver, args) => (typeOf(receiver) === type ? behaviour(machine, receiver, args) : UNSET);
}

/** A regular expression that nobody has given methods of its own. */
function isPlainPattern(machine: Machine, value: Value): boolean {
  const object = knownObject(machine, value);
  return (
    object?.prototype === machine.builtin('RegExp.prototype') && object.properties === null && object.rest === UNSET
  );
}

/** Matching with a pattern of the program's moves its `lastIndex`. */
function searching(result: (machine: Machine) => Value): Behaviour {
  return (machine, _receiver, [pattern, ...rest]) => {
    const isPattern = isObject(pattern) && isPlainPattern(machine, pattern);
    if ((!isPlain(pattern) && !isPattern) || !rest.every(isPlain)) return UNSET;
    if (isPattern) noteChange(machine, pattern, null);
    return result(machine);
  };
}

/** A string here is compiled as a pattern, which may fail. */
function matching(result: Value): Behaviour {
  return (machine, receiver, args) => (isObject(args[0]) ? searching(() => result)(machine, receiver, args) : UNSET);
}

function replace(machine: Machine, receiver: Value, [pattern, replacement]: readonly Value[]): Value {
  if (!isClosure(replacement)) return searching(() => STRING)(machine, receiver, [pattern, replacement]);
  if (searching(() => STRING)(machine, receiver, [pattern]) === UNSET) return UNSET;
  repeatedly(machine, () => void toPlain(machine, machine.call(replacement, undefined, ANY_ARGUMENTS)));
  return STRING;
}

function createSymbol(machine: Machine, _receiver: Value, [description]: readonly Value[]): Value {
  toPlain(machine, description);
  // In a loop or a shared frame, one call makes many symbols.
  return machine.isShared || machine.loopDepth > 0 ? SYMBOL : Symbol();
}

function registeredSymbol(machine: Machine, _receiver: Value, [key]: readonly Value[]): Value {
  if (typeof toPlain(machine, key) !== 'string' || typeof key !== 'string') return SYMBOL;
  if (!machine.registeredSymbols.has(key)) machine.registeredSymbols.set(key, Symbol());
  return machine.registeredSymbols.get(key);
}

export const PRIMITIVE_FUNCTIONS: Behaviours = {
  [`Math.${MATH}`]: converting(NUMBER),
  'parseInt parseFloat Number.parseInt Number.parseFloat Date.UTC Date.parse': converting(NUMBER),
  'isNaN isFinite': converting(BOOLEAN),
  'escape unescape String.fromCharCode': converting(STRING),
  'Number.isNaN isFinite isInteger isSafeInteger ArrayBuffer.isView Object.is': () => BOOLEAN,
  'Date.now': () => NUMBER,
  Date: () => STRING,
  Boolean: (_machine, _receiver, [value]) => (truthOf(value) === Truth.Maybe ? BOOLEAN : truthOf(value) === Truth.Yes),
  Number: (machine, _receiver, [value]) =>
    value === BIGINT ? NUMBER : converting(NUMBER)(machine, undefined, [value]),
  String: (machine, _receiver, args) => {
    if (typeOf(args[0]) <= Type.Primitive)
      return args.length > 0 && isPlain(args[0]) ? applyUnary(machine, Operator.ToString, args[0]) : STRING;
    return applyUnary(machine, Operator.ToString, toPrimitive(machine, args[0]));
  },
  BigInt: tried(BigInt, () => BIGINT),
  encodeURI: tried(encodeURI, () => STRING),
  encodeURIComponent: tried(encodeURIComponent, () => STRING),
  decodeURI: tried(decodeURI, () => STRING),
  decodeURIComponent: tried(decodeURIComponent, () => STRING),
  'String.fromCodePoint': tried(String.fromCodePoint, () => STRING),
  'JSON.parse': tried(JSON.parse, () => UNKNOWN),
  'JSON.stringify': forPlain(PLAIN),
  Symbol: createSymbol,
  'Symbol.for': registeredSymbol,
  'Symbol.keyFor': (_machine, _receiver, [symbol]) => (typeOf(symbol) === Type.Symbol ? PRIMITIVE : UNSET),
  'String.prototype.charAt concat slice substr substring toLowerCase toUpperCase toString trim trimEnd trimStart trimLeft trimRight valueOf':
    on(Type.String, converting(STRING)),
  'String.prototype.charCodeAt indexOf lastIndexOf': on(Type.String, converting(NUMBER)),
  'String.prototype.at codePointAt': on(Type.String, converting(PLAIN)),
  'String.prototype.includes startsWith endsWith': on(Type.String, forPlain(BOOLEAN)),
  'String.prototype.toLocaleLowerCase toLocaleUpperCase normalize': on(
    Type.String,
    tried(rejectArguments, () => STRING),
  ),
  'String.prototype.repeat padStart padEnd': on(Type.String, (_machine, _receiver, [count, filler]) =>
    typeof count === 'number' && count >= 0 && count < 1000 && isPlain(filler) ? STRING : UNSET,
  ),
  'String.prototype.replace': on(Type.String, replace),
  'String.prototype.replaceAll': on(Type.String, (machine, receiver, args) =>
    isPlain(args[0]) ? replace(machine, receiver, args) : UNSET,
  ),
  'String.prototype.match': on(Type.String, matching(UNKNOWN)),
  'String.prototype.search': on(Type.String, matching(NUMBER)),
  'String.prototype.localeCompare': on(Type.String, (machine, receiver, args) =>
    args.length < 2 ? converting(NUMBER)(machine, receiver, args) : UNSET,
  ),
  'String.prototype.anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup': on(
    Type.String,
    converting(STRING),
  ),
  'Number.prototype.toLocaleString': on(
    Type.Number,
    tried(rejectArguments, () => STRING),
  ),
  'String.prototype.split': on(
    Type.String,
    searching((machine) => createVagueArray(machine, PLAIN)),
  ),
  'Number.prototype.toFixed': on(
    Type.Number,
    tried(
      (digits) => (1).toFixed(digits),
      () => STRING,
    ),
  ),
  'Number.prototype.toPrecision': on(
    Type.Number,
    tried(
      (digits) => (1).toPrecision(digits),
      () => STRING,
    ),
  ),
  'Number.prototype.toExponential': on(
    Type.Number,
    tried(
      (digits) => (1).toExponential(digits),
      () => STRING,
    ),
  ),
  'Number.prototype.toString': on(
    Type.Number,
    tried(
      (radix) => (1).toString(radix),
      () => STRING,
    ),
  ),
  'Number.prototype.valueOf': on(Type.Number, (_machine, receiver) => receiver),
  'Boolean.prototype.valueOf': on(Type.Boolean, (_machine, receiver) => receiver),
  'Boolean.prototype.toString': on(Type.Boolean, () => STRING),
  'RegExp.prototype.test': (machine, receiver, args) => matching(BOOLEAN)(machine, undefined, [receiver, ...args]),
  'RegExp.prototype.exec': (machine, receiver, args) => matching(UNKNOWN)(machine, undefined, [receiver, ...args]),
};

function rejectArguments(...args: unknown[]): void {
  if (args.length > 0) throw new RangeError('Only the form without arguments is known to be safe');
}
