import { BindingField, BindingFlag, BindingKind, Reason } from '@roll/analyse/model';
import type { SymbolId } from '@roll/graph/model';
import { Fact } from '../facts.js';
import { leak, load, spoil, store } from './cells.js';
import { Cell, CellFlag, Closure, type Frame, isKind, ModuleObject, ObjectKind, type Unit } from './heap.js';
import type { Machine } from './machine.js';
import { ignoresThis, THISLESS } from './receivers.js';
import { isConstant, NUMBER, UNKNOWN, UNSET, type Value } from './values.js';

const SLOW = CellFlag.Reassigned | CellFlag.Doubtful;

/** The cell of a binding, as seen from `from`. Cells are made on first use, which is also how functions are hoisted. */
export function cellOf(machine: Machine, from: Frame, binding: number): Cell {
  const { bindings } = from.unit;
  const row = binding * BindingField.Size;
  const depth = bindings[row + BindingField.Depth];
  let frame = depth === 0 ? from.unit.frame : from;
  while (frame.depth > depth) frame = frame.parent!;
  const slot = bindings[row + BindingField.Slot];
  return frame.cells[slot] ?? createCell(machine, frame, binding, slot);
}

export function cellOfSymbol(machine: Machine, id: SymbolId, importer: Frame): Cell {
  const symbol = machine.graph.symbols[id];
  if (symbol.kind === 'local') return cellOf(machine, machine.units[symbol.module].frame, symbol.binding);
  let value: Value = UNKNOWN;
  if (symbol.kind === 'namespace') value = namespaceOf(machine.units[symbol.module]);
  else if (symbol.kind === 'missing') value = undefined;
  else if (symbol.kind === 'property') leak(machine, cellOfSymbol(machine, symbol.object, importer));
  return new Cell(value, importer, -1, value === UNKNOWN ? CellFlag.Reassigned : CellFlag.Final);
}

export function namespaceOf(unit: Unit): ModuleObject {
  return (unit.namespace ??= createModuleObject(ObjectKind.Namespace, unit)) as ModuleObject;
}

export function createModuleObject(kind: ObjectKind, unit: Unit): ModuleObject {
  const object = new ModuleObject(kind, null, unit.frame, 0, -1, -1);
  object.target = unit;
  return object;
}

export function readVariable(machine: Machine, cell: Cell): Value {
  const { value, flags } = cell;
  if (flags & CellFlag.Final) {
    if (!machine.assumesNothing || isConstant(value) || isKind(value, ObjectKind.Namespace)) return value;
    leak(machine, cell);
    return ignoresThis(value) ? THISLESS : UNKNOWN;
  }
  if (value === UNSET || (flags & CellFlag.Doubtful && cell.frame !== machine.frame)) {
    machine.effect(Reason.DeadZone);
    return leak(machine, cell);
  }
  if (flags & SLOW) noteAccess(machine, cell);
  // A shared frame runs again anyway when its own constants change.
  else if (cell.frame === machine.frame && !machine.assumesNothing) return value;
  return load(machine, cell);
}

/** Where the code alone does not show that the dead zone is over, and the cell may not know either. */
export function checkDeadZone(machine: Machine, cell: Cell): void {
  if (cell.frame.shared !== null || cell.flags & CellFlag.Unsure) throwOnAccess(machine);
}

export function initialise(machine: Machine, binding: number, value: Value): void {
  const { frame } = machine;
  const row = binding * BindingField.Size;
  const flags = frame.unit.bindings[row + BindingField.Flags];
  if (value === UNKNOWN && flags === 0 && frame.shared !== null) {
    // Most locals hold an unknown value for good, and can all share one cell.
    const slot = frame.unit.bindings[row + BindingField.Slot];
    frame.shared.unknownCell ??= new Cell(UNKNOWN, frame, -1, CellFlag.Leaks | CellFlag.Final);
    if (
      frame.unit.bindings[row + BindingField.Function] < 0 &&
      (frame.cells[slot] ??= frame.shared.unknownCell) === frame.shared.unknownCell
    )
      return;
  }
  const cell = cellOf(machine, frame, binding);
  if (frame.shared === null) {
    cell.birth = machine.tick();
    if (frame.exits?.length || flags & BindingFlag.InSwitch) cell.flags |= CellFlag.Unsure;
  } else if (flags & BindingFlag.Reassigned && frame.shared.isLarge) {
    machine.escape(value);
    value = UNKNOWN;
  }
  // Starting vague spares a loop its second pass.
  if (flags & BindingFlag.Counter && typeof value === 'number' && binding >= frame.unit.module.summary.topLevelCount)
    value = NUMBER;
  if (cell.flags & CellFlag.Volatile && cell.flags & CellFlag.Leaks) store(machine, cell, UNKNOWN, false);
  store(machine, cell, value, frame.shared === null);
  settle(cell, binding);
}

const targets: number[] = [];

export function assign(machine: Machine, binding: number, value: Value): void {
  const cell = cellOf(machine, machine.frame, binding);
  const kind: BindingKind = machine.frame.unit.bindings[binding * BindingField.Size + BindingField.Kind];
  const isConstant = kind === BindingKind.Const || kind === BindingKind.OwnName || kind === BindingKind.Import;
  const mayBeDead = cell.value === UNSET || (cell.flags & CellFlag.Doubtful && cell.frame !== machine.frame);
  if (isConstant || (mayBeDead && kind !== BindingKind.Var)) throwOnAccess(machine);
  if (isConstant) return;
  noteAccess(machine, cell);
  if (machine.isShared && cell.frame.shared === null) cell.flags |= CellFlag.Volatile;
  if (cell.value !== UNSET || kind === BindingKind.Var) store(machine, cell, value, machine.isCertain(cell.birth));
  else if (machine.isShared || cell.frame.shared !== null) {
    // The write may come after the dead zone, but must not seem to end it.
    machine.escape(value);
    spoil(machine, cell);
  }
  settle(cell, binding);
  for (const target of machine.changers(cell.birth, cell.frame, targets)) {
    machine.facts.edges.push(cell.mark, cell.frame.root, target);
  }
}

/** Direct `eval` can do anything to the variables around it, and to `this`. */
export function exposeToEval(machine: Machine, offset: number): void {
  const { frame } = machine;
  const { bindings, module } = frame.unit;
  for (let row = 0, binding = 0; row < bindings.length; row += BindingField.Size, binding++) {
    const flags = bindings[row + BindingField.Flags];
    const isAround =
      bindings[row + BindingField.ScopeStart] <= offset && offset < bindings[row + BindingField.ScopeEnd];
    if ((flags & BindingFlag.SeenByEval) === 0 || !(isAround || binding < module.summary.topLevelCount)) continue;
    if (bindings[row + BindingField.Depth] > frame.depth) continue;
    const cell = cellOf(machine, frame, binding);
    if ((flags & BindingFlag.Reassigned) === 0) leak(machine, cell);
    else spoil(machine, cell);
  }
  leakContext(machine);
  machine.effect(Reason.Eval);
}

/** Unknown code sees `this`, `new.target` and `super`. */
export function leakContext(machine: Machine): void {
  const { self, newTarget, closure } = machine.frame.owner;
  if (self !== null) leak(machine, self);
  if (newTarget !== null) leak(machine, newTarget);
  machine.escape(closure?.home);
}

function throwOnAccess(machine: Machine): void {
  machine.facts.parts[machine.partMark] |= Fact.KeepsTarget;
  machine.effect(Reason.DeadZone);
}

/** A variable of another module may have been changed by modules that load in another order. */
function noteAccess(machine: Machine, cell: Cell): void {
  if (machine.isShared || (cell.flags & CellFlag.Reassigned) === 0) return;
  if (cell.frame.unit !== machine.base.unit || cell.flags & CellFlag.Volatile || cell.mark < 0)
    machine.noteOrderMatters();
  if (cell.birth < machine.runStart) spoil(machine, cell);
}

function settle(cell: Cell, binding: number): void {
  const isTopLevel = binding < cell.frame.unit.module.summary.topLevelCount;
  if (isTopLevel && (cell.flags & (SLOW | CellFlag.Volatile)) === 0) cell.flags |= CellFlag.Final;
}

function createCell(machine: Machine, frame: Frame, binding: number, slot: number): Cell {
  const { unit } = frame;
  const row = binding * BindingField.Size;
  const kind: BindingKind = unit.bindings[row + BindingField.Kind];
  if (kind === BindingKind.Import)
    return (frame.cells[slot] = cellOfSymbol(machine, unit.module.symbols[binding], frame));
  const flags = unit.bindings[row + BindingField.Flags];
  const position = unit.bindings[row + BindingField.Function];
  const cell = new Cell(
    UNSET,
    frame,
    unit.firstBinding + binding,
    flags & BindingFlag.Reassigned ? CellFlag.Reassigned : 0,
  );
  frame.cells[slot] = cell;
  if (position >= 0) {
    cell.value = new Closure(frame, position, machine.functionPrototype, frame.birth, frame.root);
    settle(cell, binding);
  } else if (unit.isDoubtful && frame === unit.frame) cell.flags |= CellFlag.Doubtful;
  if (kind === BindingKind.Var && flags & BindingFlag.ReadEarly) {
    cell.value = frame.shared?.isLarge ? UNKNOWN : undefined;
    if (frame.shared !== null) cell.flags |= CellFlag.Reassigned;
  }
  const isDistrusted = kind === BindingKind.Var && machine.options.correctVarValueBeforeDeclaration;
  if (flags & BindingFlag.Entangled || isDistrusted) {
    cell.flags |= CellFlag.Reassigned;
    if (cell.value === UNSET) cell.value = UNKNOWN;
    spoil(machine, cell);
  }
  return cell;
}
