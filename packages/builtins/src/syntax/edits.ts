import MagicString from 'magic-string';
import type { SourceMap } from '../plugin.js';

/** Replaces a range, or inserts where the range is empty. Edits are plain data, so the disk cache can hold them. */
export type Edit = readonly [start: number, end: number, text: string];

/** Insertions at one offset keep their order, and come before a replacement that starts there. */
export function applyEdits(code: string, edits: readonly Edit[]): { code: string; map: SourceMap } {
  const text = new MagicString(code);
  for (const [start, end, replacement] of edits) {
    if (start === end) text.appendLeft(start, replacement);
    else if (replacement === '') text.remove(start, end);
    else text.update(start, end, replacement);
  }
  let mappings: string | undefined;
  const map = {
    names: [],
    // Most builds never ask for it.
    get mappings(): string {
      return (mappings ??= text.generateMap({ hires: 'boundary' }).mappings);
    },
  };
  return { code: text.toString(), map };
}
