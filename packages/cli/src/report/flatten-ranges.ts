import type { KeptRange } from '@roll/treeshake';
import { REMOVED, type Span, UNEXPLAINED } from './model.js';

/**
 * Turns nested ranges into stretches that cover the code once, where the innermost range decides.
 * What lies between top-level statements, such as a comment, shares the fate of the statement that follows it.
 */
export function flattenRanges(code: string, ranges: readonly KeptRange[], stepOf: (mark: number) => number): Span[] {
  const spans: [end: number, step: number][] = [];
  const extendTo = (end: number, step: number): void => {
    const last = spans.at(-1);
    if (end <= (last?.[0] ?? 0)) return;
    if (last?.[1] === step) last[0] = end;
    else spans.push([end, step]);
  };
  const open: Span[] = [];
  const closeUpTo = (offset: number): void => {
    while (open.length > 0 && open.at(-1)![0] <= offset) extendTo(...open.pop()!);
  };

  for (const range of ranges.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    closeUpTo(range.start);
    const outer = open.at(-1)?.[1];
    if (outer === REMOVED) continue;
    extendTo(range.start, outer ?? (range.isKept ? UNEXPLAINED : REMOVED));
    open.push([range.end, !range.isKept ? REMOVED : range.mark < 0 ? (outer ?? UNEXPLAINED) : stepOf(range.mark)]);
  }
  closeUpTo(Infinity);
  extendTo(code.length, REMOVED);
  return spans;
}
