import { keywordTokens, tokens } from '../acorn.js';
import type { TokenType } from '../acorn.js';

export interface Word {
  readonly text: string;
  readonly type: TokenType;
  /** A name that has no special meaning in any context, and so needs no checks. */
  readonly isPlain: boolean;
}

const CONTEXTUAL_WORDS =
  'arguments async await enum eval implements interface let of package private protected public static using yield';

export const SPECIAL_WORDS: ReadonlyMap<string, Word> = new Map(
  [...Object.keys(keywordTokens), ...CONTEXTUAL_WORDS.split(' ')].map((text) => [
    text,
    { text, type: keywordTokens[text] ?? tokens.name, isPlain: false },
  ]),
);

const SLOT_BITS = 15;

/**
 * The two words last seen for each hash: a memo of fixed size, which no result depends on. A hit saves a string and a
 * keyword test, and lets every later map of names reuse the string's hash.
 */
const cache = new Array<Word>(1 << SLOT_BITS).fill({ text: '', type: tokens.name, isPlain: true });

export function findWord(input: string, bytes: Uint8Array, start: number, end: number, hash: number): Word {
  const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
  const first = cache[slot];
  if (standsAt(first.text, bytes, start, end)) return first;
  const second = cache[slot ^ 1];
  if (standsAt(second.text, bytes, start, end)) return second;
  if (first.text !== '') cache[slot ^ 1] = first;
  return (cache[slot] = createWord(input.slice(start, end)));
}

function standsAt(text: string, bytes: Uint8Array, start: number, end: number): boolean {
  if (text.length !== end - start) return false;
  for (let index = 0; index < text.length; index++) {
    if (text.charCodeAt(index) !== bytes[start + index]) return false;
  }
  return true;
}

function createWord(slice: string): Word {
  return SPECIAL_WORDS.get(slice) ?? { text: intern(slice), type: tokens.name, isPlain: true };
}

/** A property key is the engine's one copy of a string: it compares by identity, and keeps no source text alive. */
function intern(text: string): string {
  const holder: Record<string, null> = Object.create(null);
  holder[text] = null;
  return Object.keys(holder)[0];
}
