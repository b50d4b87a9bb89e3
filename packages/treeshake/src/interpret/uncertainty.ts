import type { Machine } from './machine.js';
import { runStaleFrames } from './shared-frames.js';
import type { Value } from './values.js';

/**
 * Runs code that may not run for real. Its writes to what already exists then add a possible value instead of
 * replacing one. If it may have jumped away, the same goes for the code after it, until the jump lands.
 */
export function uncertainly<T>(machine: Machine, run: () => T): T {
  const { certainSince, frame } = machine;
  const exits = frame.exits?.length ?? 0;
  machine.certainSince = machine.clock;
  const result = run();
  machine.certainSince = (frame.exits?.length ?? 0) > exits ? machine.clock : certainSince;
  return result;
}

/** Runs code that the author says is free of effects. It may be dropped, so none of its writes is certain. */
export function trusting(machine: Machine, run: () => Value): Value {
  const { frame } = machine;
  const { trustedPart } = frame;
  if (trustedPart < 0) frame.trustedPart = frame.part;
  const result = uncertainly(machine, run);
  frame.trustedPart = trustedPart;
  return result;
}

const MOST_PASSES = 6;

/**
 * Runs code that may run any number of times, until nothing that is older than it changes. A shared frame needs one
 * pass, since it runs again by itself. `cost` is what a pass takes from the fuel.
 */
export function repeatedly(machine: Machine, run: () => void, cost: number = 0): void {
  if (machine.isShared) return run();
  const { assumesNothing } = machine;
  const birth = machine.clock;
  let oldestChange = machine.oldestChange;
  machine.loopDepth++;
  uncertainly(machine, () => {
    for (let pass = 1; pass === 1 || machine.oldestChange < birth; pass++) {
      if (pass > 1 && machine.assumesNothing) return;
      machine.assumesNothing ||= pass === MOST_PASSES || (pass > 1 && machine.fuel < 0);
      machine.oldestChange = Infinity;
      machine.certainSince = machine.clock;
      run();
      runStaleFrames(machine);
      oldestChange = Math.min(oldestChange, machine.oldestChange);
      machine.fuel -= cost;
    }
  });
  machine.loopDepth--;
  machine.oldestChange = oldestChange;
  machine.assumesNothing = assumesNothing;
}
