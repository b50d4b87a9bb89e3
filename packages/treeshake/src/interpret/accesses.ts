import { bindingName, Definition, Reason, ReferenceField } from '@roll/analyse/model';
import { readGlobal } from './builtins/index.js';
import { leak, load } from './cells.js';
import { defineClassMember, parentOf } from './classes.js';
import { defineMember } from './defining.js';
import {
  ANY_ARGUMENTS,
  type Cell,
  type ClassObject,
  Closure,
  type HeapObject,
  isObject,
  type ModuleObject,
  ObjectFlag,
  ObjectKind,
  PropertyFlag,
} from './heap.js';
import type { Machine } from './machine.js';
import { memberOfPath, PurePath } from './manual-pure.js';
import { receiverOf } from './namespaces.js';
import { addProperty, widenRest, createExactArray, createVagueArray, putValue } from './objects.js';
import { toPrimitive } from './operators.js';
import { getKeyed, getProperty, keyOf, readUnknown } from './reading.js';
import { nullishness, Truth, Type, typeOf, UNKNOWN, UNSET, type Value } from './values.js';
import { cellOf, readVariable } from './variables.js';

export function readTopLevel(machine: Machine, reference: number, purePaths: PurePath | null): Value {
  const { unit } = machine.frame;
  const binding = unit.references[reference * ReferenceField.Size + ReferenceField.Binding];
  const cell = unit.frame.cells[binding] ?? cellOf(machine, unit.frame, binding);
  if (!machine.isShared && isCycleState(machine, cell)) machine.noteOrderMatters();
  const path = purePaths?.children.get(bindingName(unit.module.summary, binding));
  if (path === undefined) return readVariable(machine, cell);
  leak(machine, cell);
  return path;
}

/** Within a cycle, only the order of the modules puts a declaration before its use. Functions are hoisted. */
function isCycleState({ base }: Machine, { frame, value }: Cell): boolean {
  const { cycle } = base.unit.module;
  const isHoisted = isObject(value) && value.birth === frame.birth;
  return cycle >= 0 && frame.unit !== base.unit && frame.unit.module.cycle === cycle && !isHoisted;
}

export function readFreeName(machine: Machine, name: string, mayThrow: boolean, purePaths: PurePath | null): Value {
  return purePaths?.children.get(name) ?? readGlobal(machine, name, mayThrow);
}

export function readThis(machine: Machine): Value {
  const { self } = machine.frame.owner;
  if (self === null) return machine.options.hasContext ? UNKNOWN : undefined;
  // Before `super()`, and in any function made there, `this` is in a dead zone.
  if (
    self.value === UNSET ||
    (machine.frame !== machine.frame.owner && machine.frame.owner.closure!.constructs?.isDerived)
  ) {
    machine.effect(Reason.DeadZone);
  }
  return load(machine, self);
}

export function readMember(machine: Machine, object: Value, keyValue: Value): Value {
  if (object === UNKNOWN && typeof keyValue === 'string') return readUnknown(machine, undefined);
  if (machine.options.propertyReadSideEffects === 'always') machine.effect(Reason.Get);
  const key = typeof keyValue === 'string' ? keyValue : toPrimitive(machine, keyValue);
  const pure = object instanceof PurePath ? memberOfPath(object, keyOf(key)) : null;
  if (pure !== null) return pure;
  return typeof key === 'string' ? getProperty(machine, object, key) : getKeyed(machine, object, key);
}

/** Leaves the receiver and the callee on the stack. */
export function readMethod(machine: Machine, object: Value, key: Value): void {
  const callee = readMember(machine, object, key);
  const known = object !== UNKNOWN && isObject(object) && object.kind >= ObjectKind.Namespace ? keyOf(key) : null;
  machine.stack.push(known === null ? object : receiverOf(machine, object as ModuleObject, known, callee), callee);
}

export function readSuper(machine: Machine, key: Value): Value {
  const home = machine.frame.owner.closure?.home;
  const self = readThis(machine);
  return getKeyed(machine, home ? parentOf(machine, home) : UNKNOWN, toPrimitive(machine, key), self);
}

export function requireObject(machine: Machine, value: Value): void {
  if (nullishness(value) === Truth.No || isObject(value) || value instanceof PurePath) return;
  if (machine.options.propertyReadSideEffects !== false || typeOf(value) <= Type.Null) machine.effect(Reason.Get);
}

export function define(machine: Machine, object: HeapObject, key: Value, value: Value, definition: number): void {
  if (definition & Definition.InClass) defineClassMember(machine, object as ClassObject, key, value, definition);
  else defineMember(machine, object, key, value, definition, PropertyFlag.Ordinary);
}

/** Fills in an array literal. */
export function defineElement(machine: Machine, array: HeapObject, index: number, value: Value): void {
  if (index < 0) return widenRest(machine, array, value);
  const key = String(index);
  if (array.properties!.has(key) || array.has(ObjectFlag.Escaped)) putValue(machine, array, key, value, false);
  else addProperty(array, key, value, PropertyFlag.Ordinary);
}

export function restArguments(machine: Machine, first: number): Value {
  const { args, shared } = machine.frame;
  const isKnown = shared === null && args !== ANY_ARGUMENTS;
  return isKnown ? createExactArray(machine, args.slice(first)) : createVagueArray(machine, UNKNOWN);
}

export function createClosure(machine: Machine, position: number): Value {
  const { frame, functionPrototype } = machine;
  return (
    machine.recall() ??
    machine.remember(new Closure(frame, position, functionPrototype, machine.tick(), machine.rootMark))
  );
}
