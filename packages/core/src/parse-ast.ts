import { parse, ParseError } from '@roll/analyse';
import type { Problem } from '@roll/analyse/model';
import { fail } from './logs/errors.js';
import type { ParseAst, ParseAstAsync, ProgramNode } from './types/index.js';

export const parseAst: ParseAst = (input, { allowReturnOutsideFunction = false, jsx = false } = {}) => {
  try {
    return parseLeniently(input, allowReturnOutsideFunction, jsx);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return fail({ code: 'PARSE_ERROR', message: error.message, pos: error.offset });
  }
};

export const parseAstAsync: ParseAstAsync = async (input, options) => {
  options?.signal?.throwIfAborted();
  return parseAst(input, options);
};

/** What a parser threw. Those of other projects give the offset as `pos` or `start`, if at all. */
export function toParseProblem(error: unknown): Problem {
  const { message, offset, pos, start } = error as Error & Record<'offset' | 'pos' | 'start', number | undefined>;
  const code = error instanceof ParseError ? error.code : 'PARSE_ERROR';
  return { severity: 'error', code, message, offset: offset ?? pos ?? start ?? 0 };
}

/** Plugins also parse CommonJS, which may be sloppy. The error that counts is the one that comes later in the text. */
function parseLeniently(input: string, allowReturnOutsideFunction: boolean, jsx: boolean): ProgramNode {
  try {
    return parse(input, { allowReturnOutsideFunction, jsx }).program as ProgramNode;
  } catch (asModule) {
    try {
      const { program } = parse(input, { allowReturnOutsideFunction, jsx, sourceType: 'script' });
      return Object.assign(program, { sourceType: 'module' }) as ProgramNode;
    } catch (asScript) {
      throw (asScript as ParseError).offset > (asModule as ParseError).offset ? asScript : asModule;
    }
  }
}
