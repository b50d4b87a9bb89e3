import {
  BindingField,
  BindingFlag,
  BindingKind,
  Op,
  OpWord,
  partDetail,
  PartField,
  PartKind,
  partKind,
  partStart,
  ReferenceField,
  ReferenceFlag,
  UseFlag,
  Shift,
} from '../model/index.js';
import { IntList } from '../walk/int-list.js';
import { allocateTable } from '../walk/tables.js';
import type { Mention, Walker } from '../walk/walker.js';
import type { BindingTable } from './bindings.js';
import { type Initialisers, isAfter, varBehindCatch } from './declarations.js';

export interface ResolvedMentions {
  readonly references: Int32Array;
  readonly uses: Int32Array;
  readonly globals: string[];
}

/** Points every read and write at its binding or global, and lists what each part needs. */
export function resolveMentions(walker: Walker, table: BindingTable, initialisers: Initialisers): ResolvedMentions {
  const references = new IntList();
  const uses = new IntList();
  const globals = new Set<string>();
  const addUse = (id: number, part: number, flags: number, start: number, end: number, own = 0): number => {
    const row = id < table.topLevelCount ? addReference(references, id, start, end, flags, part) : -1;
    const read = flags & ReferenceFlag.Read ? UseFlag.Read : 0;
    uses.push(part);
    uses.push(row < 0 ? (id << Shift.Use) | own | read : (row << Shift.Use) | UseFlag.TopLevel | read);
    return row;
  };

  for (const mention of walker.mentions) {
    const { binding } = mention.reference;
    const { identifier, part, flags } = mention;
    const { start = -1, end = -1 } = identifier;
    if (start < 0) walker.lacksOffsets = true;
    if (binding === null) {
      globals.add(identifier.name);
      pointAtGlobal(walker, mention);
      continue;
    }
    const id = table.idOf(binding);
    const isOwn = walker.bindingFrames[binding.index] === mention.frame;
    mention.row = addUse(id, part, flags, start, end, isOwn ? UseFlag.Own : 0);
    // A name that can be dropped is not needed by its own part, and a parameter is declared by its function anyway.
    const isParameter = flags & ReferenceFlag.Declaration && binding.kind === 'parameter';
    if (isParameter || claimTarget(walker, mention, id)) uses.length -= 2;
    pointAtBinding(walker, table, mention, id, initialisers[id]);
    const hidden = varBehindCatch(mention);
    if (hidden !== null) addUse(table.idOf(hidden), part, 0, -1, -1);
  }
  for (const { visible, part } of walker.directEvals) {
    for (let scope: typeof visible | null = visible; scope !== null; scope = scope.parent) {
      for (const binding of scope.bindings) addUse(table.idOf(binding), part, ReferenceFlag.Read, -1, -1);
    }
  }
  return { references: references.finish(), uses: groupByPart(walker, uses), globals: [...globals] };
}

function addReference(
  references: IntList,
  id: number,
  start: number,
  end: number,
  flags: number,
  part: number,
): number {
  const row = references.extend(ReferenceField.Size);
  const { items } = references;
  items[row + ReferenceField.Binding] = id;
  items[row + ReferenceField.Start] = start;
  items[row + ReferenceField.End] = end;
  items[row + ReferenceField.Flags] = flags;
  items[row + ReferenceField.Part] = part;
  return row / ReferenceField.Size;
}

/** Makes the binding the `Detail` of a declarator or an assignment that can stay without its name. */
function claimTarget(walker: Walker, { part, flags, identifier }: Mention, id: number): boolean {
  if (flags & ReferenceFlag.Read) return false;
  const { parts } = walker;
  const kind = partKind(parts, part);
  const mayDropName = kind === PartKind.Assignment || (kind === PartKind.Declarator && partDetail(parts, part) >= 0);
  if (!mayDropName || partStart(parts, part) !== identifier.start) return false;
  walker.setDetail(part, id);
  return true;
}

function pointAtGlobal(walker: Walker, { identifier, readAt, writeAt }: Mention): void {
  const name = walker.intern(identifier.name);
  if (readAt >= 0) rewrite(walker, readAt, opAt(walker, readAt) === Op.Read ? Op.ReadGlobal : Op.ProbeGlobal, name);
  if (writeAt >= 0) rewrite(walker, writeAt, Op.AssignGlobal, name);
}

function pointAtBinding(
  walker: Walker,
  table: BindingTable,
  mention: Mention,
  id: number,
  initialiser: Mention | undefined,
): void {
  const { readAt, writeAt, row } = mention;
  const kind: BindingKind = table.get(id, BindingField.Kind);
  const hasDeadZone = kind !== BindingKind.Var && kind !== BindingKind.Function;
  const isEarly =
    row < 0 &&
    hasDeadZone &&
    mention !== initialiser &&
    (!isAfter(mention, initialiser) || (table.has(id, BindingFlag.InSwitch) && !sharesCase(mention, initialiser!)));
  if (readAt >= 0 && row >= 0) rewrite(walker, readAt, Op.ReadTopLevel, row);
  else if (readAt >= 0) rewrite(walker, readAt, isEarly ? Op.ReadEarly : Op.Read, id);
  if (writeAt < 0) return;
  let op = opAt(walker, writeAt);
  if (op === Op.Initialise && kind === BindingKind.Var && table.has(id, BindingFlag.ReadEarly)) op = Op.Assign;
  if (op === Op.Initialise && kind === BindingKind.Function) op = Op.Assign;
  rewrite(walker, writeAt, op === Op.Assign && isEarly ? Op.AssignEarly : op, id);
}

function sharesCase({ identifier }: Mention, initialiser: Mention): boolean {
  const { cases } = initialiser.reference.scope.node as unknown as { cases?: { start: number; end: number }[] };
  const { start } = initialiser.identifier;
  return cases?.some((each) => each.start <= start && start < each.end && identifier.start < each.end) ?? false;
}

function opAt(walker: Walker, position: number): Op {
  return walker.operations[position] & OpWord.Mask;
}

function rewrite({ operations }: Walker, position: number, op: Op, operand: number): void {
  operations[position] = (operations[position] & ~OpWord.Mask) | op;
  operations[position + 1] = operand;
}

/** A counting sort of `[part, use]` pairs, which also fills in each part's `FirstUse`. */
function groupByPart({ parts, partCount }: Walker, list: IntList): Int32Array {
  const { items: pairs, length } = list;
  const sorted = allocateTable(length / 2);
  for (let index = 0; index < length; index += 2) parts[pairs[index] * PartField.Size + PartField.FirstUse]++;
  for (let part = 0, total = 0; part < partCount; part++) {
    total = parts[part * PartField.Size + PartField.FirstUse] += total;
  }
  for (let index = length - 2; index >= 0; index -= 2) {
    sorted[--parts[pairs[index] * PartField.Size + PartField.FirstUse]] = pairs[index + 1];
  }
  list.release();
  return sorted;
}
