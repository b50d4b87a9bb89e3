import { PartKind, partKind, type PartTable } from '@roll/analyse/model';
import { Fact } from '../facts.js';

/** Which ways the test of a choice has gone. One that was never reached keeps its whole shape. */
function outcomesOf(fact: number): number {
  return fact & Fact.SawBoth || Fact.SawBoth;
}

/** Whether a choice whose value is used needs its child at `position` for that. */
export function givesValue(kind: PartKind, fact: number, position: number): boolean {
  const outcomes = outcomesOf(fact);
  if (kind === PartKind.Logical) return (outcomes & (position === 0 ? Fact.SawFalse : Fact.SawTrue)) !== 0;
  return (
    kind === PartKind.Conditional && position > 0 && (outcomes & (position === 1 ? Fact.SawTrue : Fact.SawFalse)) !== 0
  );
}

/** Whether keeping a later child of a choice means keeping its test, the first child. */
export function needsTest(parts: PartTable, choice: number, fact: number, isFirstBranch: boolean): boolean {
  const kind = partKind(parts, choice);
  if (kind !== PartKind.If && kind !== PartKind.Conditional && kind !== PartKind.Logical) return false;
  return outcomesOf(fact) !== (isFirstBranch ? Fact.SawTrue : Fact.SawFalse);
}
