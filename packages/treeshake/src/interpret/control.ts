import { Operator, OptionalFlag, PartKind, partKind, Reason } from '@roll/analyse/model';
import { Fact } from '../facts.js';
import { join } from './cells.js';
import type { Machine } from './machine.js';
import { areIdentical } from './operators.js';
import { repeatedly, uncertainly } from './uncertainty.js';
import { isConstant, nullishness, opaque, Truth, truthOf, Type, typeOf, type Value } from './values.js';

/** The target of a `return`, which never lands inside the function. */
export const LEAVE_FUNCTION = 0;

/** Runs statements. They may jump away with values still on the stack, and end in a part of their own. */
function runBlock(machine: Machine, start: number, end: number): boolean {
  const { frame, stack } = machine;
  const { part } = frame;
  const depth = stack.length;
  machine.isReachable = true;
  machine.run(start, end);
  frame.part = part;
  if (stack.length !== depth) stack.length = depth;
  return machine.isReachable;
}

function evaluate(machine: Machine, start: number, end: number): Value {
  machine.run(start, end);
  return machine.stack.pop();
}

/** Records which ways the test of the current part can go. A test that the round before removed went one way. */
function observe(machine: Machine, truth: Truth): Fact {
  const mark = machine.partMark;
  const { previous } = machine.coverage;
  const before = previous === null ? 0 : previous.facts.parts[mark] & Fact.SawBoth;
  let outcomes: Fact = truth === Truth.Maybe ? Fact.SawBoth : truth === Truth.Yes ? Fact.SawTrue : Fact.SawFalse;
  if (before === Fact.SawTrue || before === Fact.SawFalse) outcomes = before;
  else if (previous !== null && previous.included[mark + 1] === 0) outcomes = Fact.SawBoth;
  machine.facts.parts[mark] |= outcomes;
  return outcomes;
}

export function runBranch(machine: Machine, start: number, alternate: number, end: number): void {
  const { frame, stack } = machine;
  const outcomes = observe(machine, truthOf(stack.pop()));
  if (partKind(frame.unit.parts, frame.part) === PartKind.If) {
    if (outcomes !== Fact.SawBoth) {
      return void (outcomes === Fact.SawTrue ? runBlock(machine, start, alternate) : runBlock(machine, alternate, end));
    }
    uncertainly(machine, () => {
      const completes = runBlock(machine, start, alternate);
      machine.isReachable = runBlock(machine, alternate, end) || completes;
    });
  } else if (outcomes === Fact.SawTrue) machine.run(start, alternate);
  else if (outcomes === Fact.SawFalse) machine.run(alternate, end);
  else {
    stack.push(
      uncertainly(machine, () => join(machine, evaluate(machine, start, alternate), evaluate(machine, alternate, end))),
    );
  }
}

export function runShortCircuit(
  machine: Machine,
  operator: Operator,
  start: number,
  end: number,
  hasPart: boolean,
): void {
  const { stack } = machine;
  const left = stack.pop();
  const goesOn =
    operator === Operator.Coalesce ? nullishness(left) : operator === Operator.And ? truthOf(left) : not(truthOf(left));
  const sure = goesOn === Truth.Maybe ? Fact.SawBoth : goesOn === Truth.Yes ? Fact.SawTrue : Fact.SawFalse;
  const outcomes = hasPart ? observe(machine, goesOn) : sure;
  if (outcomes === Fact.SawTrue) return machine.run(start, end);
  if (outcomes === Fact.SawFalse) return void stack.push(left);
  const right = uncertainly(machine, () => evaluate(machine, start, end));
  const result = join(machine, left, right);
  // `a && false` is falsy, and `a || 1` truthy, whatever `a` is.
  const stoppingTruth = operator === Operator.And ? Truth.No : Truth.Yes;
  const isDecided = operator !== Operator.Coalesce && truthOf(right) === stoppingTruth;
  stack.push(
    isDecided && !isConstant(result) && result.type !== Type.Object ? opaque(result.type, stoppingTruth) : result,
  );
}

/** Returns where to go on: inside the chain, if it surely continues. */
export function runOptional(machine: Machine, flags: OptionalFlag, start: number, end: number): number {
  const { stack } = machine;
  const tested = stack[stack.length - 1];
  const isNullish = nullishness(tested);
  if (isNullish === Truth.No) return start;
  if (isNullish === Truth.Maybe) {
    stack.push(
      join(
        machine,
        uncertainly(machine, () => evaluate(machine, start, end)),
        undefined,
      ),
    );
    return end;
  }
  stack.length -= flags & OptionalFlag.DropsReceiver ? 2 : 1;
  if (flags & OptionalFlag.LeavesReceiver) stack.push(undefined);
  stack.push(undefined);
  return end;
}

export function runDefault(machine: Machine, start: number, end: number): void {
  const { stack } = machine;
  const value = stack.pop();
  const type = typeOf(value);
  if (value === undefined) machine.run(start, end);
  else if (type !== Type.Plain && type !== Type.Primitive && type !== Type.Any) stack.push(value);
  else
    stack.push(
      join(
        machine,
        value,
        uncertainly(machine, () => evaluate(machine, start, end)),
      ),
    );
}

export function runMaybe(machine: Machine, start: number, end: number): void {
  uncertainly(machine, () => runBlock(machine, start, end));
  machine.isReachable = true;
}

export function runLoop(machine: Machine, start: number, end: number): void {
  const { frame, certainSince, word } = machine;
  const exits = frame.exits?.length ?? 0;
  repeat(machine, start, end);
  machine.word = word;
  if ((frame.exits?.length ?? 0) === exits) machine.effect(Reason.EndlessLoop);
  machine.isReachable = false;
  land(machine, frame.part, exits, certainSince);
}

/** Runs a block until nothing that is older than it changes, so that the order inside it no longer matters. */
export function repeat(machine: Machine, start: number, end: number): void {
  if (machine.frame.depth === 0) machine.facts.entered.push(machine.partMark);
  repeatedly(machine, () => void runBlock(machine, start, end), end - start);
}

/** `table` is where the ends of the tests are listed, and after them those of the bodies. */
export function runSwitch(machine: Machine, count: number, table: number): void {
  const { frame, certainSince } = machine;
  const { operations } = frame.unit;
  const exits = frame.exits?.length ?? 0;
  const { entered, isSure, mayMiss } = matchCases(machine, machine.stack.pop(), count, table);
  let fallsThrough = false;
  for (let index = 0; index < count; index++) {
    if (!isSure) machine.certainSince = machine.clock;
    const end = table + count + index;
    if (fallsThrough || entered[index]) fallsThrough = runBlock(machine, operations[end - 1], operations[end]);
  }
  machine.isReachable = fallsThrough || mayMiss;
  machine.certainSince = certainSince;
  land(machine, frame.part, exits, certainSince);
}

function matchCases(
  machine: Machine,
  value: Value,
  count: number,
  table: number,
): { entered: boolean[]; isSure: boolean; mayMiss: boolean } {
  const { operations } = machine.frame.unit;
  const entered: boolean[] = [];
  let fallback = -1;
  let isSure = true;
  for (let index = 0, start = table + count * 2; index < count; start = operations[table + index++]) {
    if (start === operations[table + index]) {
      fallback = index;
      continue;
    }
    const matches = areIdentical(value, evaluate(machine, start, operations[table + index]));
    entered[index] = matches !== false;
    if (matches === true) return { entered, isSure, mayMiss: false };
    if (matches === false) continue;
    isSure = false;
    machine.certainSince = machine.clock;
  }
  if (fallback >= 0) entered[fallback] = true;
  return { entered, isSure, mayMiss: fallback < 0 };
}

export function exitUnless(machine: Machine, test: Value): void {
  const truth = truthOf(test);
  if (truth === Truth.Yes) return;
  (machine.frame.exits ??= []).push(machine.frame.part);
  machine.isReachable = truth === Truth.Maybe;
}

export function runTarget(machine: Machine, target: number, start: number, end: number): void {
  const { frame, certainSince } = machine;
  const exits = frame.exits?.length ?? 0;
  runBlock(machine, start, end);
  land(machine, target, exits, certainSince);
}

/** A jump stays if its target does, and a `return` if its function does. */
export function jump(machine: Machine, target: number): void {
  const { frame, facts } = machine;
  const { firstPart } = frame.unit;
  if (target === LEAVE_FUNCTION) machine.keepInFunction();
  else facts.edges.push(firstPart + (target < 0 ? ~target : target), -1, machine.partMark);
  (frame.exits ??= []).push(target);
  machine.isReachable = false;
}

export function runTry(machine: Machine, start: number, handler: number, finaliser: number, end: number): void {
  uncertainly(machine, () => {
    const { isProbing, risks } = machine;
    machine.isProbing = machine.options.tryCatchDeoptimization;
    let completes = runBlock(machine, start, handler);
    machine.isProbing = isProbing;
    machine.certainSince = machine.clock;
    if (handler < finaliser && machine.risks > risks) completes = runBlock(machine, handler, finaliser) || completes;
    machine.isReachable = runBlock(machine, finaliser, end) && completes;
  });
}

function land(machine: Machine, target: number, before: number, certainSince: number): void {
  const { exits } = machine.frame;
  if (exits === null) return;
  let open = before;
  for (let index = before; index < exits.length; index++) {
    if (exits[index] === target) machine.isReachable = true;
    else exits[open++] = exits[index];
  }
  if (open < exits.length) exits.length = open;
  machine.certainSince = open === before ? certainSince : machine.clock;
}

function not(truth: Truth): Truth {
  return truth === Truth.Maybe ? truth : truth === Truth.Yes ? Truth.No : Truth.Yes;
}
