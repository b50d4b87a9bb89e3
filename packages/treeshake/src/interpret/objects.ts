import { FunctionFlag } from '@roll/analyse/model';
import { join } from './cells.js';
import { noteNameRead, noteRead } from './escape.js';
import {
  type Builtin,
  type Closure,
  HeapObject,
  isObject,
  ObjectFlag,
  ObjectKind,
  Property,
  PropertyFlag,
} from './heap.js';
import type { Machine } from './machine.js';
import { isIndex, type Key, NUMBER, STRING, UNKNOWN, UNSET, type Value } from './values.js';

/** Notes that the running code relies on the state of an object. Returns whether that state is known. */
export function inspect(machine: Machine, object: HeapObject): boolean {
  if (object.flags & ObjectFlag.Escaped) return false;
  if (object.kind === ObjectKind.Builtin) {
    if (machine.isShared && object === machine.objectPrototype) machine.subscribe(object);
    return true;
  }
  if (object.kind >= ObjectKind.Namespace) return false;
  if (machine.isShared) machine.subscribe(object);
  else if (object.birth < machine.runStart) machine.escape(object);
  else if (object.frame.unit !== machine.base.unit || object.flags & ObjectFlag.Volatile) {
    machine.foreignReads.push({ object, part: machine.rootMark });
  }
  return (object.flags & ObjectFlag.Escaped) === 0;
}

/** The value, if it is an object that the program made and whose state is known. */
export function knownObject(machine: Machine, value: Value): HeapObject | null {
  return isObject(value) && value.kind !== ObjectKind.Builtin && inspect(machine, value) ? value : null;
}

export function ownProperty(machine: Machine, object: HeapObject, key: Key): Property | undefined {
  const property = object.properties?.get(key);
  if (property !== undefined || object.kind < ObjectKind.Closure) return property;
  if (object.kind === ObjectKind.Builtin) return machine.builtinProperty(object as Builtin, key);
  if (object.kind > ObjectKind.Class) return undefined;
  // What every function has is made on first use.
  if (key === 'name') noteNameRead(machine, object);
  if (key === 'name' || key === 'length') {
    return addProperty(object, key, key === 'name' ? STRING : NUMBER, PropertyFlag.Configurable);
  }
  if (key !== 'prototype' || !hasPrototypeProperty(object as Closure)) return undefined;
  const prototype = new HeapObject(
    ObjectKind.Plain,
    machine.objectPrototype,
    object.frame,
    object.birth,
    object.site,
    object.root,
  );
  if ((object as Closure).is(FunctionFlag.Generator)) machine.escape(prototype);
  else addProperty(prototype, 'constructor', object, PropertyFlag.Hidden);
  return addProperty(object, key, prototype, PropertyFlag.Writable);
}

export function hasPrototypeProperty(closure: Closure): boolean {
  return (
    closure.is(FunctionFlag.Generator) || !closure.is(FunctionFlag.Arrow | FunctionFlag.Async | FunctionFlag.Method)
  );
}

export function addProperty(object: HeapObject, key: Key, value: Value, flags: number): Property {
  const property = new Property(value, flags);
  (object.properties ??= new Map()).set(key, property);
  return property;
}

export function restCovers(object: HeapObject, key: Key): boolean {
  return object.rest !== UNSET && restKeyMatches(object, key);
}

export function isCertainOn(machine: Machine, object: HeapObject): boolean {
  return machine.isCertain(object.birth) && !object.has(ObjectFlag.Volatile);
}

const targets: number[] = [];

/** The running code changes an object: it must stay if the object does, and if something reads the `property`. */
export function noteChange(machine: Machine, object: HeapObject, property: Property | null): void {
  const { frame } = machine;
  if (machine.isShared) object.flags |= ObjectFlag.Volatile | ObjectFlag.ChangesLater;
  else if (object.frame.unit !== machine.base.unit || object.has(ObjectFlag.Volatile)) {
    if (object.root < machine.base.unit.firstPart || object.root > machine.rootMark) {
      object.flags |= ObjectFlag.ChangesLater;
      machine.noteOrderMatters();
    }
  }
  // What a class constructor does to its new object is no reason to call it.
  const isBeingBuilt = frame.closure?.constructs && frame.self?.value === object;
  for (const target of machine.changers(object.birth, isBeingBuilt ? frame : object.frame, targets)) {
    if (target !== object.site) machine.pendingWrites.push({ object, property, target });
  }
}

/** Gives a data property a value, making the property if need be. The caller has checked that this is allowed. */
export function putValue(
  machine: Machine,
  object: HeapObject,
  key: Key,
  value: Value,
  isCertain: boolean,
  flags: number = PropertyFlag.Ordinary,
): Property {
  if (object.flags & (ObjectFlag.LeaksValues | ObjectFlag.Escaped)) machine.escape(value);
  let property = object.properties?.get(key);
  if (property === undefined) {
    const start = !isCertain && restCovers(object, key) ? join(machine, object.rest, value) : value;
    property = addProperty(object, key, start, isCertain ? flags : flags | PropertyFlag.MayBeAbsent);
    if (object.kind === ObjectKind.Array && isIndex(key)) forgetLength(object);
  } else {
    const next = isCertain ? value : join(machine, property.value, value);
    const isSettled = !isCertain || (property.flags & PropertyFlag.MayBeAbsent) === 0;
    if (isSettled && Object.is(next, property.value)) return property;
    property.value = next;
    if (isCertain) property.flags &= ~PropertyFlag.MayBeAbsent;
  }
  object.flags &= ~ObjectFlag.Blurred;
  machine.notify(object);
  return property;
}

/** Any index, and with `includesNames` any key at all, may now hold `value`, or have gone. */
export function blur(machine: Machine, object: HeapObject, value: Value, includesNames: boolean): void {
  if (object.flags & (ObjectFlag.LeaksValues | ObjectFlag.Escaped)) machine.escape(value);
  const flags = object.flags | ObjectFlag.Blurred | (includesNames ? ObjectFlag.NamedRest : 0);
  let rest = join(machine, object.rest, value);
  if (flags === object.flags && Object.is(rest, object.rest)) return;
  object.flags |= flags;
  const covered = [...(object.properties ?? [])].filter(([key]) => restKeyMatches(object, key)).map(([, each]) => each);
  for (const property of covered) rest = join(machine, rest, property.value);
  for (const property of covered) {
    noteRead(machine, property);
    property.value = rest;
    property.flags |= PropertyFlag.MayBeAbsent;
  }
  object.rest = rest;
  if (object.kind === ObjectKind.Array) forgetLength(object);
  machine.notify(object);
}

/** The indices that have no property of their own may hold `value`. */
export function widenRest(machine: Machine, object: HeapObject, value: Value): void {
  if (object.flags & (ObjectFlag.LeaksValues | ObjectFlag.Escaped)) machine.escape(value);
  const rest = join(machine, object.rest, value);
  if (Object.is(rest, object.rest)) return;
  object.rest = rest;
  object.flags &= ~ObjectFlag.Blurred;
  machine.notify(object);
}

/** All of its own keys are looked at. */
export function readAll(machine: Machine, object: HeapObject): void {
  object.flags |= ObjectFlag.AllRead;
  if (object.properties !== null) for (const property of object.properties.values()) noteRead(machine, property);
}

/** All that it holds goes to unknown code, though the object itself does not. */
export function leakValues(machine: Machine, object: HeapObject): Value {
  if (object.has(ObjectFlag.LeaksValues)) return UNKNOWN;
  object.flags |= ObjectFlag.LeaksValues;
  readAll(machine, object);
  for (const property of object.properties?.values() ?? []) machine.escape(property.value);
  machine.escape(object.rest);
  return UNKNOWN;
}

/** Whether any key at all can be read and written on it without running code or throwing. */
export function isSimple(machine: Machine, object: HeapObject): boolean {
  const { prototype, kind } = object;
  const isStandard =
    prototype === null || prototype === machine.objectPrototype || prototype === machine.arrayPrototype;
  return kind <= ObjectKind.Array && isStandard && !object.has(ObjectFlag.HasAccessors);
}

export function setPrototype(machine: Machine, object: HeapObject, prototype: Value, isCertain: boolean): void {
  if (object.prototype === prototype) return;
  if (isCertain && !object.has(ObjectFlag.Escaped)) {
    object.prototype = prototype;
    object.flags |= ObjectFlag.HasOwnPrototype;
    return machine.notify(object);
  }
  machine.escape(object);
  machine.escape(prototype);
}

/** An object for the running operation to give. In a shared frame it is the same one in every run. */
export function createObject(machine: Machine, kind: ObjectKind, prototype: Value, variant: number = 0): HeapObject {
  const earlier = machine.recall(variant);
  if (earlier === undefined) {
    const object = machine.remember(machine.allocate(kind, prototype), variant);
    // Nearly every such object changes later, and the function would be run again for that.
    if (machine.sharedFuel < 0 && machine.frame.shared?.isLarge) machine.escape(object);
    return object;
  }
  if (earlier.kind !== kind) machine.escape(earlier);
  else if (!earlier.has(ObjectFlag.HasOwnPrototype)) setPrototype(machine, earlier, prototype, false);
  return earlier;
}

/** An array of this length, whose elements are to be filled in. */
export function createArray(machine: Machine, length: Value): HeapObject {
  const array = createObject(machine, ObjectKind.Array, machine.arrayPrototype, 1);
  putValue(machine, array, 'length', length, !array.properties, PropertyFlag.Writable);
  return array;
}

/** An array of unknown length, each of whose elements is `element`. */
export function createVagueArray(machine: Machine, element: Value): HeapObject {
  const array = createArray(machine, NUMBER);
  if (element !== UNSET) blur(machine, array, element, false);
  return array;
}

export function createExactArray(machine: Machine, elements: readonly Value[]): HeapObject {
  if (machine.isShared)
    return createVagueArray(
      machine,
      elements.reduce((a, b) => join(machine, a, b), UNSET),
    );
  const array = createArray(machine, elements.length);
  elements.forEach((element, index) => addProperty(array, String(index), element, PropertyFlag.Ordinary));
  return array;
}

function restKeyMatches(object: HeapObject, key: Key): boolean {
  return object.has(ObjectFlag.NamedRest) || isIndex(key);
}

function forgetLength(array: HeapObject): void {
  array.properties!.get('length')!.value = NUMBER;
}
