import type { Program as AcornProgram } from 'acorn';
import type { Program } from 'estree';
import { summarise } from './finish/summarise.js';
import type { ModuleSummary, Problem } from './model/index.js';
import { parse, ParseError, type Parser, type ParseResult } from './parse/index.js';
import { Annotations } from './walk/annotations.js';
import { walkModule } from './walk/module.js';

export interface AnalyseOptions {
  /** Accept JSX, which then stays as written. */
  readonly jsx?: boolean;
  /** A tree to use instead of parsing. Nodes may lack offsets: see `ModuleSummary.isOpaque`. */
  readonly tree?: Program;
  readonly parser?: Parser;
}

const NOTHING: ParseResult = { program: { type: 'Program', sourceType: 'module', body: [] }, comments: [] };

/** Reduces one module to its summary. Bad input gives an empty summary with an error among its `problems`. */
export function analyse(code: string, options: AnalyseOptions = {}): ModuleSummary {
  try {
    return summariseTree(code, treeOf(code, options));
  } catch (error) {
    return { ...summariseTree('', NOTHING), problems: [describeFailure(error)] };
  }
}

function treeOf(code: string, { tree, parser = parse, jsx = false }: AnalyseOptions): ParseResult {
  if (tree === undefined) return parser(code, { jsx });
  return { program: tree, comments: commentsBeside(code, jsx) };
}

/** A tree holds no comments, so annotations come from the text, if that is JavaScript at all. */
function commentsBeside(code: string, jsx: boolean): ParseResult['comments'] {
  try {
    return /__PURE__|__NO_SIDE_EFFECTS__/.test(code) ? parse(code, { jsx }).comments : [];
  } catch {
    return [];
  }
}

function summariseTree(code: string, { program, comments }: ParseResult): ModuleSummary {
  return summarise(walkModule(code, program as AcornProgram, new Annotations(code, comments)));
}

function describeFailure(error: unknown): Problem {
  if (error instanceof ParseError) {
    return { severity: 'error', code: error.code, message: error.message, offset: error.offset };
  }
  if (error instanceof SyntaxError) {
    const { offset, pos } = error as { offset?: number; pos?: number };
    return { severity: 'error', code: 'PARSE_ERROR', message: error.message, offset: offset ?? pos ?? 0 };
  }
  if (!(error instanceof RangeError)) throw error;
  return {
    severity: 'error',
    code: 'NESTING_TOO_DEEP',
    message: 'The code is nested too deeply to be analysed',
    offset: 0,
  };
}
