import {
  BindingField,
  FunctionFlag,
  hasPartFlag,
  type ModuleSummary,
  nextPart,
  parentPart,
  firstUse,
  PartFlag,
  PartKind,
  partKind,
  type PartTable,
  ReferenceField,
  ReferenceFlag,
  Shift,
  UseFlag,
} from '@roll/analyse/model';
import { leak } from './cells.js';
import { type Cell, CellFlag, type Closure, isBuiltin, isClosure, isObject, ObjectFlag, ObjectKind } from './heap.js';
import type { Machine } from './machine.js';
import { giveUpMentions } from './mentions.js';
import { isConstant, UNKNOWN, UNSET } from './values.js';
import { cellOf } from './variables.js';

/** A function of at most this many parts may be a stub, or give a constant. */
const STUB_PARTS = 4;

/**
 * Most functions of a library have escaped, and mention only things that have escaped too. Running one would teach
 * nothing, so it is kept whole instead. Once the budget for shared frames is spent, so is any function in which no
 * branch seems to be at stake, and what it mentions escapes. Returns whether the function was passed over.
 */
export function passOver(machine: Machine, closure: Closure): boolean {
  const { scope, part, home } = closure;
  const { parts, references, bindings, module } = scope.unit;
  const { previous } = machine.coverage;
  const isHurried = machine.sharedFuel < 0;
  const reasons = PartFlag.WorthRunning | (isHurried ? 0 : PartFlag.AssignsOuter | PartFlag.HasKnownValues);
  if (hasPartFlag(parts, part, reasons)) return false;
  if (previous !== null && previous.facts.wholeParts[closure.site] === 0) return false;
  if (closure.is(FunctionFlag.Arrow) && scope.owner.closure !== null) return false;
  if (home !== null && closure.is(FunctionFlag.UsesThis) && !home.has(ObjectFlag.Escaped)) return false;

  const { uses } = module.summary;
  const last = firstUse(module.summary, nextPart(parts, part));
  let given: Cell[] | null = null;
  for (let at = firstUse(module.summary, part); at < last; at++) {
    if ((uses[at] & (UseFlag.Read | UseFlag.Own)) !== UseFlag.Read) continue;
    const index = uses[at] >> Shift.Use;
    const isTopLevel = (uses[at] & UseFlag.TopLevel) !== 0;
    if (!isTopLevel && bindings[index * BindingField.Size + BindingField.Depth] > scope.depth) continue;
    const cell = cellOf(
      machine,
      scope,
      isTopLevel ? references[index * ReferenceField.Size + ReferenceField.Binding] : index,
    );
    const isDecisive = isTopLevel ? mayDecide(module.summary, index, isHurried) : !isHurried;
    if (isHurried ? isAtStake(cell, isDecisive) : !isSpent(cell, isDecisive)) return false;
    if ((cell.flags & CellFlag.Leaks) === 0) (given ??= []).push(cell);
  }
  if (given !== null) for (const cell of given) leak(machine, cell);
  if (hasPartFlag(parts, part, PartFlag.AssignsOuter)) giveUpMentions(machine, scope, part);
  machine.facts.wholeParts[closure.site] = 1;
  return true;
}

/** Whether a reference stands in a test, or starts a statement. */
export function mayDecide(summary: ModuleSummary, reference: number, isHurried: boolean): boolean {
  const row = reference * ReferenceField.Size;
  if (summary.references[row + ReferenceField.Flags] & ReferenceFlag.StartsStatement) return true;
  const holder = summary.references[row + ReferenceField.Part];
  return partKind(summary.parts, holder) === PartKind.Operand && (!isHurried || isTestOfOuterNames(summary, holder));
}

export function isStub(parts: PartTable, part: number): boolean {
  return nextPart(parts, part) - part <= STUB_PARTS;
}

/** Whether an operand is a test that reads top-level bindings alone, as `DEBUG` does and `mode === DEBUG` does not. */
function isTestOfOuterNames(summary: ModuleSummary, operand: number): boolean {
  const { parts, uses } = summary;
  const choice = parentPart(parts, operand);
  if (operand !== choice + 1 && partKind(parts, choice) === PartKind.Conditional) return false;
  for (let at = firstUse(summary, operand), last = firstUse(summary, operand + 1); at < last; at++) {
    if ((uses[at] & UseFlag.TopLevel) === 0) return false;
  }
  return true;
}

/** Whether reading the cell can reveal nothing. `isDecisive`: see `mayDecide`. */
function isSpent({ value, flags, frame }: Cell, isDecisive: boolean): boolean {
  if (value === UNKNOWN) return true;
  if (flags & (CellFlag.Reassigned | CellFlag.Doubtful) || frame.shared !== null) return false;
  if (!isObject(value)) return (flags & CellFlag.Final) !== 0 && !isDecisive && typeof value !== 'boolean';
  if (value.kind >= ObjectKind.Namespace) return false;
  if (value.has(ObjectFlag.Escaped)) return !isDecisive || value.kind !== ObjectKind.Closure;
  // Any method call would give up an instance of a class that has escaped.
  return value.kind === ObjectKind.Plain && isObject(value.prototype) && value.prototype.has(ObjectFlag.Escaped);
}

/** Whether the cell looks like a flag, a table of flags or a stub. A namespace must not escape lightly either. */
function isAtStake({ value }: Cell, isDecisive: boolean): boolean {
  if (value === UNSET || typeof value === 'boolean') return true;
  if (!isObject(value)) return isDecisive && isConstant(value) && typeof value !== 'number';
  if (value.kind >= ObjectKind.Namespace) return true;
  if (!isDecisive) return false;
  if (isClosure(value)) return isStub(value.scope.unit.parts, value.part);
  return value.kind === ObjectKind.Plain && !value.has(ObjectFlag.Escaped) && isBuiltin(value.prototype);
}
