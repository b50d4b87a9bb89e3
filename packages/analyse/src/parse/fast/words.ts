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

const CACHE_SIZE = 1 << 14;

/**
 * The word last seen for each hash: a memo of fixed size, which no result depends on. A hit saves a string and a
 * keyword test, and lets every later map of names reuse the string's hash.
 */
const cache = new Array<Word>(CACHE_SIZE).fill({ text: '', type: tokens.name, isPlain: true });

export function findWord(input: string, start: number, end: number, hash: number): Word {
  const slot = (hash ^ (hash >>> 14)) & (CACHE_SIZE - 1);
  const word = cache[slot];
  const { text } = word;
  const length = end - start;
  if (text.length === length) {
    let index = 0;
    while (index < length && text.charCodeAt(index) === input.charCodeAt(start + index)) index++;
    if (index === length) return word;
  }
  return (cache[slot] = createWord(input.slice(start, end)));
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
