import {
  hasPartFlag,
  nextPart,
  partDetail,
  PartFlag,
  PartKind,
  partKind,
  skipClosers,
  skipTrivia,
} from '@roll/analyse/model';
import type { Pruner } from './pruner.js';

/** `a && b` or `a ? b : c`, of which only one operand may be left. */
export function pruneChoice(pruner: Pruner, part: number): void {
  const { parts } = pruner;
  const operands = childrenOf(pruner, part);
  const kept = operands.filter((operand) => pruner.stays(operand));
  if (kept.length === operands.length) return;
  if (kept.length === 0) return replaceByZero(pruner, pruner.start(part), pruner.end(part));
  if (kept.length === 1)
    return promote(pruner, part, operands, kept, partKind(parts, part) === PartKind.Logical ? 2 : 1);
  const dropped = operands.find((operand) => !pruner.stays(operand))!;
  pruner.replace(pruner.start(dropped), pruner.end(dropped), '0');
}

export function pruneSequence(pruner: Pruner, part: number): void {
  const operands = childrenOf(pruner, part);
  const kept = operands.filter((operand) => pruner.stays(operand));
  if (kept.length === operands.length) return;
  if (kept.length === 0) return replaceByZero(pruner, pruner.start(part), pruner.end(part));
  promote(pruner, part, operands, kept, 1);
  let previous = kept[0];
  for (let at = operands.indexOf(previous) + 1; previous !== kept.at(-1); at++) {
    if (!pruner.stays(operands[at])) continue;
    pruner.remove(
      skipClosers(pruner.code, pruner.end(previous)),
      skipClosers(pruner.code, pruner.end(operands[at - 1])),
    );
    previous = operands[at];
  }
}

export function replaceByZero(pruner: Pruner, start: number, end: number): void {
  pruner.separate(start);
  pruner.replace(start, end, '0');
}

/** Unused arguments go from the end. Before one that stays for its effects, they become `0`. */
export function pruneArguments(pruner: Pruner, first: number, limit: number): void {
  const { parts } = pruner;
  const args = [first];
  for (let next = nextPart(parts, first); next < limit && isLaterArgument(pruner, next); next = nextPart(parts, next))
    args.push(next);
  const keptCount = args.findLastIndex((argument) => pruner.stays(argument)) + 1;
  for (const argument of args.slice(0, keptCount)) {
    if (!pruner.stays(argument)) pruner.replace(pruner.start(argument), pruner.end(argument), '0');
  }
  if (keptCount === args.length) return;
  const from = keptCount === 0 ? pruner.start(first) : pruner.end(args[keptCount - 1]);
  pruner.remove(from, pruner.end(args.at(-1)!));
}

function isLaterArgument(pruner: Pruner, part: number): boolean {
  return partKind(pruner.parts, part) === PartKind.Argument && partDetail(pruner.parts, part) > 0;
}

function childrenOf({ parts }: Pruner, part: number): number[] {
  const children: number[] = [];
  for (let child = part + 1; child < nextPart(parts, part); child = nextPart(parts, child)) children.push(child);
  return children;
}

/** Removes what lies before the first and after the last of the `kept` operands. */
function promote(pruner: Pruner, part: number, operands: number[], kept: number[], operatorLength: number): void {
  const { parts, code } = pruner;
  const first = operands.indexOf(kept[0]);
  const last = kept.at(-1)!;
  const start =
    first === 0
      ? pruner.start(part)
      : pruner.removeThrough(pruner.start(part), skipClosers(code, pruner.end(operands[first - 1])) + operatorLength);
  const end = last === operands.at(-1) ? pruner.end(part) : endWithClosers(code, pruner.end(last));
  pruner.remove(end, pruner.end(part));
  if (first > 0) pruner.separate(pruner.start(part));
  if (/[\w$]/.test(code[pruner.end(part)] ?? '')) pruner.after(end, ' ');

  if (kept.length === 1 && hasPartFlag(parts, last, PartFlag.Detach)) return pruner.parenthesise(start, end, '0, ');
  if (first === 0) return;
  const isSheltered = /[=(]\s*$/.test(code.slice(Math.max(0, pruner.start(part) - 8), pruner.start(part)));
  const breaksLine = /[\r\n]/.test(code.slice(start, skipTrivia(code, start)));
  const hasIn = hasPartFlag(parts, part, PartFlag.InForHead) && /\bin\b/.test(code.slice(start, end));
  if (breaksLine || hasIn || (!isSheltered && pruner.looksLikeStatement(start))) pruner.parenthesise(start, end);
}

function endWithClosers(code: string, offset: number): number {
  let end = offset;
  while (code[skipTrivia(code, end)] === ')') end = skipTrivia(code, end) + 1;
  return end;
}
