import { Reason } from '@roll/analyse/model';
import { join } from './cells.js';
import { noteRead } from './escape.js';
import {
  type ClassObject,
  type Closure,
  type HeapObject,
  isObject,
  type ModuleObject,
  NO_ARGUMENTS,
  ObjectFlag,
  ObjectKind,
  PropertyFlag,
} from './heap.js';
import type { Machine } from './machine.js';
import {
  hasPrototypeProperty,
  inspect,
  isSimple,
  knownObject,
  leakValues,
  ownProperty,
  readAll,
  restCovers,
} from './objects.js';
import { trusting, uncertainly } from './uncertainty.js';
import {
  BOOLEAN,
  isConstant,
  isIndex,
  type Key,
  NUMBER,
  PLAIN,
  Type,
  typeOf,
  UNKNOWN,
  UNSET,
  type Value,
} from './values.js';

const WRAPPERS: Partial<Record<Type, string>> = {
  [Type.String]: 'String.prototype',
  [Type.Number]: 'Number.prototype',
  [Type.Boolean]: 'Boolean.prototype',
};

/** The key that a primitive stands for, or `null` if it is not known. */
export function keyOf(value: Value): Key | null {
  if (!isConstant(value)) return null;
  return typeof value === 'symbol' ? value : String(value);
}

export function getProperty(machine: Machine, target: Value, key: Key, receiver: Value = target): Value {
  if (isObject(target)) {
    if (target.kind >= ObjectKind.Namespace) return machine.readExport(target as ModuleObject, key);
    return lookUp(machine, target, key, receiver);
  }
  const type = typeOf(target);
  const wrapper = WRAPPERS[type];
  if (wrapper === undefined) return readUnknown(machine, receiver);
  if (type === Type.String && key === 'length') return typeof target === 'string' ? target.length : NUMBER;
  if (type === Type.String && isIndex(key)) return PLAIN;
  return lookUp(machine, machine.builtin(wrapper), key, receiver);
}

/** The same for a primitive key that may not be known. */
export function getKeyed(machine: Machine, target: Value, key: Value, receiver: Value = target): Value {
  const known = keyOf(key);
  if (known !== null) return getProperty(machine, target, known, receiver);
  const isNumber = typeOf(key) === Type.Number;
  if (typeOf(target) === Type.String) return isNumber ? PLAIN : UNKNOWN;
  const object = knownObject(machine, target);
  if (object === null || !isSimple(machine, object)) {
    machine.escape(target);
    return readUnknown(machine, receiver);
  }
  return isNumber ? join(machine, anyElement(machine, object), undefined) : leakValues(machine, object);
}

/** One value that covers all the indices of a simple object. `UNSET` if it has none. */
export function anyElement(machine: Machine, object: HeapObject): Value {
  if (object.has(ObjectFlag.LeaksValues)) return UNKNOWN;
  readAll(machine, object);
  let element = object.rest;
  for (const [key, { value }] of object.properties ?? []) if (isIndex(key)) element = join(machine, element, value);
  return element === UNKNOWN && object.kind !== ObjectKind.Array ? leakValues(machine, object) : element;
}

/** `key in target`, or with `isOwn`, `Object.hasOwn`. `UNSET` if it takes unknown code to tell. */
export function hasProperty(machine: Machine, target: Value, key: Key, isOwn: boolean): Value {
  let isSure = true;
  for (let object = target; object !== null; object = object.prototype) {
    if (!isObject(object) || !inspect(machine, object)) return UNSET;
    const property = ownProperty(machine, object, key);
    if (property !== undefined) noteRead(machine, property);
    // Tests for a feature of the engine must stay.
    const isVague = object.kind >= ObjectKind.Builtin && (property !== undefined || object.kind === ObjectKind.Exotic);
    if (property !== undefined && !isVague && (property.flags & PropertyFlag.MayBeAbsent) === 0) return true;
    if (property !== undefined || isVague || restCovers(object, key)) isSure = false;
    if (restCovers(object, key)) object.flags |= ObjectFlag.AllRead;
    if (isOwn) break;
  }
  return isSure ? false : BOOLEAN;
}

/** Reading from something unknown may run a getter or a proxy's trap, which gets the receiver, or may throw. */
export function readUnknown(machine: Machine, receiver: Value): Value {
  machine.escape(receiver);
  if (machine.options.propertyReadSideEffects !== false) machine.effect(Reason.Get);
  return UNKNOWN;
}

function lookUp(machine: Machine, start: HeapObject, key: Key, receiver: Value): Value {
  let found: Value = UNSET;
  for (let object: Value = start; object !== null; object = object.prototype) {
    if (!isObject(object) || !inspect(machine, object)) {
      if (object === start && key === 'prototype') return prototypeOfEscaped(machine, start, receiver);
      return join(machine, found, readUnknown(machine, receiver));
    }
    const property = ownProperty(machine, object, key);
    if (property === undefined) {
      if (!restCovers(object, key)) continue;
      object.flags |= ObjectFlag.AllRead;
      found = join(machine, found, object.rest);
      continue;
    }
    noteRead(machine, property);
    const isSure = (property.flags & PropertyFlag.MayBeAbsent) === 0;
    let { value } = property;
    if (property.flags & PropertyFlag.Accessor) value = callGetter(machine, value, receiver, isSure && found === UNSET);
    found = join(machine, found, value);
    if (isSure) return found;
  }
  return join(machine, found, undefined);
}

/** Nobody can turn a function's `prototype` into an accessor, or replace a class's. */
function prototypeOfEscaped(machine: Machine, object: HeapObject, receiver: Value): Value {
  if (object.kind === ObjectKind.Class) return (object as ClassObject).instancePrototype;
  const isFunction = object.kind === ObjectKind.Closure && hasPrototypeProperty(object as Closure);
  return isFunction ? UNKNOWN : readUnknown(machine, receiver);
}

function callGetter(machine: Machine, getter: Value, receiver: Value, isSure: boolean): Value {
  if (getter === undefined) return undefined;
  if (!isObject(getter)) return readUnknown(machine, receiver);
  const call = (): Value => machine.call(getter, receiver, NO_ARGUMENTS);
  if (machine.options.propertyReadSideEffects === false) return trusting(machine, call);
  return isSure ? call() : uncertainly(machine, call);
}
