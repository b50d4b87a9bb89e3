import { Op, OpWord, partStart, Reason } from '@roll/analyse/model';
import * as accesses from './accesses.js';
import { load } from './cells.js';
import { createClass, finishClass } from './classes.js';
import * as control from './control.js';
import { copyProperties, definePrototype } from './defining.js';
import { type ClassObject, type HeapObject, ObjectKind } from './heap.js';
import { elementOf, enumerate, iterate, orUnknown } from './iteration.js';
import type { Machine } from './machine.js';
import { awaitValue, importModule } from './namespaces.js';
import { createArray, createObject, createVagueArray } from './objects.js';
import { toPlain, toPrimitive } from './operators.js';
import { trusting } from './uncertainty.js';
import { NUMBER, UNKNOWN, UNSET } from './values.js';
import { assign, cellOf, checkDeadZone, exposeToEval, readVariable } from './variables.js';
import { deleteKeyed, giveUp } from './writing.js';

/** Kept apart so that the common operations make a small loop. Returns where to go on. */
export function runRareOperation(machine: Machine, op: Op, at: number): number {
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
