import { Definition, FunctionFlag, Reason } from '@roll/analyse/model';
import { join } from './cells.js';
import { noteRead } from './escape.js';
import { type HeapObject, isClosure, isObject, ObjectFlag, ObjectKind, PropertyFlag } from './heap.js';
import type { Machine } from './machine.js';
import { addProperty, blur, knownObject, ownProperty, putValue, readAll, setPrototype } from './objects.js';
import { getProperty, keyOf, readUnknown } from './reading.js';
import { isPrimitive, type Key, STRING, Type, typeOf, UNKNOWN, UNSET, type Value } from './values.js';
import { giveUp } from './writing.js';

/** Defines a member of a literal or a class, for the current part. */
export function defineMember(
  machine: Machine,
  object: HeapObject,
  keyValue: Value,
  value: Value,
  kind: Definition,
  flags: number,
): void {
  const definer = machine.partMark;
  const key = keyOf(keyValue);
  if (isClosure(value) && value.is(FunctionFlag.Method)) value.home ??= object;
  if (key === null || object.has(ObjectFlag.Escaped)) {
    machine.facts.require(definer);
    return defineVaguely(machine, object, value, kind === Definition.Value);
  }
  const earlier = object.properties?.get(key);
  const isRerun = (machine.frame.shared?.runs ?? 0) > 1;
  const isAccessor = kind !== Definition.Value;
  const changesKind = earlier !== undefined && isAccessor !== ((earlier.flags & PropertyFlag.Accessor) !== 0);
  // The objects of earlier runs lack a key that only this run computes.
  if (isRerun ? earlier === undefined || changesKind : changesKind && machine.isShared) {
    machine.facts.require(definer);
    return defineVaguely(machine, object, value, false);
  }
  if (earlier !== undefined && changesKind) noteRead(machine, earlier);
  const property = isAccessor
    ? defineAccessor(machine, object, key, value, kind, flags, changesKind)
    : changesKind
      ? addProperty(object, key, value, flags)
      : putValue(machine, object, key, value, earlier === undefined || !machine.isShared, flags);
  const field = kind === Definition.Setter ? 'setterDefiner' : 'definer';
  // A key that is defined twice keeps the place of its first definition.
  if (property[field] !== definer) machine.facts.require(property[field]);
  property[field] = definer;
  if (property.flags & PropertyFlag.Read || object.has(ObjectFlag.AllRead)) machine.facts.require(definer);
}

/** `__proto__: value` in a literal. */
export function definePrototype(machine: Machine, object: HeapObject, prototype: Value): void {
  if (prototype !== null && isPrimitive(prototype) && typeOf(prototype) !== Type.Plain) return;
  const isFirstTime = !object.has(ObjectFlag.HasOwnPrototype) && (machine.frame.shared?.runs ?? 0) <= 1;
  setPrototype(machine, object, prototype === null || isObject(prototype) ? prototype : UNKNOWN, isFirstTime);
}

/** Calls `visit` with each enumerable own property, reading it. An unknown key is `STRING`. */
export function forEachEntry(
  machine: Machine,
  source: Value,
  visit: (key: Value, value: Value, isSure: boolean) => void,
): void {
  const type = typeOf(source);
  if (type <= Type.Primitive) {
    if (type === Type.String || type === Type.Plain || type === Type.Primitive) visit(STRING, STRING, false);
    return;
  }
  const object = knownObject(machine, source);
  if (object === null || object.kind === ObjectKind.Exotic) return visit(STRING, readUnknown(machine, source), false);
  readAll(machine, object);
  // A getter may change the object while it is being copied.
  const hasGetters = object.has(ObjectFlag.HasAccessors);
  for (const [key, { flags }] of Array.from(object.properties ?? [])) {
    if ((flags & PropertyFlag.Enumerable) === 0) continue;
    const isSure = (flags & PropertyFlag.MayBeAbsent) === 0 && !(hasGetters && hasChanged(machine, object, key));
    visit(key, getProperty(machine, object, key), isSure);
  }
  if (object.rest !== UNSET) visit(STRING, object.rest, false);
}

/** `{ ...source }`. Without `isExact`, some of the properties may be left out. */
export function copyProperties(machine: Machine, object: HeapObject, source: Value, isExact: boolean): void {
  forEachEntry(machine, source, (keyValue, value, isSure) => {
    const key = keyOf(keyValue);
    const earlier = key === null ? undefined : object.properties?.get(key);
    if (key === null || (earlier?.flags ?? 0) & PropertyFlag.Accessor) defineVaguely(machine, object, value, true);
    else putValue(machine, object, key, value, isExact && isSure && !machine.isShared);
  });
}

/** Defines a field on an object that a constructor or a class has made. */
export function defineField(machine: Machine, target: Value, keyValue: Value, value: Value, isCertain: boolean): void {
  const object = knownObject(machine, target);
  const key = keyOf(keyValue);
  const earlier = object === null || key === null ? undefined : ownProperty(machine, object, key);
  const isOrdinary =
    earlier === undefined || (earlier.flags & ~PropertyFlag.Read & ~PropertyFlag.MayBeAbsent) === PropertyFlag.Ordinary;
  if (object !== null && key !== null && !object.has(ObjectFlag.Sealed)) {
    if (isOrdinary) return void putValue(machine, object, key, value, isCertain);
    if (isCertain && earlier.flags & PropertyFlag.Configurable) {
      noteRead(machine, earlier);
      return void addProperty(object, key, value, PropertyFlag.Ordinary);
    }
  }
  giveUp(machine, Reason.Set, target, value);
}

function hasChanged(machine: Machine, object: HeapObject, key: Key): boolean {
  return object.has(ObjectFlag.Escaped) || (ownProperty(machine, object, key)!.flags & PropertyFlag.MayBeAbsent) !== 0;
}

function defineVaguely(machine: Machine, object: HeapObject, value: Value, isData: boolean): void {
  if (isData && object.kind === ObjectKind.Plain && !object.has(ObjectFlag.HasAccessors)) {
    object.flags |= ObjectFlag.AllRead;
    return blur(machine, object, value, true);
  }
  machine.escape(object);
  machine.escape(value);
}

function defineAccessor(
  machine: Machine,
  object: HeapObject,
  key: Key,
  value: Value,
  kind: Definition,
  flags: number,
  replacesData: boolean,
): ReturnType<typeof addProperty> {
  const earlier = replacesData ? undefined : object.properties?.get(key);
  const property =
    earlier ?? addProperty(object, key, undefined, (flags & ~PropertyFlag.Writable) | PropertyFlag.Accessor);
  const field = kind === Definition.Getter ? 'value' : 'setter';
  property[field] = machine.isShared && property[field] !== undefined ? join(machine, property[field], value) : value;
  object.flags |= ObjectFlag.HasAccessors;
  return property;
}
