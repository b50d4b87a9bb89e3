import { Reason } from '@roll/analyse/model';
import { noteRead } from './escape.js';
import { type HeapObject, isBuiltin, isObject, ObjectFlag, ObjectKind, type Property, PropertyFlag } from './heap.js';
import type { Machine } from './machine.js';
import {
  addProperty,
  blur,
  inspect,
  isCertainOn,
  isSimple,
  knownObject,
  noteChange,
  ownProperty,
  putValue,
  readAll,
  restCovers,
  setPrototype,
} from './objects.js';
import { keyOf } from './reading.js';
import { isIndex, isPlain, type Key, nullishness, Truth, Type, typeOf, UNKNOWN, UNSET, type Value } from './values.js';

/** Gives up on an operation: its values go to unknown code, and it has an effect. */
export function giveUp(machine: Machine, reason: Reason, first: Value, second?: Value): Value {
  machine.escape(first);
  machine.escape(second);
  machine.effect(reason);
  return UNKNOWN;
}

/** `target[key] = value`, for a primitive key that may not be known. */
export function setKeyed(machine: Machine, target: Value, key: Value, value: Value): void {
  if (target === UNKNOWN) return void giveUp(machine, Reason.Set, value);
  if (isBuiltin(target)) return tamper(machine, target, keyOf(key), value);
  const object = knownObject(machine, target);
  const known = object === null ? null : keyOf(key);
  const isDone =
    object !== null && (known === null ? setVague(machine, object, key, value) : set(machine, object, known, value));
  if (!isDone) giveUp(machine, Reason.Set, target, value);
}

export function deleteKeyed(machine: Machine, target: Value, key: Value): void {
  if (isBuiltin(target)) return tamper(machine, target, keyOf(key), UNKNOWN);
  const object = knownObject(machine, target);
  const known = keyOf(key);
  if (object === null || known === null || object.kind === ObjectKind.Exotic || object.has(ObjectFlag.Sealed)) {
    return void giveUp(machine, Reason.Delete, target);
  }
  const property = ownProperty(machine, object, known);
  if (property !== undefined && (property.flags & PropertyFlag.Configurable) === 0) {
    return void giveUp(machine, Reason.Delete, target);
  }
  if (property === undefined && !restCovers(object, known)) return;
  if (property !== undefined && (property.flags & PropertyFlag.MayBeAbsent) === 0) {
    property.flags |= PropertyFlag.MayBeAbsent;
    machine.notify(object);
  }
  noteChange(machine, object, property ?? null);
}

/** The program changes a built-in, which is then no longer taken to be standard. */
export function tamper(machine: Machine, builtin: HeapObject, key: Key | null, value: Value, isAccessor = false): void {
  if (key === null) machine.escape(builtin);
  else {
    const wasAccessor = ((ownProperty(machine, builtin, key)?.flags ?? 0) & PropertyFlag.Accessor) !== 0;
    const flags = isAccessor || wasAccessor ? PropertyFlag.Accessor : PropertyFlag.Hidden;
    addProperty(builtin, key, UNKNOWN, flags).setter = UNKNOWN;
    machine.notify(builtin);
  }
  giveUp(machine, Reason.Set, value);
}

/** Changes the prototype of an existing object. Returns false where that may throw. */
export function changePrototype(machine: Machine, object: HeapObject, prototype: Value): boolean {
  if (object.has(ObjectFlag.Sealed) || (prototype !== null && !isObject(prototype))) return false;
  for (let link: Value = prototype; link !== null; link = link.prototype) {
    if (!isObject(link) || link === object || !inspect(machine, link)) return false;
  }
  // Which properties hide which now depends on this very statement.
  readAll(machine, object);
  noteChange(machine, object, null);
  setPrototype(machine, object, prototype, isCertainOn(machine, object));
  return true;
}

function set(machine: Machine, object: HeapObject, key: Key, value: Value): boolean {
  if (object.kind === ObjectKind.Exotic && (typeof key === 'symbol' || isIndex(key))) return false;
  if (object.kind === ObjectKind.Array && key === 'length') return setLength(machine, object, value);
  let own: Property | undefined;
  let isShadowed = false;
  for (let holder: Value = object; holder !== null; holder = holder.prototype) {
    if (!isObject(holder) || !inspect(machine, holder)) return false;
    const property = ownProperty(machine, holder, key);
    isShadowed ||= restCovers(holder, key) && property === undefined;
    if (property === undefined) continue;
    const isSure = (property.flags & PropertyFlag.MayBeAbsent) === 0;
    if (holder === object) own = property;
    if (property.flags & PropertyFlag.Accessor) {
      if (!isSure || isShadowed) return false;
      if (holder === machine.objectPrototype && key === '__proto__') return changePrototype(machine, object, value);
      noteRead(machine, property);
      if (!isObject(property.setter)) return false;
      machine.call(property.setter, object, [value]);
      return true;
    }
    if ((property.flags & PropertyFlag.Writable) === 0) return false;
    // Without this property the write would go further along the chain, where there may be a setter.
    if (holder !== object || !hasPlainChain(machine, object, key)) noteRead(machine, property);
    if (isSure) break;
    isShadowed = true;
  }
  if (object.has(ObjectFlag.Sealed) && (own === undefined || own.flags & PropertyFlag.MayBeAbsent)) return false;
  const property = putValue(machine, object, key, value, isCertainOn(machine, object));
  // An element also shows in the array's length.
  noteChange(machine, object, object.kind === ObjectKind.Array ? null : property);
  return true;
}

function hasPlainChain(machine: Machine, { prototype }: HeapObject, key: Key): boolean {
  return prototype === null || (prototype === machine.objectPrototype && key !== '__proto__');
}

function setLength(machine: Machine, array: HeapObject, length: Value): boolean {
  const isValid = typeof length === 'number' && length === length >>> 0;
  if (!isValid || array.has(ObjectFlag.Sealed | ObjectFlag.HasAccessors)) return false;
  blur(machine, array, UNSET, false);
  noteChange(machine, array, null);
  return true;
}

function setVague(machine: Machine, object: HeapObject, key: Value, value: Value): boolean {
  if (!isSimple(machine, object) || object.has(ObjectFlag.Sealed)) return false;
  const isNumber = typeOf(key) === Type.Number;
  // The key might be `__proto__`, or an array's `length`.
  const mayBePrototype = object.prototype !== null && (!isPlain(value) || nullishness(value) !== Truth.No);
  if (!isNumber && (object.kind === ObjectKind.Array || (mayBePrototype && typeOf(key) !== Type.Symbol))) return false;
  blur(machine, object, value, !isNumber);
  noteChange(machine, object, null);
  return true;
}
