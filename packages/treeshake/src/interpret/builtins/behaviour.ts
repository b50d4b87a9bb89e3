import { ANY_ARGUMENTS } from '../heap.js';
import type { Machine } from '../machine.js';
import { toPlain } from '../operators.js';
import { isConstant, isPlain, UNSET, type Value } from '../values.js';

/**
 * What a standard function does. It returns `UNSET` for arguments that it cannot vouch for, and the call then counts
 * as unknown code.
 */
export type Behaviour = (machine: Machine, receiver: Value, args: readonly Value[]) => Value;

/** Behaviours by path. A key may list several names under one owner: `'Math.sin cos'`. */
export type Behaviours = Readonly<Record<string, Behaviour>>;

/** A function that only converts its arguments. */
export function converting(result: Value): Behaviour {
  return (machine, _receiver, args) => {
    for (const argument of args) toPlain(machine, argument);
    return result;
  };
}

/** A function that is harmless for plain arguments, and for any others is not understood. */
export function forPlain(result: Value): Behaviour {
  return (_machine, _receiver, args) => (args.every(isPlain) ? result : UNSET);
}

/** A function of constants that may throw: calling it here tells. */
export function tried(attempt: (...args: never[]) => unknown, result: (machine: Machine) => Value): Behaviour {
  return (machine, _receiver, args) => {
    if (args === ANY_ARGUMENTS || !args.every(isConstant)) return UNSET;
    try {
      attempt(...(args as never[]));
    } catch {
      return UNSET;
    }
    return result(machine);
  };
}
