import { Definition, FunctionFlag, Reason } from '@roll/analyse/model';
import { callUnknown, invoke } from './calls.js';
import { load, store } from './cells.js';
import { defineField, defineMember } from './defining.js';
import {
  ClassObject,
  type Closure,
  type Field,
  HeapObject,
  isBuiltin,
  isClass,
  isClosure,
  isObject,
  MANY,
  NO_ARGUMENTS,
  ObjectFlag,
  ObjectKind,
  PropertyFlag,
} from './heap.js';
import type { Machine } from './machine.js';
import { addProperty, hasPrototypeProperty, inspect, isCertainOn, ownProperty, setPrototype } from './objects.js';
import { getProperty, keyOf } from './reading.js';
import { isPrimitive, UNKNOWN, UNSET, type Value } from './values.js';
import { giveUp } from './writing.js';

/** Makes an instance of a built-in class. `UNSET` means that it is not one, or that the call is not understood. */
export type BuiltinConstructor = (machine: Machine, callee: HeapObject, args: readonly Value[]) => Value;

/** `heritage` is `UNSET` for a base class. `named` is the binding that gives the class its name, or -1. */
export function createClass(machine: Machine, heritage: Value, named: number): ClassObject {
  const parent = heritage === UNSET || heritage === null ? machine.functionPrototype : heritage;
  const inherited = heritage === UNSET ? machine.objectPrototype : inheritedPrototype(machine, heritage);
  let object = machine.recall() as ClassObject | undefined;
  if (object === undefined) {
    const { frame, partMark, rootMark } = machine;
    object = machine.remember(new ClassObject(ObjectKind.Class, parent, frame, machine.tick(), partMark, rootMark));
    object.isDerived = heritage !== UNSET;
    object.named = named < 0 ? -1 : frame.unit.firstBinding + named;
    object.instancePrototype = machine.allocate(ObjectKind.Plain, inherited);
    addProperty(object, 'prototype', object.instancePrototype, 0);
    addProperty(object.instancePrototype, 'constructor', object, PropertyFlag.Hidden);
  } else {
    setPrototype(machine, object, parent, false);
    setPrototype(machine, object.instancePrototype, inherited, false);
    object.staticFields = [];
  }
  return object;
}

export function defineClassMember(
  machine: Machine,
  object: ClassObject,
  key: Value,
  value: Value,
  definition: number,
): void {
  const kind: Definition = definition & Definition.KindMask;
  const isStatic = (definition & Definition.Static) !== 0;
  const home = isStatic ? object : object.instancePrototype;
  if (isClosure(value)) value.home = home;
  if (isStatic && kind <= Definition.Field && (keyOf(key) ?? 'prototype') === 'prototype') machine.effect(Reason.Set);
  if (kind <= Definition.Setter) return defineMember(machine, home, key, value, kind, PropertyFlag.Hidden);
  if (kind === Definition.Constructor) {
    object.constructorFunction = value as Closure;
    (value as Closure).constructs = object;
  } else if (kind === Definition.PrivateMethod) object.hasPrivateMethods ||= !isStatic;
  else {
    addField(
      machine,
      object,
      { key: kind === Definition.Field ? key : UNSET, initialiser: value, part: machine.frame.part },
      isStatic,
    );
  }
  if (kind === Definition.AutoAccessor) machine.escape(object);
  if (kind === Definition.PrivateMethod || (!isStatic && object.has(ObjectFlag.Escaped))) machine.escape(value);
}

/** Runs the static fields and blocks, each as its own part. */
export function finishClass(machine: Machine, object: ClassObject): void {
  const { frame } = machine;
  const classPart = frame.part;
  for (const field of object.staticFields) {
    frame.part = field.part;
    const value = initialValue(machine, field, object);
    if (field.key === UNSET) machine.escape(value);
    else if (machine.isShared || object.has(ObjectFlag.Escaped | ObjectFlag.Sealed | ObjectFlag.Volatile)) {
      machine.facts.require(machine.partMark);
      defineField(machine, object, field.key, value, false);
    } else defineMember(machine, object, field.key, value, Definition.Value, PropertyFlag.Ordinary);
  }
  frame.part = classPart;
}

/** `new callee(...args)`, or the `super()` call that such an expression has led to. */
export function construct(
  machine: Machine,
  callee: Value,
  args: readonly Value[],
  newTarget: Value,
  constructBuiltin: BuiltinConstructor,
): Value {
  if (isClass(callee)) {
    const { constructorFunction, isDerived } = callee;
    if (isDerived && constructorFunction !== null) return invoke(machine, constructorFunction, UNSET, args, newTarget);
    const self = isDerived
      ? construct(machine, parentOf(machine, callee), args, newTarget, constructBuiltin)
      : createInstance(machine, newTarget);
    initialiseFields(machine, callee, self);
    return constructorFunction === null ? self : runConstructor(machine, constructorFunction, self, args, newTarget);
  }
  if (isClosure(callee) && isConstructor(callee)) {
    return runConstructor(machine, callee, createInstance(machine, newTarget), args, newTarget);
  }
  machine.isSuperCall = newTarget !== callee;
  const instance = isBuiltin(callee) ? constructBuiltin(machine, callee, args) : UNSET;
  if (instance === UNSET) return callUnknown(machine, callee, newTarget, args, Reason.Construct);
  if (newTarget === callee) return instance;
  const prototype = getProperty(machine, newTarget, 'prototype');
  if (isObject(instance)) setPrototype(machine, instance, isObject(prototype) ? prototype : UNKNOWN, !machine.isShared);
  else machine.escape(prototype);
  return instance;
}

export function callSuper(machine: Machine, args: readonly Value[], constructBuiltin: BuiltinConstructor): Value {
  const { closure, newTarget, self } = machine.frame.owner;
  const object = closure!.constructs!;
  machine.keepInFunction();
  const instance = construct(machine, parentOf(machine, object), args, load(machine, newTarget!), constructBuiltin);
  store(machine, self!, instance, false);
  initialiseFields(machine, object, instance);
  return instance;
}

export function parentOf(machine: Machine, object: HeapObject): Value {
  return inspect(machine, object) ? object.prototype : UNKNOWN;
}

function isConstructor(closure: Closure): boolean {
  return hasPrototypeProperty(closure) && !closure.is(FunctionFlag.Generator);
}

function inheritedPrototype(machine: Machine, heritage: Value): Value {
  if (heritage === null) return null;
  const mayBeExtended =
    isClass(heritage) ||
    (isClosure(heritage) && isConstructor(heritage)) ||
    (isBuiltin(heritage) && isObject(ownProperty(machine, heritage, 'prototype')?.value));
  const prototype = mayBeExtended ? getProperty(machine, heritage, 'prototype') : UNKNOWN;
  return prototype === null || isObject(prototype) ? prototype : giveUp(machine, Reason.Extend, heritage);
}

function addField(machine: Machine, object: ClassObject, field: Field, isStatic: boolean): void {
  const earlier = isStatic ? undefined : object.fields.find(({ part }) => part === field.part);
  if (earlier === undefined) (isStatic ? object.staticFields : object.fields).push(field);
  else if (!Object.is(earlier.key, field.key)) machine.escape(object);
}

function createInstance(machine: Machine, newTarget: Value): Value {
  if (!isClass(newTarget) && !isClosure(newTarget)) return UNKNOWN;
  const found = getProperty(machine, newTarget, 'prototype');
  const prototype = isObject(found) ? found : UNKNOWN;
  if (!machine.isShared) return machine.allocate(ObjectKind.Plain, prototype);
  newTarget.instance ??= new HeapObject(ObjectKind.Plain, prototype, newTarget.frame, MANY, newTarget.site, -1);
  setPrototype(machine, newTarget.instance, prototype, false);
  return newTarget.instance;
}

function initialiseFields(machine: Machine, object: ClassObject, self: Value): void {
  for (const field of object.fields) {
    const value = initialValue(machine, field, self);
    if (field.key === UNSET) machine.escape(value);
    else defineField(machine, self, field.key, value, isObject(self) && isCertainOn(machine, self));
  }
  // A parent may have returned an older object, which then gains these fields, or already has the private ones.
  if ((object.fields.length > 0 || object.hasPrivateMethods) && isObject(self) && self.has(ObjectFlag.ReplacedThis)) {
    giveUp(machine, Reason.Construct, self);
  }
}

function initialValue(machine: Machine, { initialiser }: Field, self: Value): Value {
  return isClosure(initialiser) ? invoke(machine, initialiser, self, NO_ARGUMENTS, undefined) : undefined;
}

function runConstructor(
  machine: Machine,
  closure: Closure,
  self: Value,
  args: readonly Value[],
  newTarget: Value,
): Value {
  const result = invoke(machine, closure, self, args, newTarget);
  if (isPrimitive(result)) return self;
  if (!isObject(result)) machine.escape(self);
  else if (result !== self) result.flags |= ObjectFlag.ReplacedThis;
  return result;
}
