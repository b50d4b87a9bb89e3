const TRIVIA = /(?:\s+|\/\/.*|\/\*[^]*?\*\/)*/y;

/** Where the next token starts, from an offset between tokens. */
export function skipTrivia(code: string, offset: number): number {
  TRIVIA.lastIndex = offset;
  return TRIVIA.test(code) ? TRIVIA.lastIndex : offset;
}

/** Where the token that follows an expression starts, past the parentheses that close around it. */
export function skipClosers(code: string, end: number): number {
  let offset = skipTrivia(code, end);
  while (code[offset] === ')') offset = skipTrivia(code, offset + 1);
  return offset;
}
