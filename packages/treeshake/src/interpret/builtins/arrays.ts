import { Reason } from '@roll/analyse/model';
import { join, load, store } from '../cells.js';
import { Cell, type HeapObject, isClosure, isKind, isObject, ObjectFlag, ObjectKind, PropertyFlag } from '../heap.js';
import { elementOf, exactElements, iterate, knownArray } from '../iteration.js';
import type { Machine } from '../machine.js';
import {
  blur,
  createArray,
  createExactArray,
  createVagueArray,
  isCertainOn,
  leakValues,
  noteChange,
  putValue,
  readAll,
} from '../objects.js';
import { toPlain } from '../operators.js';
import { getProperty } from '../reading.js';
import { repeatedly } from '../uncertainty.js';
import { BOOLEAN, isPlain, isPrimitive, NUMBER, STRING, Type, typeOf, UNKNOWN, UNSET, type Value } from '../values.js';
import { giveUp } from '../writing.js';
import type { Behaviour, Behaviours } from './behaviour.js';

const LONGEST_EXACT_ARRAY = 64;

type ArrayBehaviour = (machine: Machine, array: HeapObject, args: readonly Value[]) => Value;

function onArray(behaviour: ArrayBehaviour): Behaviour {
  return (machine, receiver, args) => {
    const array = knownArray(machine, receiver);
    // With a `constructor` of its own, an array could have its copies made by other code.
    const isStandard =
      array !== null && array.prototype === machine.arrayPrototype && !array.properties!.has('constructor');
    return isStandard && !array.has(ObjectFlag.NamedRest) ? behaviour(machine, array, args) : UNSET;
  };
}

/** A method that reorders, adds or removes elements. `added` says from which argument on they are elements. */
function changing(added: number, result: (machine: Machine, array: HeapObject) => Value): Behaviour {
  return onArray((machine, array, args) => {
    if (array.has(ObjectFlag.Sealed) || !args.slice(0, added).every(isPlain)) return UNSET;
    blur(
      machine,
      array,
      args.slice(added).reduce((all, each) => join(machine, all, each), UNSET),
      false,
    );
    noteChange(machine, array, null);
    return result(machine, array);
  });
}

function push(machine: Machine, array: HeapObject, args: readonly Value[]): Value {
  const length = array.properties!.get('length')!.value;
  const isExact = typeof length === 'number' && length < LONGEST_EXACT_ARRAY && isCertainOn(machine, array);
  if (!isExact || array.has(ObjectFlag.Sealed)) return changing(0, () => NUMBER)(machine, array, args);
  args.forEach((value, index) => putValue(machine, array, String(length + index), value, true));
  putValue(machine, array, 'length', length + args.length, true, PropertyFlag.Writable);
  noteChange(machine, array, null);
  return length + args.length;
}

/** A method that calls back for each element. `result` gets one value that covers all that the callback gave. */
function visiting(result: (machine: Machine, array: HeapObject, returned: Value) => Value): Behaviour {
  return onArray((machine, array, [callback, receiver]) => {
    if (!isObject(callback) || (!isClosure(callback) && callback.kind !== ObjectKind.Builtin)) return UNSET;
    let returned: Value = UNSET;
    repeatedly(machine, () => {
      const element = elementOf(machine, array);
      if (element !== UNSET)
        returned = join(machine, returned, machine.call(callback, receiver, [element, NUMBER, array]));
    });
    return result(machine, array, returned);
  });
}

/** `forEach` over known elements is followed one by one, since it is often used to fill in an object. */
function forEach(machine: Machine, array: HeapObject, args: readonly Value[]): Value {
  const elements = machine.isShared ? null : exactElements(machine, array);
  const [callback, receiver] = args;
  let index = 0;
  for (; elements !== null && isClosure(callback) && index < elements.length; index++) {
    machine.call(callback, receiver, [elements[index], index, array]);
    const now = knownArray(machine, array) && exactElements(machine, array);
    if (!now || now.length !== elements.length || now.some((each, at) => !Object.is(each, elements[at]))) break;
  }
  return index === elements?.length && isClosure(callback)
    ? undefined
    : visiting(() => undefined)(machine, array, args);
}

function reduce(machine: Machine, array: HeapObject, args: readonly Value[]): Value {
  const [callback, seed] = args;
  if (!isClosure(callback) || (args.length < 2 && !exactElements(machine, array)?.length)) return UNSET;
  const total = new Cell(args.length < 2 ? elementOf(machine, array) : seed, machine.frame, -1, 0);
  total.birth = machine.tick();
  let before: Value;
  do {
    before = total.value;
    repeatedly(machine, () => {
      const element = elementOf(machine, array);
      if (element === UNSET) return;
      store(machine, total, machine.call(callback, undefined, [load(machine, total), element, NUMBER, array]), false);
    });
  } while (!Object.is(before, total.value));
  return total.value;
}

function sort(machine: Machine, array: HeapObject, [compare]: readonly Value[]): Value {
  if (compare !== undefined && !isClosure(compare)) return UNSET;
  repeatedly(machine, () => {
    const element = elementOf(machine, array);
    if (element !== UNSET) toPlain(machine, compare ? machine.call(compare, undefined, [element, element]) : element);
  });
  return changing(0, () => array)(machine, array, []);
}

function flattened(machine: Machine, element: Value): Value {
  if (element === UNSET || isPrimitive(element)) return createVagueArray(machine, element);
  return giveUp(machine, Reason.Inspect, element);
}

function copy(machine: Machine, array: HeapObject): Value {
  return createVagueArray(machine, elementOf(machine, array));
}

function someElement(machine: Machine, array: HeapObject): Value {
  return join(machine, elementOf(machine, array), undefined);
}

function concat(machine: Machine, array: HeapObject, args: readonly Value[]): Value {
  let element: Value = UNSET;
  for (const part of [array, ...args]) {
    const isSpread = isKind(part, ObjectKind.Array);
    if (
      !isPrimitive(part) &&
      (!isObject(part) || getProperty(machine, part, Symbol.isConcatSpreadable) !== undefined)
    ) {
      return UNSET;
    }
    element = join(machine, element, isSpread ? elementOf(machine, part) : part);
  }
  return createVagueArray(machine, element);
}

function joinElements(machine: Machine, array: HeapObject, [separator]: readonly Value[]): Value {
  const element = elementOf(machine, array);
  if (element !== UNSET) toPlain(machine, element);
  toPlain(machine, separator);
  return STRING;
}

export function makeArray(machine: Machine, _receiver: Value, args: readonly Value[]): Value {
  const [length] = args;
  if (args.length !== 1) return createExactArray(machine, args);
  if (typeof length === 'number') return length === length >>> 0 ? createArray(machine, length) : UNSET;
  return isObject(length) || typeOf(length) === Type.String ? createExactArray(machine, args) : UNSET;
}

export const ARRAY_FUNCTIONS: Behaviours = {
  Array: makeArray,
  'Array.isArray': (_machine, _receiver, [value]) =>
    isPrimitive(value)
      ? false
      : isObject(value)
        ? value.kind === ObjectKind.Builtin
          ? BOOLEAN
          : value.kind === ObjectKind.Array
        : UNSET,
  'Array.of': (machine, receiver, args) =>
    receiver === machine.builtin('Array') ? createExactArray(machine, args) : UNSET,
  'Array.from': (machine, receiver, [source, map]) => {
    const isIterable = typeOf(source) === Type.String || knownArray(machine, source) !== null;
    if (receiver !== machine.builtin('Array') || !isIterable || map !== undefined) return UNSET;
    return createVagueArray(machine, elementOf(machine, iterate(machine, source)));
  },
  'Array.prototype.push': onArray(push),
  'Array.prototype.unshift': changing(0, () => NUMBER),
  'Array.prototype.pop shift': changing(Infinity, someElement),
  'Array.prototype.reverse copyWithin': changing(Infinity, (_machine, array) => array),
  'Array.prototype.splice': changing(2, copy),
  'Array.prototype.fill': (machine, receiver, [value, ...range]) =>
    changing(2, (_machine, array) => array)(machine, receiver, [range[0], range[1], value]),
  'Array.prototype.sort': onArray(sort),
  'Array.prototype.slice': onArray((machine, array, args) => (args.every(isPlain) ? copy(machine, array) : UNSET)),
  'Array.prototype.at': onArray((machine, array, args) => (args.every(isPlain) ? someElement(machine, array) : UNSET)),
  'Array.prototype.concat': onArray(concat),
  'Array.prototype.join': onArray(joinElements),
  'Array.prototype.includes': onArray((machine, array, [, from]) => searched(machine, array, from, BOOLEAN)),
  'Array.prototype.indexOf lastIndexOf': onArray((machine, array, [, from]) => searched(machine, array, from, NUMBER)),
  'Array.prototype.forEach': onArray(forEach),
  'Array.prototype.map': visiting((machine, _array, returned) => createVagueArray(machine, returned)),
  'Array.prototype.filter': visiting(copy),
  'Array.prototype.find findLast': visiting(someElement),
  'Array.prototype.findIndex findLastIndex': visiting(() => NUMBER),
  'Array.prototype.some every': visiting(() => BOOLEAN),
  'Array.prototype.reduce reduceRight': onArray(reduce),
  'Array.prototype.flat': onArray((machine, array, args) =>
    args.every(isPlain) ? flattened(machine, elementOf(machine, array)) : UNSET,
  ),
  'Array.prototype.flatMap': visiting((machine, _array, returned) => flattened(machine, returned)),
  'Array.prototype.keys values entries': onArray((machine, array) => {
    // The iterator is not modelled, and can see the array later.
    leakValues(machine, array);
    return UNKNOWN;
  }),
  'Array.prototype.toString toLocaleString': onArray((machine, array, args) => {
    const isStandard = args.length === 0 && !array.properties!.has('join');
    return isStandard && isPlain(join(machine, elementOf(machine, array), undefined)) ? STRING : UNSET;
  }),
  'Array.prototype.@@iterator': () => UNSET,
};

function searched(machine: Machine, array: HeapObject, from: Value, result: Value): Value {
  if (!isPlain(from)) return UNSET;
  readAll(machine, array);
  return result;
}
