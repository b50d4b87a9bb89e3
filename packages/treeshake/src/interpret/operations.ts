import {
  FunctionField,
  Literal,
  Op,
  OpWord,
  PartField,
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
import { returnValue } from './calls.js';
import * as control from './control.js';
import { type HeapObject } from './heap.js';
import type { Machine } from './machine.js';
import type { PurePath } from './manual-pure.js';
import { applyBinary, applyUnary, toPrimitive } from './operators.js';
import { runRareOperation } from './rare-operations.js';
import { argumentAt, runStaleFrames } from './shared-frames.js';
import { BIGINT, NONEMPTY_STRING, UNKNOWN, type Value } from './values.js';
import { assign, cellOf, initialise, readVariable } from './variables.js';
import { setKeyed } from './writing.js';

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
        break;
      }
      case Op.InTry:
        noteFeatureTest(machine);
        break;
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
