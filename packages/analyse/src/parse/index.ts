import type { Program } from 'estree';
import { extendAcorn } from './acorn.js';
import type { ParserClass } from './acorn.js';
import { decorators } from './decorators.js';
import { parseErrors } from './errors.js';
import { fastExpressions } from './fast/expressions.js';
import { fastStatements } from './fast/statements.js';
import { fastTokens } from './fast/tokens.js';
import { importSyntax } from './import-syntax.js';
import { jsx } from './jsx.js';
import { iterativeOperatorChains } from './operator-chains.js';
import { plainNodes } from './plain-nodes.js';
import { linearRedeclarationChecks } from './redeclarations.js';
import { restartable, type RestartableParser } from './restart.js';
import { yieldedPatterns } from './yielded-patterns.js';

export { ParseError } from './errors.js';
export type { ParseErrorCode } from './errors.js';

export interface ParseOptions {
  readonly jsx?: boolean;
  readonly allowReturnOutsideFunction?: boolean;
  /** The default is `'module'`. */
  readonly sourceType?: 'module' | 'script' | 'commonjs';
}

export interface CommentRange {
  readonly start: number;
  readonly end: number;
}

export interface ParseResult {
  /** Every node has `start` and `end`, as offsets in the text. */
  readonly program: Program;
  /** In order. At least those that hold `__PURE__`, `__NO_SIDE_EFFECTS__` or `sourceMappingURL`. */
  readonly comments: readonly CommentRange[];
}

/** What another parser must offer to take the place of `parse`. */
export type Parser = (code: string, options: { readonly jsx: boolean }) => ParseResult;

const MEANINGFUL_COMMENT = /__PURE__|__NO_SIDE_EFFECTS__|sourceMappingURL/;

const PLUGINS = [
  parseErrors,
  plainNodes,
  linearRedeclarationChecks,
  iterativeOperatorChains,
  importSyntax,
  decorators,
  yieldedPatterns,
];
const PlainParser = extendAcorn(...PLUGINS, restartable, fastTokens, fastExpressions, fastStatements);
// JSX changes how tokens are read, so its parser goes without the fast paths.
let JsxParser: ParserClass | undefined;

/** The parser that last read a plain module to its end. No result depends on it. */
let idleParser: RestartableParser | undefined;

/** Parses all of current ECMAScript, decorators and import phases. Throws a `ParseError`. */
export function parse(code: string, options: ParseOptions = {}): ParseResult {
  const { jsx: allowsJsx = false, sourceType = 'module', allowReturnOutsideFunction = false } = options;
  const isPlainModule = !allowsJsx && sourceType === 'module' && !allowReturnOutsideFunction;
  let parser = isPlainModule ? idleParser : undefined;
  if (parser === undefined) {
    const ChosenParser = allowsJsx ? (JsxParser ??= extendAcorn(...PLUGINS, jsx)) : PlainParser;
    parser = new ChosenParser(
      { ecmaVersion: 'latest', sourceType, allowReturnOutsideFunction },
      code,
    ) as RestartableParser;
  } else {
    idleParser = undefined;
    parser.restart(code);
  }
  const comments: CommentRange[] = [];
  const onComment = (_isBlock: boolean, text: string, start: number, end: number): void => {
    if (MEANINGFUL_COMMENT.test(text)) comments.push({ start, end });
  };
  parser.options.onComment = MEANINGFUL_COMMENT.test(code) ? onComment : undefined;
  const program = parser.parse() as unknown as Program;
  // It must not keep the text alive.
  if (isPlainModule) (idleParser = parser).restart('');
  return { program, comments };
}
