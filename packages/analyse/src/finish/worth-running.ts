import { BindingField, BindingKind, PartFlag, ReferenceFlag } from '../model/index.js';
import { staticKey } from '../walk/syntax.js';
import type { Mention, Walker } from '../walk/walker.js';
import type { BindingTable } from './bindings.js';

/** Adds `PartFlag.AssignsOuter`, and the cases of `PartFlag.WorthRunning` that need names to be resolved. */
export function flagWorthRunning(walker: Walker, table: BindingTable): void {
  const isRead = new Uint8Array(table.rows.length / BindingField.Size);
  for (const mention of walker.mentions) {
    const { binding } = mention.reference;
    if (binding === null) {
      if (mention.flags & ReferenceFlag.Write || mayChangeBuiltin(mention)) walker.flagWorthRunning(mention.part);
      continue;
    }
    if ((mention.flags & (ReferenceFlag.Read | ReferenceFlag.Write)) === ReferenceFlag.Read)
      isRead[table.idOf(binding)] = 1;
    else if (mention.flags & ReferenceFlag.Write && walker.bindingFrames[binding.index] !== mention.frame) {
      const home = walker.bindingFrames[binding.index];
      for (let frame = mention.frame; frame !== home; frame = frame.parent!)
        walker.flagPart(frame.part, PartFlag.AssignsOuter);
    }
  }
  for (let id = table.topLevelCount; id < isRead.length; id++) {
    const kind: BindingKind = table.get(id, BindingField.Kind);
    const mayGo = kind !== BindingKind.Parameter && kind !== BindingKind.OwnName;
    if (mayGo && !isRead[id]) walker.flagWorthRunning(table.get(id, BindingField.Part));
  }
}

function mayChangeBuiltin({ path, pathUse }: Mention): boolean {
  return path !== null && (pathUse === 'write' || staticKey(path) === 'prototype');
}
