import type { Binding } from '@roll/scope';
import {
  BindingField,
  BindingFlag,
  BindingKind,
  nextPart,
  Op,
  OpWord,
  parentPart,
  PartKind,
  partKind,
  ReferenceFlag,
} from '../model/index.js';
import type { Mention, Walker } from '../walk/walker.js';
import type { BindingTable } from './bindings.js';

/** For each binding, the mention that first gives it a value in a declaration. */
export type Initialisers = readonly (Mention | undefined)[];

/** Finds where each binding is declared, and which ones are reassigned or can be read before they are set. */
export function settleDeclarations(walker: Walker, table: BindingTable): Initialisers {
  const initialisers: (Mention | undefined)[] = new Array(table.rows.length / BindingField.Size).fill(undefined);
  for (const mention of walker.mentions) {
    const { binding } = mention.reference;
    if (binding === null) continue;
    const id = table.idOf(binding);
    if (mention.flags & ReferenceFlag.Declaration) noteDeclaration(walker, table, id, mention, initialisers);
    else if (mention.flags & ReferenceFlag.Write) {
      table.flag(
        id,
        mention.flags & ReferenceFlag.Read ? BindingFlag.Reassigned | BindingFlag.Counter : BindingFlag.Reassigned,
      );
    }
    if (mention.flags & ReferenceFlag.JsxTag) table.flag(id, BindingFlag.JsxTag);
    if (mention.flags & ReferenceFlag.JsxFactory) table.flag(id, BindingFlag.SeenByEval);
  }
  for (const mention of walker.mentions) {
    const { binding } = mention.reference;
    if (binding?.kind !== 'var' || mention.flags & ReferenceFlag.Declaration) continue;
    const id = table.idOf(binding);
    if (!isAlwaysAfter(walker, mention, initialisers[id])) table.flag(id, BindingFlag.ReadEarly);
  }
  for (const { visible } of walker.directEvals) {
    for (let scope: typeof visible | null = visible; scope !== null; scope = scope.parent) {
      for (const binding of scope.bindings) exposeToEval(table, table.idOf(binding));
    }
  }
  return initialisers;
}

/** Whether `mention` cannot be reached before `initialiser` has run, unless the dead zone check of a `switch` says so. */
export function isAfter(mention: Mention, initialiser: Mention | undefined): boolean {
  if (initialiser === undefined || Math.max(mention.readAt, mention.writeAt) < initialiser.writeAt) return false;
  let { frame } = mention;
  if (frame === initialiser.frame) return true;
  while (frame.parent !== initialiser.frame && frame.parent !== null) frame = frame.parent;
  return !frame.isHoisted;
}

/** The same for a `var`, whose declaration control can also pass by: the mention has to be in its block. */
export function isAlwaysAfter(walker: Walker, mention: Mention, initialiser: Mention | undefined): boolean {
  if (initialiser === undefined || !isAfter(mention, initialiser)) return false;
  const holder = holderOf(walker, initialiser);
  return holder >= 0 && mention.part >= holder && mention.part < nextPart(walker.parts, holder);
}

/** The part inside which everything after a declaration runs after it, or -1. */
function holderOf({ parts }: Walker, { part }: Mention): number {
  if (partKind(parts, part) === PartKind.Statement) return part;
  let holder = parentPart(parts, part);
  while (partKind(parts, holder) === PartKind.Declaration || partKind(parts, holder) === PartKind.Export) {
    holder = parentPart(parts, holder);
  }
  const kind = partKind(parts, holder);
  return kind === PartKind.Block || kind === PartKind.Function || kind === PartKind.Module ? holder : -1;
}

/** In `catch (e) { var e = 1 }`, the identifier assigns to the parameter, but declares this `var`. */
export function varBehindCatch({ reference, identifier, flags }: Mention): Binding | null {
  const { binding, scope } = reference;
  const isRedeclared = binding?.kind === 'catch' && flags & ReferenceFlag.Declaration && scope !== binding.scope;
  return isRedeclared ? scope.varScope.getBinding(identifier.name) : null;
}

function noteDeclaration(
  walker: Walker,
  table: BindingTable,
  id: number,
  mention: Mention,
  initialisers: (Mention | undefined)[],
): void {
  const kind: BindingKind = table.get(id, BindingField.Kind);
  const isFirst = table.get(id, BindingField.Part) < 0;
  const hidden = varBehindCatch(mention);
  if (hidden !== null) {
    const outer = table.idOf(hidden);
    table.flag(outer, BindingFlag.Entangled | BindingFlag.ReadEarly);
    if (table.get(outer, BindingField.Part) < 0) table.set(outer, BindingField.Part, mention.part);
    if (partKind(walker.parts, mention.part) === PartKind.Declarator) walker.setDetail(mention.part, -1);
  }
  if (mention.functionAt >= 0) {
    // Of several declarations of one name, the last function is the one that counts.
    if (!isFirst) table.flag(id, BindingFlag.Reassigned);
    if (kind === BindingKind.Parameter) table.flag(id, BindingFlag.Entangled);
    else table.set(id, BindingField.Kind, BindingKind.Function);
    table.set(id, BindingField.Part, mention.part);
    table.set(id, BindingField.Function, mention.functionAt);
    return;
  }
  if (isFirst) table.set(id, BindingField.Part, mention.part);
  if (mention.writeAt < 0) {
    if (isFirst) table.flag(id, BindingFlag.ReadEarly);
    return;
  }
  if (isFirst) initialisers[id] = mention;
  else {
    table.flag(id, BindingFlag.Reassigned);
    walker.operations[mention.writeAt] = (walker.operations[mention.writeAt] & ~OpWord.Mask) | Op.Assign;
  }
  if (kind === BindingKind.Var && id < table.topLevelCount) {
    // Other modules can look at it at any time.
    table.flag(
      id,
      holderOf(walker, mention) === 0 ? BindingFlag.ReadEarly : BindingFlag.ReadEarly | BindingFlag.Reassigned,
    );
  }
}

function exposeToEval(table: BindingTable, id: number): void {
  const kind: BindingKind = table.get(id, BindingField.Kind);
  const isConstant = kind === BindingKind.Const || kind === BindingKind.Import || kind === BindingKind.OwnName;
  table.flag(
    id,
    isConstant ? BindingFlag.SeenByEval : BindingFlag.SeenByEval | BindingFlag.Reassigned | BindingFlag.ReadEarly,
  );
}
