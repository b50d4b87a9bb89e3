import {
  BindingField,
  firstUse,
  FunctionField,
  type ModuleSummary,
  nextPart,
  partEnd,
  PartField,
  partStart,
  ReferenceField,
  Shift,
  targetOf,
  UseFlag,
} from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { isSmallFunction } from '../interpret/calls.js';
import { isStub, mayDecide } from '../interpret/passing-over.js';

/** A function that lies inside no other. */
export interface OuterFunction {
  readonly part: number;
  /** Of its `Op.Function`. */
  readonly position: number;
}

export function listOuterFunctions({ outerFunctions, operations }: ModuleSummary): OuterFunction[] {
  return outerFunctions.map((position) => ({ part: operations[position + FunctionField.Part], position }));
}

/** The text between the outer functions, and what is known of the variables that they can all see. */
export function describeSurroundings(
  { code, summary: { parts, bindings } }: Module,
  functions: readonly OuterFunction[],
): string {
  // Functions are recorded in the order of evaluation, which is not always that of the text.
  const sorted = functions.map(({ part }) => part).sort((a, b) => partStart(parts, a) - partStart(parts, b));
  const texts = [...sorted, -1].map((part, at) =>
    code.slice(at === 0 ? 0 : partEnd(parts, sorted[at - 1]), part < 0 ? code.length : partStart(parts, part)),
  );
  const variables: number[] = [];
  for (let row = 0; row < bindings.length; row += BindingField.Size) {
    if (bindings[row + BindingField.Depth] === 0) variables.push(bindings[row + BindingField.Flags]);
  }
  return JSON.stringify([texts, variables]);
}

/** The same for two references that marking binds to the same symbol. */
export function createReferenceKeys({ summary, memberSymbols }: Module): (reference: number) => string {
  const paths = new Map(summary.memberPaths.map((path) => [path.reference, path]));
  return (reference) => {
    const path = memberSymbols.has(reference) ? paths.get(reference) : undefined;
    return JSON.stringify([
      summary.references[reference * ReferenceField.Size + ReferenceField.Binding],
      path?.keys,
      path?.use,
    ]);
  };
}

/** All that tree shaking reads of an outer function that it does not run: its kind, and what it mentions around it. */
export function describeFunction(module: Module, { part: root, position }: OuterFunction): string {
  const { summary } = module;
  const { parts, uses, bindings, operations } = summary;
  const end = nextPart(parts, root);
  const keyOf = createReferenceKeys(module);
  // The numbers of inner bindings shift with an edit, but not their slots.
  const outerSlot = (binding: number): number =>
    binding < 0 || bindings[binding * BindingField.Size + BindingField.Depth] > 0
      ? -1
      : bindings[binding * BindingField.Size + BindingField.Slot];
  const mentions = new Set<string>();
  for (let at = firstUse(summary, root), last = firstUse(summary, end); at < last; at++) {
    const [index, isRead] = [uses[at] >> Shift.Use, uses[at] & UseFlag.Read];
    if (uses[at] & UseFlag.TopLevel)
      mentions.add(`${keyOf(index)} ${isRead} ${mayDecide(summary, index, false)} ${mayDecide(summary, index, true)}`);
    else if (outerSlot(index) >= 0) mentions.add(`${outerSlot(index)} ${isRead}`);
  }
  for (let part = root; part < end; part++)
    if (outerSlot(targetOf(parts, part)) >= 0) mentions.add(`${outerSlot(targetOf(parts, part))}`);
  return JSON.stringify([
    parts[root * PartField.Size + PartField.Flags],
    [...operations.subarray(position + FunctionField.Flags, position + FunctionField.PassesThisTo)],
    outerSlot(operations[position + FunctionField.PassesThisTo]),
    isSmallFunction(parts[root * PartField.Size + PartField.OperationsEnd] - position),
    isStub(parts, root),
    [...mentions],
  ]);
}
