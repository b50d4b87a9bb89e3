import type { ParserClass, RawNode } from './acorn.js';

export type ParseErrorCode =
  | 'PARSE_ERROR'
  | 'NESTING_TOO_DEEP'
  | 'REDECLARATION_ERROR'
  | 'DUPLICATE_EXPORT'
  | 'DUPLICATE_ARGUMENT_NAME'
  | 'MISSING_EXPORT';

export class ParseError extends SyntaxError {
  override readonly name = 'ParseError';
  readonly code: ParseErrorCode;
  readonly offset: number;

  constructor(code: ParseErrorCode, message: string, offset: number) {
    super(message);
    this.code = code;
    this.offset = offset;
  }
}

/** The errors that have codes of their own in Rollup's interface, by acorn's messages. */
const CODES: readonly (readonly [RegExp, ParseErrorCode])[] = [
  [/^Identifier '[^#].* has already been declared$/, 'REDECLARATION_ERROR'],
  [/^Duplicate export /, 'DUPLICATE_EXPORT'],
  [/^Argument name clash$/, 'DUPLICATE_ARGUMENT_NAME'],
  [/^Export .* is not defined$/, 'MISSING_EXPORT'],
];

/** Engines word it differently, and a regular expression that finds no stack throws a `SyntaxError`. */
const STACK_OVERFLOW = /call stack size|stack overflow|too much recursion/i;

/** Makes the parser throw `ParseError`s, whose messages leave the place to the caller. */
export function parseErrors(Base: ParserClass): ParserClass {
  return class extends Base {
    override parse(): RawNode {
      try {
        return super.parse();
      } catch (error) {
        if (error instanceof ParseError || !STACK_OVERFLOW.test((error as Error).message)) throw error;
        throw new ParseError('NESTING_TOO_DEEP', 'The code is nested too deeply to be parsed', this.start);
      }
    }

    override catchStackOverflow<T>(run: () => T): T {
      return run();
    }

    override raise(offset: number, message: string): never {
      const code = CODES.find(([pattern]) => pattern.test(message))?.[1] ?? 'PARSE_ERROR';
      throw new ParseError(code, message, offset);
    }

    override raiseRecoverable(offset: number, message: string): never {
      return this.raise(offset, message);
    }
  };
}
