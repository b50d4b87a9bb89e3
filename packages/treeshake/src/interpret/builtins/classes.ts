import { type HeapObject, isClosure, isObject, ObjectKind, PropertyFlag } from '../heap.js';
import { elementOf, exactElements, iterate, knownArray } from '../iteration.js';
import type { Machine } from '../machine.js';
import { createObject, knownObject, noteChange, putValue } from '../objects.js';
import { toPlain } from '../operators.js';
import { getProperty } from '../reading.js';
import {
  BOOLEAN,
  isPlain,
  isPrimitive,
  nullishness,
  NUMBER,
  STRING,
  Truth,
  UNKNOWN,
  UNSET,
  type Value,
} from '../values.js';
import { makeArray } from './arrays.js';
import { type Behaviour, type Behaviours, tried } from './behaviour.js';

export const ERRORS = 'Error EvalError RangeError ReferenceError SyntaxError TypeError URIError'.split(' ');
const NUMERIC_ARRAYS = ['Int8', 'Uint8', 'Uint8Clamped', 'Int16', 'Uint16', 'Int32', 'Uint32', 'Float32', 'Float64'];
/** A buffer of this many elements is taken to fit in memory. */
const LONGEST_BUFFER = 1 << 24;

function instanceOf(machine: Machine, name: string): HeapObject {
  const instance = createObject(machine, ObjectKind.Exotic, machine.builtin(`${name}.prototype`));
  machine.brands.set(instance, name);
  return instance;
}

function isBranded(machine: Machine, value: Value, name: string): value is HeapObject {
  return isObject(value) && machine.brands.get(value) === name;
}

function makeError(name: string): Behaviour {
  return (machine, _receiver, [message, options]) => {
    if (!isPrimitive(options)) return UNSET;
    toPlain(machine, message);
    const error = createObject(machine, ObjectKind.Exotic, machine.builtin(`${name}.prototype`));
    for (const key of ['message', 'stack']) putValue(machine, error, key, STRING, false, PropertyFlag.Hidden);
    return error;
  };
}

/** What a collection holds is not tracked, so it escapes on its way in. */
function makeCollection(name: string, accepts: (machine: Machine, element: Value) => boolean): Behaviour {
  return (machine, _receiver, [source]) => {
    if (nullishness(source) === Truth.Yes) return instanceOf(machine, name);
    const array = knownArray(machine, source) && knownArray(machine, iterate(machine, source));
    const adder = `${name}.prototype.${name.endsWith('Map') ? 'set' : 'add'}`;
    const isStandard =
      getProperty(machine, machine.builtin(`${name}.prototype`), adder.slice(-3)) === machine.builtin(adder);
    // A subclass may have an adder of its own.
    if (!array || !isStandard || machine.isSuperCall) return UNSET;
    const elements = exactElements(machine, array) ?? [elementOf(machine, array)];
    if (!elements.every((element) => element === UNSET || accepts(machine, element))) return UNSET;
    for (const element of elements) machine.escape(element);
    return instanceOf(machine, name);
  };
}

function collectionMethods(name: string, isWeak: boolean): Behaviours {
  const onInstance =
    (changes: boolean, result: (instance: HeapObject) => Value): Behaviour =>
    (machine, receiver, args) => {
      if (!isBranded(machine, receiver, name) || knownObject(machine, receiver) === null) return UNSET;
      if (changes) noteChange(machine, receiver, null);
      const value = result(receiver);
      if (value !== receiver) return value;
      for (const argument of args) machine.escape(argument);
      return isWeak && !isObject(args[0]) ? UNSET : value;
    };
  return {
    [`${name}.prototype.has`]: onInstance(false, () => BOOLEAN),
    [`${name}.prototype.delete`]: onInstance(true, () => BOOLEAN),
    [`${name}.prototype.${name.endsWith('Map') ? 'set' : 'add'}`]: onInstance(true, (instance) => instance),
    ...(name.endsWith('Map') ? { [`${name}.prototype.get`]: onInstance(false, () => UNKNOWN) } : {}),
    ...(isWeak ? {} : { [`${name}.prototype.clear`]: onInstance(true, () => undefined) }),
  };
}

function isLength(value: Value): boolean {
  return value === undefined || (typeof value === 'number' && value >= 0 && value <= LONGEST_BUFFER);
}

function makeNumericArray(name: string): Behaviour {
  return (machine, _receiver, args) => {
    const array = knownArray(machine, args[0]) && iterate(machine, args[0]);
    const element = array === null ? UNSET : elementOf(machine, array);
    const isSafe = array === null ? isLength(args[0]) : element === UNSET || isPlain(element);
    if (!isSafe) return UNSET;
    const instance = instanceOf(machine, name);
    instance.rest = NUMBER;
    return instance;
  };
}

function withoutArguments(name: string): Behaviour {
  return (machine, _receiver, args) => (args.length === 0 ? instanceOf(machine, name) : UNSET);
}

const makeRegExp = tried(RegExp, (machine) => instanceOf(machine, 'RegExp'));

export const CONSTRUCTORS: Behaviours = {
  Object: (machine, _receiver, args) =>
    args.length === 0 ? createObject(machine, ObjectKind.Plain, machine.objectPrototype) : UNSET,
  Array: makeArray,
  RegExp: makeRegExp,
  Date: (machine, _receiver, args) => (args.every(isPlain) ? instanceOf(machine, 'Date') : UNSET),
  'String Number Boolean': (_machine, _receiver, args) => (args.every(isPlain) ? UNKNOWN : UNSET),
  Map: makeCollection('Map', (machine, entry) => knownArray(machine, entry) !== null),
  Set: makeCollection('Set', () => true),
  WeakMap: makeCollection(
    'WeakMap',
    (machine, entry) => knownArray(machine, entry) !== null && isObject(getProperty(machine, entry, '0')),
  ),
  WeakSet: makeCollection('WeakSet', (_machine, element) => isObject(element)),
  ArrayBuffer: (machine, _receiver, [length, options]) =>
    isLength(length) && options === undefined ? instanceOf(machine, 'ArrayBuffer') : UNSET,
  DataView: (machine, _receiver, args) =>
    args.length === 1 && isBranded(machine, knownObject(machine, args[0]), 'ArrayBuffer')
      ? leaking(machine, args)
      : UNSET,
  Proxy: (machine, _receiver, args) => (isObject(args[0]) && isObject(args[1]) ? leaking(machine, args) : UNSET),
  WeakRef: (machine, _receiver, args) => (isObject(args[0]) ? leaking(machine, args) : UNSET),
  FinalizationRegistry: (machine, _receiver, args) => (isClosure(args[0]) ? leaking(machine, args) : UNSET),
  TextEncoder: withoutArguments('TextEncoder'),
  TextDecoder: withoutArguments('TextDecoder'),
  'Promise Function AggregateError BigInt64Array BigUint64Array EventTarget Event URL URLSearchParams AbortController':
    () => UNSET,
  ...Object.fromEntries(ERRORS.map((name) => [name, makeError(name)])),
  ...Object.fromEntries(NUMERIC_ARRAYS.map((type) => [`${type}Array`, makeNumericArray(`${type}Array`)])),
};

export const CLASS_FUNCTIONS: Behaviours = {
  RegExp: makeRegExp,
  'Promise.resolve': (machine, receiver, [value]) =>
    receiver === machine.builtin('Promise') && isPrimitive(value) ? UNKNOWN : UNSET,
  'Date.prototype.getTime valueOf': (machine, receiver) =>
    isBranded(machine, knownObject(machine, receiver), 'Date') ? NUMBER : UNSET,
  ...Object.fromEntries(ERRORS.map((name) => [name, makeError(name)])),
  ...collectionMethods('Map', false),
  ...collectionMethods('Set', false),
  ...collectionMethods('WeakMap', true),
  ...collectionMethods('WeakSet', true),
};

/** An object that is not modelled, and holds on to its arguments. */
function leaking(machine: Machine, args: readonly Value[]): Value {
  for (const argument of args) machine.escape(argument);
  return UNKNOWN;
}
