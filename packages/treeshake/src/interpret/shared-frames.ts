import { FunctionField, FunctionFlag, Reason } from '@roll/analyse/model';
import { join, leak, store } from './cells.js';
import { ANY_ARGUMENTS, Cell, type Closure, Frame, MANY, ObjectFlag, SharedState } from './heap.js';
import type { Machine } from './machine.js';
import { passOver } from './passing-over.js';
import { UNKNOWN, UNSET, type Value } from './values.js';

/** A frame may be run this often, and beyond that only while the runs stay cheap. So the whole stays linear. */
const FREE_RUNS = 8;
const CHEAP_OPERATIONS = 100_000;
const LARGE_FUNCTION = 250;

export function argumentAt(args: readonly Value[], index: number): Value {
  return args === ANY_ARGUMENTS ? UNKNOWN : args[index];
}

export function parameterCount({ scope, position }: Closure): number {
  return scope.unit.operations[position + FunctionField.Parameters];
}

export function createFrame(closure: Closure, birth: number, root: number): Frame {
  const frame = new Frame(closure.scope.unit, closure, birth, root);
  const isDerived = closure.is(FunctionFlag.DerivedConstructor);
  frame.result = new Cell(UNSET, frame, -1, 0);
  if (isDerived || closure.is(FunctionFlag.UsesThis)) frame.self = new Cell(UNSET, frame, -1, 0);
  if (isDerived || closure.is(FunctionFlag.UsesNewTarget)) frame.newTarget = new Cell(UNSET, frame, -1, 0);
  return frame;
}

export function sharedFrameOf(machine: Machine, closure: Closure): Frame {
  if (closure.sharedFrame !== null) return closure.sharedFrame;
  const frame = createFrame(closure, MANY, -1);
  frame.shared = new SharedState(machine.facts.nodeCount++, closure.size > LARGE_FUNCTION);
  frame.args = new Array<Value>(parameterCount(closure)).fill(UNSET);
  machine.facts.entered.push(closure.site);
  machine.makeStale(frame);
  closure.sharedFrame = frame;
  if (closure.has(ObjectFlag.Escaped)) openToAll(machine, closure);
  return frame;
}

/** Unknown code may call the function in any way, and gets what it returns. */
export function openToAll(machine: Machine, closure: Closure): void {
  const frame = closure.sharedFrame!;
  passUnknownArguments(machine, frame);
  leak(machine, frame.result!);
  // An arrow function has no `this` of its own, and a derived constructor gets it from `super()`.
  if (frame.self !== null && closure.is(FunctionFlag.DerivedConstructor)) leak(machine, frame.self);
  else if (frame.self !== null) store(machine, frame.self, UNKNOWN, false);
  if (frame.newTarget !== null) store(machine, frame.newTarget, UNKNOWN, false);
}

export function passArguments(machine: Machine, frame: Frame, args: readonly Value[]): void {
  const known = frame.args as Value[];
  for (let index = 0; index < known.length; index++) {
    const before = known[index];
    known[index] = join(machine, before, argumentAt(args, index));
    if (Object.is(known[index], before)) continue;
    if (before !== UNSET && frame.shared!.isLarge) known[index] = UNKNOWN;
    machine.makeStale(frame);
  }
}

function passUnknownArguments(machine: Machine, frame: Frame): void {
  passArguments(machine, frame, ANY_ARGUMENTS);
}

/** Runs the body of the frame's function, and adds the `undefined` that falling off its end gives. */
export function runBody(machine: Machine, frame: Frame): void {
  const { frame: outer, word, position, stack } = machine;
  const closure = frame.closure!;
  const depth = stack.length;
  machine.frame = frame;
  machine.isReachable = true;
  frame.part = closure.part;
  frame.exits = null;
  if (closure.is(FunctionFlag.UnusualSuper)) machine.effect(Reason.Construct);
  machine.run(closure.position + FunctionField.Body, closure.position + closure.size);
  if (machine.isReachable) store(machine, frame.result!, undefined, false);
  if (stack.length !== depth) stack.length = depth;
  machine.frame = outer;
  machine.word = word;
  machine.position = position;
  machine.isReachable = true;
}

export function runShared(machine: Machine, frame: Frame): void {
  const { base, isShared, assumesNothing, isProbing, certainSince, isReachable } = machine;
  const shared = frame.shared!;
  const closure = frame.closure!;
  if (++shared.runs > FREE_RUNS && shared.runs * closure.size > CHEAP_OPERATIONS) {
    passUnknownArguments(machine, frame);
    shared.hasGivenUp = true;
    if (frame.self !== null) leak(machine, frame.self);
    if (frame.newTarget !== null) leak(machine, frame.newTarget);
  }
  shared.isStale = false;
  shared.isRunning = true;
  machine.base = frame;
  machine.isShared = true;
  machine.assumesNothing = shared.hasGivenUp;
  machine.isProbing = false;
  runBody(machine, frame);
  shared.isRunning = false;
  machine.base = base;
  machine.isShared = isShared;
  machine.assumesNothing = assumesNothing;
  machine.isProbing = isProbing;
  machine.certainSince = certainSince;
  machine.isReachable = isReachable;
}

/** Brings every shared frame up to date. Top-level code does this before each step, so it sees all they could do. */
export function runStaleFrames(machine: Machine): void {
  if (!machine.hasBacklog) return;
  const { staleFrames, escapedClosures } = machine;
  for (let next = 0, opened = 0; next < staleFrames.length || opened < escapedClosures.length;) {
    if (opened < escapedClosures.length) {
      const closure = escapedClosures[opened++];
      if (closure.sharedFrame === null && !passOver(machine, closure)) sharedFrameOf(machine, closure);
    } else if (staleFrames[next++].shared!.isStale) runShared(machine, staleFrames[next - 1]);
  }
  staleFrames.length = escapedClosures.length = 0;
  machine.hasBacklog = false;
}
