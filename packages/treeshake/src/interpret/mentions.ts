import {
  BindingField,
  BindingFlag,
  firstUse,
  nextPart,
  ReferenceField,
  Shift,
  targetOf,
  UseFlag,
} from '@roll/analyse/model';
import { leak, spoil } from './cells.js';
import type { Frame } from './heap.js';
import type { Machine } from './machine.js';
import { UNSET } from './values.js';
import { cellOf } from './variables.js';

/** A part of `frame` is not going to be run, so it may do anything to the variables around it that it mentions. */
export function giveUpMentions(machine: Machine, frame: Frame, root: number): void {
  const { parts, references, module } = frame.unit;
  const { summary } = module;
  const end = nextPart(parts, root);
  for (let at = firstUse(summary, root), last = firstUse(summary, end); at < last; at++) {
    const index = summary.uses[at] >> Shift.Use;
    const isTopLevel = summary.uses[at] & UseFlag.TopLevel;
    giveUpBinding(
      machine,
      frame,
      isTopLevel ? references[index * ReferenceField.Size + ReferenceField.Binding] : index,
    );
  }
  for (let part = root; part < end; part++) {
    if (targetOf(parts, part) >= 0) giveUpBinding(machine, frame, targetOf(parts, part));
  }
}

function giveUpBinding(machine: Machine, frame: Frame, binding: number): void {
  const { bindings, firstBinding } = frame.unit;
  const row = binding * BindingField.Size;
  if (bindings[row + BindingField.Depth] > frame.depth) return;
  const cell = cellOf(machine, frame, binding);
  const mayBeDeclaredInside = frame === machine.frame && bindings[row + BindingField.Flags] & BindingFlag.ReadEarly;
  if (bindings[row + BindingField.Flags] & BindingFlag.Reassigned || mayBeDeclaredInside || cell.value === UNSET) {
    machine.facts.observedNames.add(firstBinding + binding);
    spoil(machine, cell);
  } else leak(machine, cell);
}
