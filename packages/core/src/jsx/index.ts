import { parse } from '@roll/analyse';
import { analyseScopes } from '@roll/scope';
import type { Program } from 'estree';
import MagicString from 'magic-string';
import { fail } from '../logs/errors.js';
import { problemToLog } from '../logs/report.js';
import { toParseProblem } from '../parse-ast.js';
import type {
  ModuleOrigin,
  NormalizedInputOptions,
  NormalizedJsxOptions,
  Parser,
  ProgramNode,
  SourceMapLink,
} from '../types/index.js';
import { JsxImports } from './imports.js';
import { lowerElement, type LoweringOptions } from './lower-element.js';
import { findElements, type JsxElement } from './syntax.js';

export interface PreparedJsx {
  readonly code: string;
  /** Where the appended imports start. */
  readonly importsStart: number;
  /** `null` if no code moved. */
  readonly link: SourceMapLink | null;
}

interface Source extends ModuleOrigin {
  readonly code: string;
  readonly tree?: ProgramNode;
}

/** Applies the `jsx` option to a module's text. Gives `null` if there is nothing to change. */
export function prepareJsx(id: string, source: Source, options: NormalizedInputOptions): PreparedJsx | null {
  const { code } = source;
  const { jsx } = options;
  if (!jsx || !/<\/|\/\s*>/.test(code) || (jsx.mode === 'preserve' && !jsx.factory && !jsx.fragment)) return null;
  const tree = (source.tree as Program | undefined) ?? parseModule(id, source, options);
  const elements = findElements(tree);
  if (elements.length === 0) return null;
  if (jsx.mode === 'preserve')
    return { code: code + keepFactories(tree, elements, jsx), importsStart: code.length, link: null };
  return lowerModule(source, elements, jsx, options.parser ?? parse);
}

function lowerModule(
  { code, tree }: Source,
  elements: readonly JsxElement[],
  jsx: LoweringOptions,
  parser: Parser,
): PreparedJsx {
  const { text, imports } = lower(code, elements, jsx);
  const lowered = text.toString();
  let map: SourceMapLink['map'];
  const link = {
    plugin: 'jsx',
    // Lowering again for a map is cheaper than keeping every module's edits for one that few builds ask for.
    get map() {
      return (map ??= lower(code, findElements(tree ?? parser(code, { jsx: true }).program), jsx).text.generateMap({
        hires: 'boundary',
      }));
    },
  };
  return { code: `${lowered}${imports}`, importsStart: lowered.length, link };
}

function parseModule(id: string, source: Source, { parser = parse, onLog }: NormalizedInputOptions): Program {
  try {
    return parser(source.code, { jsx: true }).program;
  } catch (error) {
    return fail(problemToLog(toParseProblem(error), id, { code: source.code, origin: source }, onLog));
  }
}

function lower(
  code: string,
  elements: readonly JsxElement[],
  options: LoweringOptions,
): { text: MagicString; imports: JsxImports } {
  const text = new MagicString(code);
  const imports = new JsxImports(code);
  for (const element of elements) lowerElement(text, element, options, imports);
  return { text, imports };
}

/**
 * Whatever compiles the JSX later will write the factory's name, so the name has to be in scope. The pragmas tell
 * `analyse` that, from inside a statement that never reaches the output.
 */
function keepFactories(
  tree: Program,
  elements: readonly JsxElement[],
  { factory, fragment, importSource }: Extract<NormalizedJsxOptions, { mode: 'preserve' }>,
): string {
  const hasFragment = elements.some(({ type }) => type === 'JSXFragment');
  const declared = analyseScopes(tree).root.names;
  const imports = new JsxImports('');
  let pragmas = '';
  for (const [pragma, path] of Object.entries({ jsx: factory, jsxFrag: hasFragment ? fragment : null })) {
    if (path === null) continue;
    if (!declared.includes(path.split('.')[0])) imports.refer(path, importSource);
    pragmas += ` @${pragma} ${path}`;
  }
  return `${imports}\nexport { /*${pragmas} */ };`;
}
