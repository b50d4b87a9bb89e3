import { ParseError } from '@roll/analyse';
import { initSync, parse as lex } from 'cjs-module-lexer';
import type { Platform } from '../options.js';
import { applyEdits, type Edit } from '../syntax/edits.js';
import { hasModuleSyntax, NESTING_MESSAGE, parseEither, scopesOf, tryParse } from '../syntax/source.js';
import { rangeOf } from '../syntax/tree.js';
import { describeEnvironment } from './environment.js';
import type { Conversion, FileFacts, Notice } from './ids.js';
import { Names } from './names.js';
import { Requires } from './requires.js';
import {
  findWrapperNames,
  hasExports,
  isLexical,
  usesModuleExports,
  usesModuleExpressions,
  usesWrapperFunction,
  type File,
} from './signs.js';
import { makeStrict, respellOctals } from './sloppy.js';

export interface FileKind {
  /** The end of the file's path, from which its function is named. */
  readonly name: string;
  /** What its extension or its package says. */
  readonly format: 'module' | 'commonjs' | 'either';
  /** It was TypeScript or JSX, where `import` and `require` may stand side by side. */
  readonly isCompiled: boolean;
  /** It is the project's own, and no `require` has asked for it. */
  readonly allowsScript: boolean;
  readonly platform: Platform;
}

const UNCHANGED: Conversion = { facts: null, edits: [], notices: [] };
const NO_FACTS = {
  isBare: false,
  requires: [],
  exports: [],
  reexports: [],
  hasExports: false,
  checksMain: false,
  shebang: '',
};

/** Finds out what a file is, and the edits that make an ES module of it. */
export function convert(code: string, kind: FileKind): Conversion {
  const source = parseEither(code);
  if (source instanceof ParseError) {
    // The build reports any other file's syntax error itself, and may know syntax that this parse does not.
    if (kind.format !== 'commonjs' && (source.code !== 'NESTING_TOO_DEEP' || /^(?:import|export)\b/m.test(code)))
      return UNCHANGED;
    return {
      ...UNCHANGED,
      notices: [
        {
          level: 'error',
          code: source.code,
          message: source.code === 'NESTING_TOO_DEEP' ? NESTING_MESSAGE : source.message,
          offset: source.offset,
        },
      ],
    };
  }
  const { program, isScriptOnly } = source;
  const isModule =
    kind.format === 'module' || hasModuleSyntax(program) || (!isScriptOnly && usesModuleExpressions(code, program));
  if (isModule && !kind.isCompiled) return UNCHANGED;
  const scopes = scopesOf(program);
  const file = { code, program, scopes, names: new Names(scopes), globals: findWrapperNames(scopes) };
  const assignsExports =
    kind.format !== 'module' && !hasExports(program) && (file.globals.has('exports') || usesModuleExports(file));
  return isModule && !assignsExports ? convertMixed(file) : convertCommonJs(file, kind, isScriptOnly);
}

function convertMixed({ program, names, globals }: File): Conversion {
  const requires = new Requires(program, names);
  for (const reference of globals.get('require') ?? []) requires.visit(reference, false);
  if (requires.edits.length === 0) return UNCHANGED;
  const { end } = rangeOf(program);
  const facts: FileFacts = { ...NO_FACTS, format: 'module', requires: requires.list };
  return { facts, edits: [...requires.edits, [end, end, `\n;${requires.imports()}`]], notices: [] };
}

function convertCommonJs(file: File, kind: FileKind, isScriptOnly: boolean): Conversion {
  const { code, program, scopes, names, globals } = file;
  const strict = kind.isCompiled ? { edits: [], obstacle: null } : makeStrict(code, program, scopes, names);
  const mayExport = globals.has('exports') || usesModuleExports(file) || usesWrapperFunction(file);
  const isBare = !isScriptOnly && !mayExport && globals.size === 0 && !strict.obstacle && strict.edits.length === 0;
  if (isBare && kind.allowsScript) return { ...UNCHANGED, facts: { ...NO_FACTS, format: 'script', isBare } };

  const requires = findRequires(file);
  const { prologue, variables, start } = describeEnvironment(program, globals, requires, names, kind.platform);
  const shebang = /^#!.*/.exec(code)?.[0] ?? '';
  const hoisted = program.body.filter(({ type }) => /^(?:Import|Export)/.test(type)).map(rangeOf);
  const shared: Edit[] = [...requires.edits, ...hoisted.map(({ start, end }): Edit => [start, end, ';'])];
  if (shebang) shared.push([0, shebang.length, '']);

  const asStrict = [...shared, ...strict.edits, ...(isScriptOnly ? respellOctals(code, program) : [])];
  const obstacle = strict.obstacle ?? (isScriptOnly ? findStrictError(applyEdits(code, asStrict).code) : null);
  const loader = names.loader(kind.name);
  const parameters = ['exports', 'module', ...(start ? [start] : [])].join(', ');
  const opening = `var ${loader} = /*#__PURE__*/ ${names.helper('commonJs')}(function (${parameters}) {${prologue}`;
  const imports = hoisted.map(({ start, end }) => `${code.slice(start, end)};`).join('') + requires.imports();
  const closing = `\n});\nexport default ${loader};${names.importHelpers()}${imports}\n`;

  const facts: FileFacts = {
    ...findExports(code, requires),
    format: 'commonjs',
    isBare,
    requires: requires.list,
    hasExports: mayExport,
    checksMain: start !== null,
    shebang,
  };
  if (obstacle === null) {
    const edits: Edit[] = [[0, 0, `${opening} `], ...asStrict, [code.length, code.length, closing]];
    return { facts, edits, notices: requires.notices };
  }
  // Only the Function constructor can make sloppy code from within a module.
  const passed = ['exports', 'module', ...variables, ...requires.loaders].join(', ');
  const body = `return Function(${JSON.stringify(passed)}, ${JSON.stringify(applyEdits(code, shared).code)})`;
  const message = `This file ${obstacle}, which strict code cannot do. The bundle runs it with Function(), which a Content Security Policy may forbid.`;
  const notice: Notice = { level: 'info', code: 'SLOPPY_MODE', message, offset: 0 };
  const text = `${opening}\n${body}.call(this, ${passed});${closing}`;
  return { facts, edits: [[0, code.length, text]], notices: [...requires.notices, notice] };
}

function findRequires({ program, scopes, names, globals }: File): Requires {
  const requires = new Requires(program, names);
  for (const reference of globals.get('require') ?? []) requires.visit(reference, true);
  if (requires.isPassedOn) {
    for (const { name, kind, references } of scopes.bindings) {
      if (name === 'require' && kind === 'parameter') for (const use of references) requires.visitParameter(use);
    }
  }
  // Code that is evaluated can ask for `require` by name.
  requires.isUsedAsValue ||= scopes.scopes[0].isVisibleToEval && !isLexical(scopes, 'require');
  return requires;
}

function findStrictError(body: string): string | null {
  const result = tryParse(`(function () {${body}\n})`, 'module');
  return result instanceof ParseError ? `has syntax of sloppy mode (${result.message})` : null;
}

/** By Node's own lexer, which keeps only the last `module.exports = require(…)`, even if that one is dead. */
function findExports(code: string, requires: Requires): Pick<FileFacts, 'exports' | 'reexports'> {
  initSync();
  try {
    const { exports, reexports } = lex(code);
    const live = reexports.filter((specifier) => !requires.dead.has(specifier));
    return { exports, reexports: live.length < reexports.length ? [...live, ...requires.assigned] : live };
  } catch {
    return { exports: [], reexports: [] };
  }
}
