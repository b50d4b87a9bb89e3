import { CallFlag, FunctionField, FunctionFlag, nextPart, Op, Reason, Shift } from '@roll/analyse/model';
import { callBuiltin, constructBuiltin } from './builtins/index.js';
import { blurArguments, callUnknown, invoke, skipsTrustedCall } from './calls.js';
import { callSuper, construct } from './classes.js';
import { isBuiltin, isClosure, NO_ARGUMENTS } from './heap.js';
import type { Machine } from './machine.js';
import { callPath, PurePath } from './manual-pure.js';
import { trusting } from './uncertainty.js';
import { UNKNOWN, UNSET, type Value } from './values.js';

export function call(machine: Machine, callee: Value, receiver: Value, args: readonly Value[]): Value {
  if (isClosure(callee)) return invoke(machine, callee, receiver, args, undefined);
  const result = isBuiltin(callee) ? callBuiltin(machine, callee, receiver, args) : UNSET;
  return result === UNSET ? callUnknown(machine, callee, receiver, args, Reason.Call) : result;
}

/** Runs a `Call`, `New` or `SuperCall`. */
export function runCallSite(machine: Machine, op: Op, count: number, flags: number): Value {
  const { stack, options } = machine;
  let args = count === 0 ? NO_ARGUMENTS : popArguments(stack, count);
  const callee = op === Op.SuperCall ? undefined : stack.pop();
  const receiver = flags & CallFlag.Receiver ? stack.pop() : undefined;
  if (flags & CallFlag.ArgumentParts) requireArguments(machine, callee, flags >>> Shift.ArgumentPart, count);
  if (callee === UNKNOWN && (flags & CallFlag.Annotated) === 0) {
    return callUnknown(machine, callee, receiver, args, op === Op.Call ? Reason.Call : Reason.Construct);
  }
  if (callee instanceof PurePath && callee.isPure) return callPath(machine, callee, args);

  const isAnnotated =
    (flags & CallFlag.Annotated) !== 0 || (isClosure(callee) && callee.is(FunctionFlag.NoSideEffects));
  const isTrusted = isAnnotated && options.annotations;
  if ((isTrusted || machine.frame.trustedPart >= 0) && skipsTrustedCall(machine)) return UNKNOWN;
  if (flags & CallFlag.Spread) args = blurArguments(machine, args);
  if (!isTrusted) return apply(machine, op, callee, receiver, args);
  return trusting(machine, () => apply(machine, op, callee, receiver, args));
}

function popArguments(stack: Value[], count: number): readonly Value[] {
  const args = new Array<Value>(count);
  for (let index = count - 1; index >= 0; index--) args[index] = stack.pop();
  return args;
}

function apply(machine: Machine, op: Op, callee: Value, receiver: Value, args: readonly Value[]): Value {
  if (op === Op.Call) return call(machine, callee, receiver, args);
  return op === Op.New
    ? construct(machine, callee, args, callee, constructBuiltin)
    : callSuper(machine, args, constructBuiltin);
}

/** Arguments that the callee never looks at stay only for their effects. */
function requireArguments(machine: Machine, callee: Value, first: number, count: number): void {
  const { parts, firstPart } = machine.frame.unit;
  if (isClosure(callee) && !callee.is(FunctionFlag.UsesArguments | FunctionFlag.HasRest)) {
    count = Math.min(count, callee.scope.unit.operations[callee.position + FunctionField.UsedParameters]);
  }
  for (let part = first; count > 0; count--, part = nextPart(parts, part)) machine.facts.require(firstPart + part);
}
