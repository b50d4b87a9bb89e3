import { parse, ParseError } from '@roll/analyse';
import MagicString from 'magic-string';
import { fail, problemToLog } from '../logs/errors.js';
import type {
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

interface Source {
  readonly code: string;
  readonly tree?: ProgramNode;
}

/** Applies the `jsx` option to a module's text. Gives `null` if there is nothing to change. */
export function prepareJsx(id: string, source: Source, { jsx, parser }: NormalizedInputOptions): PreparedJsx | null {
  const { code } = source;
  if (!jsx || !/<\/|\/\s*>/.test(code) || (jsx.mode === 'preserve' && jsx.importSource === null)) return null;
  const read = (): object => source.tree ?? parseModule(id, code, parser ?? parse);
  const elements = findElements(read());
  if (elements.length === 0) return null;
  if (jsx.mode === 'preserve') return importFactories(code, elements, jsx);

  const { text, imports } = lower(code, elements, jsx);
  const lowered = text.toString();
  let map: SourceMapLink['map'];
  const link = {
    plugin: 'jsx',
    // Lowering again for a map is cheaper than keeping every module's edits for one that few builds ask for.
    get map() {
      return (map ??= lower(code, findElements(read()), jsx).text.generateMap({ hires: 'boundary' }));
    },
  };
  return { code: `${lowered}${imports}`, importsStart: lowered.length, link };
}

function parseModule(id: string, code: string, parser: Parser): object {
  try {
    return parser(code, { jsx: true }).program;
  } catch (error) {
    const {
      message,
      offset,
      code: errorCode,
    } = error instanceof ParseError
      ? error
      : { message: (error as Error).message, offset: undefined, code: 'PARSE_ERROR' };
    return fail(problemToLog({ severity: 'error', code: errorCode, message, offset }, code, id));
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

/** Whatever compiles the JSX later will write the factory's name, so the name has to be in scope. */
function importFactories(
  code: string,
  elements: readonly JsxElement[],
  { factory, fragment, importSource }: Extract<NormalizedJsxOptions, { mode: 'preserve' }>,
): PreparedJsx {
  const imports = new JsxImports(code);
  if (factory) imports.refer(factory, importSource);
  if (fragment && elements.some(({ type }) => type === 'JSXFragment')) imports.refer(fragment, importSource);
  return { code: `${code}${imports}`, importsStart: code.length, link: null };
}
