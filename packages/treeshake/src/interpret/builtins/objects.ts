import { join } from '../cells.js';
import { forEachEntry } from '../defining.js';
import { noteRead } from '../escape.js';
import {
  ANY_ARGUMENTS,
  type HeapObject,
  isBuiltin,
  isClosure,
  isObject,
  ObjectFlag,
  ObjectKind,
  PropertyFlag,
} from '../heap.js';
import { exactElements, knownArray } from '../iteration.js';
import type { Machine } from '../machine.js';
import {
  addProperty,
  createExactArray,
  createObject,
  createVagueArray,
  inspect,
  isCertainOn,
  knownObject,
  noteChange,
  ownProperty,
  readAll,
  restCovers,
} from '../objects.js';
import { toPrimitive } from '../operators.js';
import { getProperty, hasProperty, keyOf } from '../reading.js';
import { THISLESS } from '../receivers.js';
import { uncertainly } from '../uncertainty.js';
import {
  BOOLEAN,
  isIndex,
  isPrimitive,
  NONEMPTY_STRING,
  nullishness,
  STRING,
  Truth,
  truthOf,
  UNKNOWN,
  UNSET,
  type Value,
} from '../values.js';
import { changePrototype, setKeyed, tamper } from '../writing.js';
import type { Behaviour, Behaviours } from './behaviour.js';

const ATTRIBUTES = [
  ['writable', PropertyFlag.Writable],
  ['enumerable', PropertyFlag.Enumerable],
  ['configurable', PropertyFlag.Configurable],
] as const;

/** `Object.defineProperty`. Returns false where it may throw or is not understood. */
function defineProperty(machine: Machine, target: Value, keyValue: Value, descriptor: Value): boolean {
  const key = keyOf(toPrimitive(machine, keyValue));
  const source = knownObject(machine, descriptor);
  const has = (name: string): Value => (source === null ? UNSET : hasProperty(machine, source, name, false));
  const isAccessor = has('get') !== false || has('set') !== false;
  if (isBuiltin(target)) tamper(machine, target, key, descriptor, isAccessor);
  const object = knownObject(machine, target);
  if (object === null || key === null || source === null || object.has(ObjectFlag.Sealed)) return false;
  const isSpecial =
    object.kind === ObjectKind.Array ? key === 'length' || isIndex(key) : object.kind === ObjectKind.Exotic;
  if (isSpecial || restCovers(object, key)) return false;
  if (isAccessor && (has('value') !== false || has('writable') !== false)) return false;

  const isCertain = isCertainOn(machine, object);
  const earlier = ownProperty(machine, object, key);
  const isPlainData =
    earlier !== undefined && (earlier.flags & (PropertyFlag.Accessor | PropertyFlag.MayBeAbsent)) === 0;
  if (earlier !== undefined) {
    const onlyLocks =
      earlier.flags & PropertyFlag.Writable && has('enumerable') === false && has('configurable') === false;
    const mayChange = earlier.flags & PropertyFlag.Configurable || (onlyLocks && !isAccessor);
    if (!isCertain || !isPlainData || !mayChange) return false;
    noteRead(machine, earlier);
  }
  let flags =
    (earlier?.flags ?? 0) & (isAccessor ? PropertyFlag.Ordinary & ~PropertyFlag.Writable : PropertyFlag.Ordinary);
  for (const [name, flag] of ATTRIBUTES) {
    const truth = has(name) === false ? null : truthOf(getProperty(machine, source, name));
    if (truth === Truth.Maybe) return false;
    if (truth !== null) flags = truth === Truth.Yes ? flags | flag : flags & ~flag;
  }
  const keepsValue = !isAccessor && earlier !== undefined && has('value') === false;
  const value = keepsValue ? earlier.value : getProperty(machine, source, isAccessor ? 'get' : 'value');
  const setter = isAccessor ? getProperty(machine, source, 'set') : undefined;
  if (isAccessor && ![value, setter].every((each) => each === undefined || isClosure(each))) return false;
  if (!inspect(machine, object) || object.has(ObjectFlag.LeaksValues)) return false;

  flags |= (isAccessor ? PropertyFlag.Accessor : 0) | (isCertain ? 0 : PropertyFlag.MayBeAbsent);
  const property = addProperty(object, key, value, flags);
  property.setter = setter;
  if ((flags & PropertyFlag.Ordinary) !== PropertyFlag.Ordinary) object.flags |= ObjectFlag.HasAccessors;
  machine.notify(object);
  noteChange(machine, object, earlier === undefined ? property : null);
  return true;
}

function defineProperties(machine: Machine, target: Value, descriptors: Value): boolean {
  let isDone = isObject(target) && isObject(descriptors);
  forEachEntry(machine, descriptors, (key, descriptor, isSure) => {
    isDone &&= isSure && defineProperty(machine, target, key, descriptor);
  });
  return isDone;
}

function locking(removed: number): Behaviour {
  return (machine, _receiver, [value]) => {
    if (isPrimitive(value)) return value;
    const object = knownObject(machine, value);
    if (object === null || object.kind === ObjectKind.Exotic) return UNSET;
    if (object.kind === ObjectKind.Closure || object.kind === ObjectKind.Class) {
      for (const key of ['prototype', 'name', 'length']) ownProperty(machine, object, key);
    }
    for (const property of object.properties?.values() ?? []) property.flags &= ~removed;
    if (!object.has(ObjectFlag.Sealed)) machine.notify(object);
    object.flags |= ObjectFlag.Sealed;
    noteChange(machine, object, null);
    return object;
  };
}

function listing(pick: (machine: Machine, key: Value, value: Value) => Value): Behaviour {
  return (machine, _receiver, [source]) => {
    if (knownObject(machine, source) === null) return UNSET;
    let element: Value = UNSET;
    forEachEntry(machine, source, (key, value) => {
      if (typeof key !== 'symbol') element = join(machine, element, pick(machine, key, value));
    });
    return createVagueArray(machine, element);
  };
}

function listKeys(machine: Machine, _receiver: Value, [source]: readonly Value[]): Value {
  const object = knownObject(machine, source);
  if (object === null) return UNSET;
  readAll(machine, object);
  return createVagueArray(machine, STRING);
}

function hasOwn(machine: Machine, target: Value, keyValue: Value): Value {
  const key = keyOf(toPrimitive(machine, keyValue));
  if (isPrimitive(target) && nullishness(target) === Truth.No) return BOOLEAN;
  if (key !== null) return isObject(target) ? hasProperty(machine, target, key, true) : UNSET;
  return listKeys(machine, undefined, [target]) === UNSET ? UNSET : BOOLEAN;
}

function assign(machine: Machine, _receiver: Value, [target, ...sources]: readonly Value[]): Value {
  if (!isObject(target)) return UNSET;
  for (const source of sources) {
    forEachEntry(machine, source, (key, value, isSure) => {
      if (isSure) setKeyed(machine, target, key, value);
      else uncertainly(machine, () => setKeyed(machine, target, key, value));
    });
  }
  return target;
}

function create(machine: Machine, _receiver: Value, [prototype, descriptors]: readonly Value[]): Value {
  if (prototype !== null && !isObject(prototype)) return UNSET;
  const object = createObject(machine, ObjectKind.Plain, prototype);
  if (descriptors === undefined || defineProperties(machine, object, descriptors)) return object;
  machine.escape(object);
  return UNSET;
}

function prototypeOf(machine: Machine, value: Value): Value {
  return isObject(value) && inspect(machine, value) && value.kind !== ObjectKind.Builtin ? value.prototype : UNSET;
}

function bind(machine: Machine, callee: Value, args: readonly Value[]): Value {
  if (!isBuiltin(callee) && !isClosure(knownObject(machine, callee))) return UNSET;
  if ((callee as HeapObject).has(ObjectFlag.HasAccessors)) return UNSET;
  for (const value of [callee, ...args]) machine.escape(value);
  return THISLESS;
}

function apply(machine: Machine, callee: Value, [receiver, list]: readonly Value[]): Value {
  if (nullishness(list) === Truth.Yes) return machine.call(callee, receiver, []);
  const array = knownArray(machine, list);
  if (array === null) return UNSET;
  const elements = exactElements(machine, array);
  if (elements === null) machine.escape(array);
  return machine.call(callee, receiver, elements ?? ANY_ARGUMENTS);
}

export const OBJECT_FUNCTIONS: Behaviours = {
  Object: (machine, _receiver, [value]) => {
    if (nullishness(value) === Truth.Yes) return createObject(machine, ObjectKind.Plain, machine.objectPrototype);
    return isObject(value) ? value : UNKNOWN;
  },
  'Object.assign': assign,
  'Object.create': create,
  'Object.defineProperty': (machine, _receiver, [target, key, descriptor]) =>
    defineProperty(machine, target, key, descriptor) ? target : UNSET,
  'Object.defineProperties': (machine, _receiver, [target, descriptors]) =>
    defineProperties(machine, target, descriptors) ? target : UNSET,
  'Object.freeze': locking(PropertyFlag.Writable | PropertyFlag.Configurable),
  'Object.seal': locking(PropertyFlag.Configurable),
  'Object.preventExtensions': locking(0),
  'Object.isFrozen isSealed isExtensible': (machine, receiver, args) =>
    listKeys(machine, receiver, args) === UNSET ? UNSET : BOOLEAN,
  'Object.keys getOwnPropertyNames': listKeys,
  'Object.values': listing((_machine, _key, value) => value),
  'Object.entries': listing((machine, key, value) => {
    machine.escape(value);
    return machine.isShared ? UNKNOWN : createExactArray(machine, [key, value]);
  }),
  'Object.getPrototypeOf': (machine, _receiver, [value]) => prototypeOf(machine, value),
  'Object.setPrototypeOf': (machine, _receiver, [target, prototype]) => {
    const object = knownObject(machine, target);
    return object !== null && changePrototype(machine, object, prototype) ? object : UNSET;
  },
  'Object.hasOwn': (machine, _receiver, [target, key]) => hasOwn(machine, target, key),
  'Object.prototype.hasOwnProperty': (machine, receiver, [key]) => hasOwn(machine, receiver, key),
  'Object.prototype.propertyIsEnumerable': (machine, receiver, [key]) =>
    hasOwn(machine, receiver, key) === UNSET ? UNSET : BOOLEAN,
  'Object.prototype.toString': (machine, receiver) => {
    if (!isPrimitive(receiver)) machine.escape(getProperty(machine, receiver, Symbol.toStringTag));
    return NONEMPTY_STRING;
  },
  'Object.prototype.valueOf': (_machine, receiver) => (isObject(receiver) ? receiver : UNSET),
  'Object.prototype.isPrototypeOf': (machine, receiver, [value]) => {
    if (isPrimitive(value)) return false;
    return isObject(receiver) && hasProperty(machine, value, Symbol(), false) !== UNSET ? BOOLEAN : UNSET;
  },
  'Object.prototype.toLocaleString': (machine, receiver) =>
    machine.call(getProperty(machine, receiver, 'toString'), receiver, []),
  'Object.prototype.__defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__': () => UNSET,
  'Function.prototype.call': (machine, callee, [receiver, ...args]) => machine.call(callee, receiver, args),
  'Function.prototype.apply': apply,
  'Function.prototype.bind': bind,
  'Function.prototype.toString @@hasInstance Error.prototype.toString Error.captureStackTrace': () => UNSET,
};

/** The getter of `Object.prototype.__proto__`. */
export const PROTOTYPE_GETTER: Behaviour = (machine, receiver) => prototypeOf(machine, receiver);
