import { type Cell, CellFlag, isObject } from './heap.js';
import type { Machine } from './machine.js';
import { ignoresThis, THISLESS } from './receivers.js';
import { UNKNOWN, UNSET, type Value, widen } from './values.js';

/** One value that covers two. An object that can no longer be told apart from another value escapes. */
export function join(machine: Machine, first: Value, second: Value): Value {
  if (Object.is(first, second) || second === UNSET) return first;
  if (first === UNSET) return second;
  if (isObject(first)) machine.escape(first);
  if (isObject(second)) machine.escape(second);
  return ignoresThis(first) && ignoresThis(second) ? THISLESS : widen(first, second);
}

/** Gives a cell a value: in place of the old one if the write is certain, and otherwise beside it. */
export function store(machine: Machine, cell: Cell, value: Value, isCertain: boolean): void {
  if (cell.flags & CellFlag.Leaks) machine.escape(value);
  const next = isCertain && (cell.flags & CellFlag.Volatile) === 0 ? value : join(machine, cell.value, value);
  if (Object.is(next, cell.value)) return;
  cell.value = next;
  machine.notify(cell);
}

/** What a cell holds, for code that is followed. */
export function load(machine: Machine, cell: Cell): Value {
  const { value } = cell;
  if (value === UNSET || machine.assumesNothing) return leak(machine, cell);
  if (!machine.isShared) return value;
  // An unknown value stays unknown to this reader, whatever is stored later.
  if (value === UNKNOWN) cell.flags |= CellFlag.Leaks;
  else machine.subscribe(cell);
  return value;
}

/** Code that is not followed reads the cell, now or later. */
export function leak(machine: Machine, cell: Cell): Value {
  cell.flags |= CellFlag.Leaks;
  machine.escape(cell.value);
  return UNKNOWN;
}

/** Code that is not followed reads and writes the cell. */
export function spoil(machine: Machine, cell: Cell): void {
  cell.flags |= CellFlag.Volatile;
  leak(machine, cell);
  if (cell.value !== UNSET) store(machine, cell, UNKNOWN, false);
}
