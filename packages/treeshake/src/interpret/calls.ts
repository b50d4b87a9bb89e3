import { FunctionFlag, Reason } from '@roll/analyse/model';
import { load, store } from './cells.js';
import { ANY_ARGUMENTS, type Closure, type Frame, isClosure, MANY, NO_ARGUMENTS } from './heap.js';
import type { Machine } from './machine.js';
import {
  createFrame,
  parameterCount,
  passArguments,
  runBody,
  runShared,
  runStaleFrames,
  sharedFrameOf,
} from './shared-frames.js';
import { getProperty } from './reading.js';
import { isPrimitive, UNKNOWN, UNSET, type Value } from './values.js';

/** Blocks and calls nest no deeper than this on the real stack, beyond what the source itself nests. */
const DEEPEST_NESTING = 200;
/** After its first call, a function is followed call by call for this many operations. */
const OPERATIONS_PER_FUNCTION = 250_000;
/** Once the fuel is spent, only this many instances of a class are told apart. */
const FEW_INSTANCES = 4;
const SMALL_FUNCTION = 100;

export function isSmallFunction(size: number): boolean {
  return size <= SMALL_FUNCTION;
}

export function callUnknown(
  machine: Machine,
  callee: Value,
  receiver: Value,
  args: readonly Value[],
  reason: Reason,
): Value {
  machine.escape(callee);
  machine.escape(receiver);
  for (const argument of args) machine.escape(argument);
  machine.effect(reason);
  return UNKNOWN;
}

/** Runs a function of the program. `newTarget` is `undefined` for a plain call. */
export function invoke(
  machine: Machine,
  closure: Closure,
  receiver: Value,
  args: readonly Value[],
  newTarget: Value,
): Value {
  if (closure.is(FunctionFlag.UsesArguments)) for (const argument of args) machine.escape(argument);
  if (!mayFollow(machine, closure)) {
    // Once the budget is spent, only small functions are still worth a frame for the sake of their callers.
    const isTooCostly = machine.sharedFuel < 0 && closure.sharedFrame === null && !isSmallFunction(closure.size);
    if (!isTooCostly) return invokeShared(machine, closure, receiver, args, newTarget);
    machine.escape(newTarget);
    return callUnknown(machine, closure, receiver, args, Reason.Call);
  }
  runStaleFrames(machine);
  const { certainSince, isProbing } = machine;
  // A callback may be a test that was handed to a helper. A declared function is ordinary code.
  machine.isProbing &&= closure.birth !== closure.scope.birth;
  const frame = createFrame(closure, machine.tick(), machine.rootMark);
  frame.caller = machine.frame;
  frame.args = args;
  passReceiver(machine, frame, receiver, newTarget);
  runBody(machine, frame);
  machine.certainSince = certainSince;
  machine.isProbing = isProbing;
  frame.caller = null;
  return resultOf(machine, frame, frame.result!.value === UNSET ? UNKNOWN : frame.result!.value);
}

/** Adds a call to those that a function's shared frame stands for. */
export function invokeShared(
  machine: Machine,
  closure: Closure,
  receiver: Value,
  args: readonly Value[],
  newTarget: Value,
): Value {
  const frame = sharedFrameOf(machine, closure);
  const shared = frame.shared!;
  passArguments(machine, frame, args);
  if (closure.is(FunctionFlag.HasRest)) {
    for (let index = parameterCount(closure); index < args.length; index++) machine.escape(args[index]);
  }
  passReceiver(machine, frame, receiver, newTarget);
  if (!machine.isShared) runStaleFrames(machine);
  else if (shared.isStale && !shared.isRunning && machine.nesting < DEEPEST_NESTING) runShared(machine, frame);

  machine.noteOrderMatters();
  machine.risks++;
  if (shared.effect !== null) machine.effect(Reason.Call, shared.effect);
  else for (const target of machine.changers(MANY, null, [])) machine.facts.edges.push(shared.node, -1, target);
  if (!closure.is(FunctionFlag.Async | FunctionFlag.Generator))
    return resultOf(machine, frame, load(machine, frame.result!));
  // A generator's object leads back to its function, through `prototype`.
  if (closure.is(FunctionFlag.Generator)) machine.escape(closure);
  return UNKNOWN;
}

export function returnValue(machine: Machine, value: Value): void {
  const { frame } = machine;
  const closure = frame.closure!;
  if (closure.is(FunctionFlag.Async | FunctionFlag.Generator)) {
    if (closure.is(FunctionFlag.Async)) resolvePromise(machine, value);
    machine.escape(value);
  } else if (closure.is(FunctionFlag.DerivedConstructor)) machine.effect(Reason.Construct);
  store(machine, frame.result!, value, false);
}

/** A promise that is resolved with an object calls its `then`, if it has one. */
function resolvePromise(machine: Machine, value: Value): void {
  if (isPrimitive(value)) return;
  const then = getProperty(machine, value, 'then');
  if (isClosure(then)) invoke(machine, then, value, [UNKNOWN, UNKNOWN], undefined);
  else if (!isPrimitive(then)) callUnknown(machine, then, value, NO_ARGUMENTS, Reason.Await);
}

/** An annotated call in code that nothing needs is not followed, so that what it would leak is not held against anyone. */
export function skipsTrustedCall(machine: Machine): boolean {
  const { followed } = machine.coverage;
  if (followed === null || machine.isShared || followed[machine.rootMark] !== 0) return false;
  machine.facts.skippedCalls.push(machine.rootMark);
  machine.risks++;
  return true;
}

/** After a spread, nobody knows which value goes where. */
export function blurArguments(machine: Machine, args: readonly Value[]): readonly Value[] {
  for (const argument of args) machine.escape(argument);
  return ANY_ARGUMENTS;
}

function mayFollow(machine: Machine, closure: Closure): boolean {
  if (machine.isShared || machine.assumesNothing || machine.nesting > DEEPEST_NESTING) return false;
  if (closure.is(FunctionFlag.Async | FunctionFlag.Generator)) return false;
  let activeCalls = 0;
  for (let frame: Frame | null = machine.frame; frame !== null; frame = frame.caller) {
    if (frame.closure?.site === closure.site && ++activeCalls > 2) return false;
  }
  const { size } = closure;
  const spent = machine.spentOn.get(closure.site);
  // What top-level code calls directly is often a factory, whose result is worth knowing however large the program.
  const mayBeFactory = machine.frame.caller === null && (closure.constructs === null || spent! < size * FEW_INSTANCES);
  const lacksFuel = machine.fuel < size && !mayBeFactory;
  if (spent !== undefined && (spent + size > OPERATIONS_PER_FUNCTION || lacksFuel)) return false;
  machine.spentOn.set(closure.site, spent === undefined ? 0 : spent + size);
  if (spent === undefined) machine.facts.entered.push(closure.site);
  else machine.fuel -= size;
  return true;
}

function passReceiver(machine: Machine, frame: Frame, receiver: Value, newTarget: Value): void {
  if (frame.self !== null && receiver !== UNSET) store(machine, frame.self, receiver, false);
  if (frame.newTarget !== null) store(machine, frame.newTarget, newTarget, false);
}

/** A derived constructor gives the `this` that `super()` made, unless it returns something else. */
function resultOf(machine: Machine, frame: Frame, returned: Value): Value {
  if (!frame.closure!.is(FunctionFlag.DerivedConstructor)) return returned;
  const self = load(machine, frame.self!);
  if (returned === undefined) return self;
  machine.escape(self);
  machine.escape(returned);
  return UNKNOWN;
}
