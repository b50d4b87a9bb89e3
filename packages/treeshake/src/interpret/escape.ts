import { fallbacksOf } from '@roll/graph/model';
import { objectList } from '../object-list.js';
import { leak } from './cells.js';
import {
  type ClassObject,
  type Closure,
  type HeapObject,
  isObject,
  type ModuleObject,
  ObjectFlag,
  ObjectKind,
  type Property,
  PropertyFlag,
} from './heap.js';
import type { Machine } from './machine.js';
import { openToAll } from './shared-frames.js';
import { UNKNOWN, UNSET, type Value } from './values.js';
import { cellOfSymbol } from './variables.js';

/** Gives objects up to unknown code, with all that they lead to. A worklist, since chains of objects can be long. */
export class Escapes {
  private readonly machine: Machine;
  private readonly waiting: HeapObject[] = objectList();
  private isBusy = false;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  add(value: Value): void {
    if (value === UNKNOWN || !isObject(value) || value.flags & ObjectFlag.Escaped) return;
    if (value.kind === ObjectKind.Builtin) return openBuiltin(this.machine, value);
    value.flags |= ObjectFlag.Escaped | ObjectFlag.AllRead | ObjectFlag.ChangesLater;
    this.waiting.push(value);
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.waiting.length > 0) release(this.machine, this.waiting.pop()!);
    this.isBusy = false;
  }
}

/** Something depends on the property, so the members that define it stay. */
export function noteRead(machine: Machine, property: Property): void {
  if (property.flags & PropertyFlag.Read) return;
  property.flags |= PropertyFlag.Read;
  machine.facts.require(property.definer);
  machine.facts.require(property.setterDefiner);
}

export function noteNameRead(machine: Machine, object: HeapObject): void {
  let mark = -1;
  if (object.kind === ObjectKind.Class) mark = (object as ClassObject).named;
  else if (object.kind === ObjectKind.Closure) {
    const { scope, named } = object as Closure;
    if (named >= 0) mark = scope.unit.firstBinding + named;
  }
  if (mark >= 0) machine.facts.observedNames.add(mark);
}

/** Built-ins keep to the specification. But whoever gets `Object.prototype` may add data to it. */
function openBuiltin(machine: Machine, builtin: HeapObject): void {
  if (builtin !== machine.objectPrototype || builtin.rest !== UNSET) return;
  builtin.rest = UNKNOWN;
  builtin.flags |= ObjectFlag.NamedRest;
  machine.notify(builtin);
}

function release(machine: Machine, object: HeapObject): void {
  machine.notify(object);
  if (object.properties !== null) {
    for (const property of object.properties.values()) {
      noteRead(machine, property);
      machine.escape(property.value);
      machine.escape(property.setter);
    }
  }
  machine.escape(object.rest);
  if (object.prototype !== machine.objectPrototype) machine.escape(object.prototype);
  noteNameRead(machine, object);
  if (object.kind === ObjectKind.Closure) releaseClosure(machine, object as Closure);
  else if (object.kind === ObjectKind.Class) releaseClass(machine, object as ClassObject);
  else if (object.kind === ObjectKind.Namespace) releaseNamespace(machine, object as ModuleObject);
  else if (object.kind >= ObjectKind.Import) {
    const state = machine.imports.get((object as ModuleObject).target)!;
    state.hasEscaped = true;
    machine.unsettledImports.add(state);
  }
}

function releaseClosure(machine: Machine, closure: Closure): void {
  // Whether it has to be run is decided later, when what escapes along with it is known.
  if (closure.sharedFrame !== null) return openToAll(machine, closure);
  machine.escapedClosures.push(closure);
  machine.hasBacklog = true;
}

function releaseClass(machine: Machine, object: ClassObject): void {
  machine.escape(object.constructorFunction);
  for (const { initialiser } of object.fields) machine.escape(initialiser);
}

function releaseNamespace(machine: Machine, { target }: ModuleObject): void {
  const { index } = target.module;
  machine.facts.namespace(index).names = null;
  for (const symbol of [
    ...machine.graph.exportsOf(index).names.values(),
    ...fallbacksOf(machine.graph, target.module.index),
  ]) {
    leak(machine, cellOfSymbol(machine, symbol, target.frame));
  }
}
