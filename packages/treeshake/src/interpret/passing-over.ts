import {
  BindingField,
  FunctionFlag,
  hasPartFlag,
  nextPart,
  PartField,
  PartFlag,
  PartKind,
  partKind,
  ReferenceField,
  ReferenceFlag,
  Shift,
  UseFlag,
} from '@roll/analyse/model';
import { type Cell, CellFlag, type Closure, type HeapObject, isObject, ObjectFlag, ObjectKind } from './heap.js';
import type { Machine } from './machine.js';
import { UNKNOWN } from './values.js';
import { cellOf } from './variables.js';

/**
 * Most functions of a library have escaped, and mention only things that have escaped too. Running one would teach
 * nothing, so it is kept whole instead. Returns whether that was done.
 */
export function passOver(machine: Machine, closure: Closure): boolean {
  const { scope, part, home } = closure;
  const { parts, references, bindings, module } = scope.unit;
  if (machine.coverage.previous !== null && !machine.coverage.previous.facts.wholeParts.has(closure.site)) return false;
  if (hasPartFlag(parts, part, PartFlag.WorthRunning) || (closure.isArrow && scope.owner.closure !== null))
    return false;
  if (home !== null && closure.is(FunctionFlag.UsesThis) && !home.has(ObjectFlag.Escaped)) return false;

  const { uses } = module.summary;
  const end = nextPart(parts, part) * PartField.Size;
  const last = end < parts.length ? parts[end + PartField.FirstUse] : uses.length;
  const instances: HeapObject[] = [];
  for (let at = parts[part * PartField.Size + PartField.FirstUse]; at < last; at++) {
    const index = uses[at] >> Shift.Use;
    if ((uses[at] & UseFlag.Read) === 0) continue;
    if (uses[at] & UseFlag.TopLevel) {
      const row = index * ReferenceField.Size;
      const mayDecide =
        partKind(parts, references[row + ReferenceField.Part]) === PartKind.Operand ||
        (references[row + ReferenceField.Flags] & ReferenceFlag.StartsStatement) !== 0;
      if (!isSpent(cellOf(machine, scope, references[row + ReferenceField.Binding]), mayDecide, instances))
        return false;
    } else if (bindings[index * BindingField.Size + BindingField.Depth] <= scope.depth) {
      if (!isSpent(cellOf(machine, scope, index), true, instances)) return false;
    }
  }
  for (const instance of instances) machine.escape(instance);
  machine.facts.wholeParts.add(closure.site);
  return true;
}

/** Whether reading the cell can neither reveal nor change anything. `mayDecide`: it stands in a test, or is a statement's callee. */
function isSpent({ value, flags, frame }: Cell, mayDecide: boolean, instances: HeapObject[]): boolean {
  if (value === UNKNOWN) return (flags & CellFlag.Leaks) !== 0;
  if (flags & (CellFlag.Reassigned | CellFlag.Doubtful) || frame.shared !== null) return false;
  if (!isObject(value)) return (flags & CellFlag.Final) !== 0 && !mayDecide && typeof value !== 'boolean';
  if (value.kind >= ObjectKind.Namespace) return false;
  if (value.has(ObjectFlag.Escaped)) return !mayDecide || value.kind !== ObjectKind.Closure;
  // Any method call would give such an instance up.
  const { prototype } = value;
  const isLost =
    flags & CellFlag.Final &&
    value.kind === ObjectKind.Plain &&
    isObject(prototype) &&
    prototype.has(ObjectFlag.Escaped);
  if (isLost) instances.push(value);
  return Boolean(isLost);
}
