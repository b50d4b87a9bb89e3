const TRIVIA = /\s+|\/\/.*|\/\*[^]*?\*\//y;

/** Where the next token starts, at or after `offset`. */
export function nextToken(code: string, offset: number): number {
  let start = (TRIVIA.lastIndex = offset);
  while (TRIVIA.test(code)) start = TRIVIA.lastIndex;
  return start;
}
