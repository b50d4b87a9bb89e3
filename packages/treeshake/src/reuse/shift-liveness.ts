import { type ModuleSummary, nextPart, partCount, partStart, ReferenceField } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import type { ModuleLiveness } from '../model/index.js';
import { createReferenceKeys } from './outline.js';

/** An outer function whose text has changed: its part before the edit, and after it. */
export interface Rewrite {
  readonly from: number;
  readonly to: number;
}

/** A module's liveness after an edit inside functions that are each removed or kept whole. */
export function shiftLiveness(
  live: ModuleLiveness,
  before: Module,
  module: Module,
  rewrites: readonly Rewrite[],
): ModuleLiveness {
  const origins = traceReferences(before, module, rewrites);
  const referenceSymbols = Int32Array.from(origins, (origin) => live.referenceSymbols[origin]);
  const boundKeys = new Map<number, number>();
  origins.forEach(
    (origin, reference) => live.boundKeys.has(origin) && boundKeys.set(reference, live.boundKeys.get(origin)!),
  );
  return {
    isIncluded: live.isIncluded,
    isExecuted: live.isExecuted,
    isOrderSensitive: live.isOrderSensitive,
    firstEffect: shiftStatement(live.firstEffect, before.summary, module.summary),
    parts: shiftStates(live.parts, before.summary, module.summary, rewrites),
    referenceSymbols,
    boundKeys,
    usedSymbols: [...new Set(referenceSymbols)].filter((symbol) => symbol >= 0),
    hoistedVars: live.hoistedVars,
    namespaceNames: live.namespaceNames,
  };
}

function shiftStates(
  states: Uint8Array,
  before: ModuleSummary,
  summary: ModuleSummary,
  rewrites: readonly Rewrite[],
): Uint8Array {
  const shifted = new Uint8Array(partCount(summary.parts));
  let [source, target] = [0, 0];
  for (const { from, to } of rewrites) {
    shifted.set(states.subarray(source, from), target);
    [source, target] = [nextPart(before.parts, from), nextPart(summary.parts, to)];
    shifted.fill(states[from], to, target);
  }
  shifted.set(states.subarray(source), target);
  return shifted;
}

/** For each reference: one from before the edit that is bound in the same way. */
function traceReferences(before: Module, module: Module, rewrites: readonly Rewrite[]): number[] {
  const olds = placeReferences(
    before,
    rewrites.map(({ from }) => from),
  );
  const inside = new Map(olds.map((place, reference) => [place, reference]));
  const outside = [...olds.keys()].filter((reference) => olds[reference] === null);
  let next = 0;
  return placeReferences(
    module,
    rewrites.map(({ to }) => to),
  ).map((place) => (place === null ? outside[next++] : inside.get(place)!));
}

/** For each reference: which of the functions holds it and what it names, or `null` if none does. */
function placeReferences(module: Module, functions: readonly number[]): (string | null)[] {
  const { references, parts } = module.summary;
  const holders = new Int32Array(partCount(parts)).fill(-1);
  functions.forEach((root, at) => holders.fill(at, root, nextPart(parts, root)));
  const keyOf = createReferenceKeys(module);
  return Array.from({ length: references.length / ReferenceField.Size }, (_, reference) => {
    const holder = holders[references[reference * ReferenceField.Size + ReferenceField.Part]];
    return holder < 0 ? null : `${holder} ${keyOf(reference)}`;
  });
}

/** Where the top-level statement that started at `offset` starts now. */
function shiftStatement(offset: number, before: ModuleSummary, { parts }: ModuleSummary): number {
  if (offset < 0) return offset;
  let part = 1;
  for (let old = 1; partStart(before.parts, old) !== offset; old = nextPart(before.parts, old))
    part = nextPart(parts, part);
  return partStart(parts, part);
}
