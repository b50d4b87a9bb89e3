import type { Machine } from './machine.js';
import { Abstract, type Key, Truth, Type, type Value } from './values.js';

/** A step along the names that `manualPureFunctions` lists. From the end of a name on, everything is pure. */
export class PurePath extends Abstract {
  readonly children = new Map<Key, PurePath>();
  isPure = false;

  constructor() {
    super(Type.Any, Truth.Maybe);
  }
}

export function buildPurePaths(names: readonly string[]): PurePath | null {
  if (names.length === 0) return null;
  const root = new PurePath();
  for (const name of names) {
    let path = root;
    for (const key of name.split('.')) {
      if (!path.children.has(key)) path.children.set(key, new PurePath());
      path = path.children.get(key)!;
    }
    path.isPure = true;
  }
  return root;
}

/** A member of a listed name. `null` if it leads off the list, and so is an ordinary unknown read. */
export function memberOfPath(path: PurePath, key: Key | null): Value | null {
  if (path.isPure) return path;
  return key === null ? null : (path.children.get(key) ?? null);
}

export function callPath(machine: Machine, path: PurePath, args: readonly Value[]): Value {
  for (const argument of args) machine.escape(argument);
  machine.risks++;
  return path;
}
