import { Reason } from '@roll/analyse/model';
import { join } from './cells.js';
import { type HeapObject, isObject, ObjectFlag, ObjectKind, PropertyFlag } from './heap.js';
import type { Machine } from './machine.js';
import { createVagueArray, inspect, isSimple, knownObject, readAll } from './objects.js';
import { anyElement, getProperty } from './reading.js';
import { isPrimitive, STRING, Type, typeOf, UNKNOWN, UNSET, type Value } from './values.js';
import { giveUp } from './writing.js';

/** The value, if it is an array whose elements can be read without running code. */
export function knownArray(machine: Machine, value: Value): HeapObject | null {
  const object = knownObject(machine, value);
  return object?.kind === ObjectKind.Array && isSimple(machine, object) ? object : null;
}

/** An array that holds what iterating over the value gives. */
export function iterate(machine: Machine, value: Value): Value {
  if (typeOf(value) === Type.String) return createVagueArray(machine, STRING);
  const array = knownArray(machine, value);
  const isStandard =
    array !== null && getProperty(machine, array, Symbol.iterator) === machine.builtin('Array.prototype.@@iterator');
  return isStandard ? array : giveUp(machine, Reason.Iterate, value);
}

/** One value that covers every element, holes included. `UNSET` for an array that is surely empty. */
export function elementOf(machine: Machine, value: Value): Value {
  const array = knownArray(machine, value);
  if (array === null) return giveUp(machine, Reason.Iterate, value);
  const exact = exactElements(machine, array);
  return exact === null ? join(machine, anyElement(machine, array), undefined) : anyElement(machine, array);
}

/** The elements of a known array, if it has no holes and its length is known. */
export function exactElements(machine: Machine, array: HeapObject): Value[] | null {
  const length = array.properties!.get('length')!.value;
  if (typeof length !== 'number' || array.rest !== UNSET || array.has(ObjectFlag.LeaksValues)) return null;
  const elements: Value[] = [];
  for (let index = 0; index < length; index++) {
    const property = array.properties!.get(String(index));
    if (property === undefined || property.flags & PropertyFlag.MayBeAbsent) return null;
    elements.push(property.value);
  }
  readAll(machine, array);
  return elements;
}

/** `for (key in value)`. */
export function enumerate(machine: Machine, value: Value): Value {
  for (let object = value; !isPrimitive(object); object = object.prototype) {
    if (!isObject(object) || !inspect(machine, object)) {
      giveUp(machine, Reason.Inspect, value);
      break;
    }
    readAll(machine, object);
  }
  return STRING;
}

export function orUnknown(value: Value): Value {
  return value === UNSET ? UNKNOWN : value;
}
