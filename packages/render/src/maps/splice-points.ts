import { DIGIT_VALUES } from './vlq.js';

/** The fields of a segment. */
export const enum Field {
  GeneratedColumn,
  Source,
  Line,
  Column,
  Name,
  Count,
}

/**
 * Each field of a segment is stored as the difference from the segment before. So encoded mappings can be placed
 * after others by rewriting only the first value of each field.
 */
export interface SplicePoints {
  /** For each field: where its first value starts and ends in the text, or -1 if it has none. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  readonly firstValues: readonly number[];
  /** For each field but the generated column: its value in the last segment that has it. */
  readonly lastValues: readonly number[];
}

const COMMA = 44;
const SEMICOLON = 59;

export function findSplicePoints(mappings: string): SplicePoints {
  const starts = [-1, -1, -1, -1, -1];
  const ends = [-1, -1, -1, -1, -1];
  const firstValues = [0, 0, 0, 0, 0];
  const lastValues = [0, 0, 0, 0, 0];
  let field = 0;
  for (let index = 0; index < mappings.length;) {
    const start = index;
    const character = mappings.charCodeAt(index++);
    if (character === COMMA || character === SEMICOLON) {
      field = 0;
      continue;
    }
    let digit = DIGIT_VALUES[character];
    let bits = digit & 31;
    for (let shift = 5; digit & 32; shift += 5) {
      digit = DIGIT_VALUES[mappings.charCodeAt(index++)];
      bits |= (digit & 31) << shift;
    }
    const value = bits & 1 ? -(bits >>> 1) : bits >>> 1;
    if (starts[field] === -1) {
      starts[field] = start;
      ends[field] = index;
      firstValues[field] = value;
    }
    lastValues[field++] += value;
  }
  return { starts, ends, firstValues, lastValues };
}
