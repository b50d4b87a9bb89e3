import {
  FunctionField,
  Literal,
  Op,
  OpWord,
  PartField,
  PartFlag,
  PartKind,
  partKind,
  partStart,
  type PartTable,
  Reason,
} from '@roll/analyse/model';
import { Fact } from '../facts.js';
import { abandonPart, DEEPEST_BLOCK } from './abandon.js';
import * as accesses from './accesses.js';
import { runCallSite } from './call-sites.js';
import { returnValue, trusting } from './calls.js';
import { load } from './cells.js';
import { createClass, finishClass } from './classes.js';
import * as control from './control.js';
import { copyProperties, definePrototype } from './defining.js';
import { type ClassObject, type HeapObject, ObjectKind } from './heap.js';
import { elementOf, enumerate, iterate, orUnknown } from './iteration.js';
import type { Machine } from './machine.js';
import type { PurePath } from './manual-pure.js';
import { awaitValue, importModule } from './namespaces.js';
import { createArray, createObject, createVagueArray } from './objects.js';
import { applyBinary, applyUnary, toPlain, toPrimitive } from './operators.js';
import { argumentAt, runStaleFrames } from './shared-frames.js';
import { BIGINT, NONEMPTY_STRING, NUMBER, UNKNOWN, UNSET, type Value } from './values.js';
import { assign, cellOf, checkDeadZone, exposeToEval, initialise, readVariable } from './variables.js';
import { deleteKeyed, giveUp, setKeyed } from './writing.js';

const LITERALS: Readonly<Record<Literal, Value>> = [undefined, null, true, false, NONEMPTY_STRING, BIGINT, UNKNOWN];

/** Runs the operations of the current frame from `start`, until `end` or until control leaves. */
export function runOperations(machine: Machine, start: number, end: number, purePaths: PurePath | null): void {
  const { frame, stack, isShared } = machine;
  const { operations, parts, strings, firstPart } = frame.unit;
  const facts = machine.facts.parts;
  const included = machine.coverage.previous?.included;
  let at = start;
  machine.nesting++;
  while (at < end && machine.isReachable) {
    if (!isShared && machine.hasBacklog) runStaleFrames(machine);
    machine.position = at;
    const word = (machine.word = operations[at++]);
    const op: Op = word & OpWord.Mask;
    switch (op) {
      case Op.Enter: {
        const part = word >>> OpWord.Bits;
        const isGone = included !== undefined && included[firstPart + part] === 0;
        if (isGone || (machine.nesting > DEEPEST_BLOCK && canBeAbandoned(parts, part))) {
          if (!isGone) {
            frame.part = part;
            abandonPart(machine);
          }
          if (givesValue(parts, part)) stack.push(UNKNOWN);
          at = parts[part * PartField.Size + PartField.OperationsEnd];
          break;
        }
        frame.part = part;
        facts[firstPart + part] |= Fact.Reached;
        if (parts[part * PartField.Size + PartField.Flags] & PartFlag.InTry) noteFeatureTest(machine);
        break;
      }
      case Op.Resume:
        frame.part = word >>> OpWord.Bits;
        break;
      case Op.Literal:
        stack.push(LITERALS[(word >>> OpWord.Bits) as Literal]);
        break;
      case Op.Integer:
        stack.push(word >>> OpWord.Bits);
        break;
      case Op.Number:
        stack.push(Number(strings[word >>> OpWord.Bits]));
        break;
      case Op.String:
        stack.push(strings[word >>> OpWord.Bits]);
        break;
      case Op.This:
        stack.push(accesses.readThis(machine));
        break;
      case Op.Pop:
        stack.pop();
        break;
      case Op.Dup:
        stack.push(stack[stack.length - 1]);
        break;
      case Op.Read:
        stack.push(readVariable(machine, cellOf(machine, frame, operations[at++])));
        break;
      case Op.ReadTopLevel:
        stack.push(accesses.readTopLevel(machine, operations[at++], purePaths));
        break;
      case Op.ReadGlobal:
      case Op.ProbeGlobal:
        stack.push(accesses.readFreeName(machine, strings[operations[at++]], op === Op.ReadGlobal, purePaths));
        break;
      case Op.Initialise:
        initialise(machine, operations[at++], stack.pop());
        break;
      case Op.Assign:
        assign(machine, operations[at++], stack.pop());
        break;
      case Op.Get:
        stack.push(accesses.readMember(machine, stack.pop(), strings[operations[at++]]));
        break;
      case Op.Method:
        accesses.readMethod(machine, stack.pop(), strings[operations[at++]]);
        break;
      case Op.GetKey: {
        const key = stack.pop();
        stack.push(accesses.readMember(machine, stack.pop(), key));
        break;
      }
      case Op.Set: {
        const value = stack.pop();
        const key = toPrimitive(machine, stack.pop());
        setKeyed(machine, stack.pop(), key, value);
        stack.push(value);
        break;
      }
      case Op.Define: {
        const value = stack.pop();
        const key = stack.pop();
        accesses.define(machine, stack[stack.length - 1] as HeapObject, key, value, operations[at++]);
        break;
      }
      case Op.Function:
      case Op.HoistedFunction:
        if (op === Op.Function) stack.push(accesses.createClosure(machine, at - 1));
        at = parts[operations[at - 1 + FunctionField.Part] * PartField.Size + PartField.OperationsEnd];
        break;
      case Op.Argument:
        stack.push(argumentAt(frame.args, word >>> OpWord.Bits));
        break;
      case Op.Call:
      case Op.New:
      case Op.SuperCall:
        stack.push(runCallSite(machine, op, operations[at], operations[at + 1]));
        at += 2;
        break;
      case Op.Unary:
        stack.push(applyUnary(machine, operations[at++], stack.pop()));
        break;
      case Op.Binary: {
        const right = stack.pop();
        stack.push(applyBinary(machine, operations[at++], stack.pop(), right));
        break;
      }
      case Op.Branch:
        control.runBranch(machine, at + 2, operations[at], operations[at + 1]);
        at = operations[at + 1];
        break;
      case Op.ShortCircuit:
      case Op.LogicalAssign:
        control.runShortCircuit(machine, word >>> OpWord.Bits, at + 1, operations[at], op === Op.ShortCircuit);
        at = operations[at];
        break;
      case Op.Return:
        returnValue(machine, stack.pop());
        control.jump(machine, control.LEAVE_FUNCTION);
        break;
      default:
        at = runRareOperation(machine, op, at);
    }
  }
  machine.nesting--;
}

/** Kept apart so that the common operations make a small loop. Returns where to go on. */
function runRareOperation(machine: Machine, op: Op, at: number): number {
  const { frame, stack, word } = machine;
  const { operations, strings } = frame.unit;
  const operand = operations[at];
  switch (op) {
    case Op.RegExp:
      stack.push(createObject(machine, ObjectKind.Exotic, machine.builtin('RegExp.prototype')));
      return at;
    case Op.NewTarget:
      stack.push(frame.owner.newTarget === null ? undefined : load(machine, frame.owner.newTarget));
      return at;
    case Op.Callee:
      stack.push(frame.closure);
      return at;
    case Op.DupPair:
      stack.push(stack[stack.length - 2], stack[stack.length - 1]);
      return at;
    case Op.Rotate:
      stack.push(stack.splice(-3, 1)[0]);
      return at;
    case Op.Leak:
      machine.escape(stack.pop());
      return at;
    case Op.Effect:
      machine.effect(operand);
      return at + 1;
    case Op.ReadEarly:
    case Op.AssignEarly:
      checkDeadZone(machine, cellOf(machine, frame, operand));
      if (op === Op.AssignEarly) assign(machine, operand, stack.pop());
      else stack.push(readVariable(machine, cellOf(machine, frame, operand)));
      return at + 1;
    case Op.AssignGlobal:
      machine.assignedGlobals.add(strings[operand]);
      giveUp(machine, Reason.AssignGlobal, stack.pop());
      return at + 1;
    case Op.MethodKey: {
      const key = stack.pop();
      accesses.readMethod(machine, stack.pop(), key);
      return at;
    }
    case Op.GetSuper:
      stack.push(accesses.readSuper(machine, stack.pop()));
      return at;
    case Op.Delete: {
      const key = toPrimitive(machine, stack.pop());
      deleteKeyed(machine, stack.pop(), key);
      stack.push(true);
      return at;
    }
    case Op.RequireObject:
      accesses.requireObject(machine, stack[stack.length - 1]);
      return at;
    case Op.Iterate:
      stack.push(iterate(machine, stack.pop()));
      return at;
    case Op.AnyElement:
      stack.push(orUnknown(elementOf(machine, stack.pop())));
      return at;
    case Op.CopyElements:
      stack.push(createVagueArray(machine, elementOf(machine, stack.pop())));
      return at;
    case Op.AnyKey:
      stack.push(enumerate(machine, stack.pop()));
      return at;
    case Op.Object:
    case Op.CopyRest: {
      const object = createObject(machine, ObjectKind.Plain, machine.objectPrototype);
      if (op === Op.CopyRest) copyProperties(machine, object, stack.pop(), false);
      stack.push(object);
      return at;
    }
    case Op.SetPrototype:
    case Op.CopyProperties:
    case Op.Element: {
      const value = stack.pop();
      const object = stack[stack.length - 1] as HeapObject;
      if (op === Op.SetPrototype) definePrototype(machine, object, value);
      else if (op === Op.CopyProperties) copyProperties(machine, object, value, true);
      else accesses.defineElement(machine, object, operand, value);
      return op === Op.Element ? at + 1 : at;
    }
    case Op.Array:
      stack.push(createArray(machine, operand < 0 ? NUMBER : operand));
      return at + 1;
    case Op.Class:
    case Op.DerivedClass: {
      const heritage = stack.pop();
      stack.push(createClass(machine, op === Op.Class ? UNSET : heritage, operand));
      return at + 1;
    }
    case Op.FinishClass:
      finishClass(machine, stack[stack.length - 1] as ClassObject);
      return at;
    case Op.RestArguments:
      stack.push(accesses.restArguments(machine, word >>> OpWord.Bits));
      return at;
    case Op.Import:
      toPlain(machine, stack.pop());
      stack.push(importModule(machine, operand));
      return at + 1;
    case Op.Eval:
      exposeToEval(machine, partStart(frame.unit.parts, frame.part));
      return at;
    case Op.Await:
      stack.push(awaitValue(machine, stack.pop()));
      return at;
    case Op.Yield:
      machine.escape(stack.pop());
      machine.keepInFunction();
      machine.risks++;
      stack.push(UNKNOWN);
      return at;
    default:
      return runControlOperation(machine, op, at);
  }
}

function runControlOperation(machine: Machine, op: Op, at: number): number {
  const { operations } = machine.frame.unit;
  const operand = operations[at];
  switch (op) {
    case Op.Trust:
      if (!machine.options.annotations) return at + 1;
      trusting(machine, () => void machine.run(at + 1, operand));
      return operand;
    case Op.Optional:
      return control.runOptional(machine, machine.word >>> OpWord.Bits, at + 1, operand);
    case Op.Default:
      control.runDefault(machine, at + 1, operand);
      return operand;
    case Op.Maybe:
      control.runMaybe(machine, at + 1, operand);
      return operand;
    case Op.Loop:
      control.runLoop(machine, at + 1, operand);
      return operand;
    case Op.Unordered:
      control.repeat(machine, at + 1, operand);
      return operand;
    case Op.Switch:
      control.runSwitch(machine, machine.word >>> OpWord.Bits, at + 1);
      return operand;
    case Op.ExitUnless:
      control.exitUnless(machine, machine.stack.pop());
      return at;
    case Op.Target:
      control.runTarget(machine, operand, at + 2, operations[at + 1]);
      return operations[at + 1];
    case Op.Jump:
      control.jump(machine, operand);
      return at + 1;
    case Op.Try:
      control.runTry(machine, at + 3, operand, operations[at + 1], operations[at + 2]);
      return operations[at + 2];
    default:
      giveUp(machine, Reason.Throw, machine.stack.pop());
      machine.isReachable = false;
      return at;
  }
}

/** Statements and operands. Other parts work on what their parent has put on the stack. */
function canBeAbandoned(parts: PartTable, part: number): boolean {
  const kind = partKind(parts, part);
  return kind === PartKind.If || kind === PartKind.Operand || (kind >= PartKind.Statement && kind <= PartKind.Label);
}

function givesValue(parts: PartTable, part: number): boolean {
  const kind = partKind(parts, part);
  return kind === PartKind.Assignment || (kind >= PartKind.Conditional && kind <= PartKind.Argument);
}

/** Code directly in a `try` block may be there to find out whether the engine can run it. */
function noteFeatureTest(machine: Machine): void {
  if (!machine.options.tryCatchDeoptimization) return;
  const { unit, part } = machine.frame;
  machine.word = partStart(unit.parts, part) << OpWord.Bits;
  machine.keepInFunction();
  machine.risks++;
  if (machine.frame.depth === 0) machine.effect(Reason.FeatureTest);
}
