import { nextPart, parentPart, Reason, ReferenceField } from '@roll/analyse/model';
import { isBody } from '../facts.js';
import { store } from './cells.js';
import { LEAVE_FUNCTION } from './control.js';
import type { Machine } from './machine.js';
import { giveUpMentions } from './mentions.js';
import { importModule } from './namespaces.js';
import { UNKNOWN } from './values.js';
import { leakContext } from './variables.js';

/** Beyond this nesting the real stack might run out. */
export const DEEPEST_BLOCK = 450;

/** Keeps the current part whole without running it, and assumes the worst of all that it mentions. */
export function abandonPart(machine: Machine): void {
  const { frame, facts } = machine;
  const { parts, module } = frame.unit;
  const end = nextPart(parts, frame.part);
  facts.wholeParts[machine.partMark] = 1;
  facts.entered.push(machine.partMark);
  machine.effect(Reason.Nesting);
  giveUpMentions(machine, frame, frame.part);
  module.summary.dynamicImports.forEach(({ part }, index) => {
    if (part >= frame.part && part < end) machine.escape(importModule(machine, index));
  });
  keepReceivers(machine, end);
  leakContext(machine);
  if (frame.result !== null) store(machine, frame.result, UNKNOWN, false);
  frame.exits ??= [];
  frame.exits.push(LEAVE_FUNCTION);
  for (let part = frame.part; !isBody(parts, part); part = parentPart(parts, part)) frame.exits.push(part, ~part);
  machine.certainSince = machine.clock;
}

/** Any callee that is reached through a namespace may look at it. */
function keepReceivers({ frame, facts, graph }: Machine, end: number): void {
  const { module, references } = frame.unit;
  for (const { reference, keys, use } of module.summary.memberPaths) {
    const row = reference * ReferenceField.Size;
    const part = references[row + ReferenceField.Part];
    if (use !== 'call' || part < frame.part || part >= end) continue;
    const chain = [
      module.symbols[references[row + ReferenceField.Binding]],
      ...(module.memberSymbols.get(reference) ?? []),
    ];
    const receiver = graph.symbols[chain[keys.length - 1]];
    if (receiver?.kind === 'namespace') facts.namespace(receiver.module).receivers.add(keys[keys.length - 1]);
  }
}
