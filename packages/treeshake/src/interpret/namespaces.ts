import { FunctionFlag, Reason } from '@roll/analyse/model';
import { fallbacksOf } from '@roll/graph/model';
import { invokeShared } from './calls.js';
import { leak } from './cells.js';
import { CellFlag, isClosure, isKind, type ModuleObject, ObjectKind, type Unit } from './heap.js';
import type { ImportState, Machine } from './machine.js';
import { readUnknown } from './reading.js';
import { ignoresThis } from './receivers.js';
import { BOOLEAN, type Key, UNKNOWN, UNSET, type Value } from './values.js';
import { cellOfSymbol, createModuleObject, namespaceOf, readVariable } from './variables.js';

/** Reads a property of a namespace, or of what `import()` gives. */
export function readExport(machine: Machine, object: ModuleObject, key: Key): Value {
  const { target, kind } = object;
  if (typeof key !== 'string' || (kind === ObjectKind.Import && key !== 'then')) return readUnknown(machine, object);
  if (kind === ObjectKind.Import) return machine.builtin('Promise.prototype.then');
  if (kind === ObjectKind.ImportedNamespace) {
    importState(machine, target).reads.push(key);
    machine.noteOrderMatters();
    return UNKNOWN;
  }
  const { index } = target.module;
  const symbol = machine.graph.exportsOf(index).names.get(key);
  machine.facts.namespace(index).names?.add(key);
  if (symbol !== undefined) return readVariable(machine, cellOfSymbol(machine, symbol, target.frame));
  for (const fallback of fallbacksOf(machine.graph, target.module.index))
    leak(machine, cellOfSymbol(machine, fallback, target.frame));
  return isOpenEnded(machine, target) ? UNKNOWN : undefined;
}

export function hasExport(machine: Machine, { target }: ModuleObject, key: Key): Value {
  const { index } = target.module;
  if (typeof key !== 'string') return BOOLEAN;
  machine.facts.namespace(index).names?.add(key);
  return machine.graph.exportsOf(index).names.has(key) || (isOpenEnded(machine, target) ? BOOLEAN : false);
}

/** The `this` of `object[key]()`: nothing, where the callee cannot tell that a namespace is missing. */
export function receiverOf(machine: Machine, object: ModuleObject, key: Key, callee: Value): Value {
  if (object.kind === ObjectKind.Import || typeof key !== 'string') return object;
  if (object.kind === ObjectKind.ImportedNamespace) {
    importState(machine, object.target).calls.push(key);
    return undefined;
  }
  if (ignoresThis(callee) || !hasRealExport(machine, object.target, key)) return undefined;
  machine.facts.namespace(object.target.module.index).receivers.add(key);
  return object;
}

export function importModule(machine: Machine, index: number): Value {
  const target = machine.frame.unit.module.dynamicImports[index];
  machine.effect(Reason.Import);
  return typeof target === 'number' && target >= 0 ? importState(machine, machine.units[target]).promise : UNKNOWN;
}

export function awaitValue(machine: Machine, value: Value): Value {
  const { base } = machine;
  machine.effect(Reason.Await);
  // Other modules get their turn, in an order that is not known.
  if (!machine.isShared) machine.runStart = Math.max(machine.runStart, base.birth);
  if (isKind(value, ObjectKind.Import)) return importState(machine, (value as ModuleObject).target).namespace;
  machine.escape(value);
  return UNKNOWN;
}

/** `import(…).then(callback)`. `UNSET` for any other use of `then`. */
export function thenOfImport(machine: Machine, receiver: Value, [callback, onError]: readonly Value[]): Value {
  if (!isKind(receiver, ObjectKind.Import) || !isClosure(callback)) return UNSET;
  const { namespace } = importState(machine, (receiver as ModuleObject).target);
  if (callback.is(FunctionFlag.UsesArguments)) machine.escape(namespace);
  machine.escape(invokeShared(machine, callback, undefined, [namespace], undefined));
  leak(machine, callback.sharedFrame!.result!);
  machine.escape(onError);
  machine.effect(Reason.Import);
  return UNKNOWN;
}

/** Once an imported module has run, lets go of the exports that its importers can reach. */
export function settleImport(machine: Machine, state: ImportState): void {
  const { unit, reads, calls } = state;
  const { index } = unit.module;
  const { names } = machine.graph.exportsOf(index);
  const use = machine.facts.namespace(index);
  const needsThis = (name: string): boolean => {
    const cell = names.has(name) ? cellOfSymbol(machine, names.get(name)!, unit.frame) : null;
    return cell !== null && !(cell.flags & CellFlag.Final && ignoresThis(cell.value));
  };
  // A promise that is resolved with the namespace calls its `then`.
  const isWhole =
    state.hasEscaped ||
    !machine.options.enabled ||
    isOpenEnded(machine, unit) ||
    names.has('then') ||
    calls.splice(0).some(needsThis);
  if (isWhole) machine.escape(namespaceOf(unit));
  for (const name of reads.splice(0)) {
    use.names?.add(name);
    if (names.has(name)) leak(machine, cellOfSymbol(machine, names.get(name)!, unit.frame));
  }
}

function importState(machine: Machine, unit: Unit): ImportState {
  let state = machine.imports.get(unit);
  if (state === undefined) {
    const promise = createModuleObject(ObjectKind.Import, unit);
    const namespace = createModuleObject(ObjectKind.ImportedNamespace, unit);
    machine.imports.set(unit, (state = { unit, promise, namespace, reads: [], calls: [], hasEscaped: false }));
  }
  machine.unsettledImports.add(state);
  return state;
}

/** It has exports that linking cannot list. */
function isOpenEnded({ graph }: Machine, { module }: Unit): boolean {
  return graph.exportsOf(module.index).externalStars.length > 0 || fallbacksOf(graph, module.index).length > 0;
}

/** A synthetic export is a property of another object, which is the `this` that it expects. */
function hasRealExport(machine: Machine, { module }: Unit, name: string): boolean {
  const symbol = machine.graph.exportsOf(module.index).names.get(name);
  return symbol === undefined
    ? fallbacksOf(machine.graph, module.index).length === 0
    : machine.graph.symbols[symbol].kind !== 'property';
}
