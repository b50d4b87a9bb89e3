import { ParseError } from '@roll/analyse';
import type { Expression, ExpressionStatement, Node } from 'estree';
import type { Edit } from '../syntax/edits.js';
import { NESTING_MESSAGE, parseEither, scopesOf, tryParse } from '../syntax/source.js';
import { isWritten, keyRead, pathAt, rangeOf, shorthandKey, startsListedStatement } from '../syntax/tree.js';

const NAME_PATH = /^(?!(?:true|false|null|this|import)\b)[A-Za-z_$][\w$]*(?:\.[\w$]+)*$/;
const NEEDS_NO_PARENTHESES = /^(?:true|false|null|\d+|"[^"\\]*"|'[^'\\]*')$/;

export function isExpression(text: string): boolean {
  return parseExpression(text) !== null;
}

/** Both kinds of bracket must fit, so that a value cannot close the one that it is put in. */
function parseExpression(text: string): Expression | null {
  const [program, inArray] = [`(${text})`, `[${text}]`].map((code) => tryParse(code, 'module'));
  if (program instanceof ParseError || inArray instanceof ParseError || /\/\/[^"'`\n]*$/.test(text)) return null;
  return program.body.length === 1 ? (program.body[0] as ExpressionStatement).expression : null;
}

export function findReplacements(code: string, values: ReadonlyMap<string, string>): Edit[] {
  let source = parseEither(code);
  if (source instanceof ParseError) source = parseEither(code, true);
  if (source instanceof ParseError && source.code === 'NESTING_TOO_DEEP') {
    throw Object.assign(new Error(NESTING_MESSAGE), { code: source.code });
  }
  // The build reports the syntax error itself.
  if (source instanceof ParseError) return [];
  const { program } = source;
  const roots = new Set([...values.keys()].map((key) => key.split('.')[0]));
  const edits: (Edit | null)[] = [];
  const { references, bindings } = scopesOf(program);
  for (const { identifier, binding, scope } of references) {
    if (binding !== null || !roots.has(identifier.name) || identifier.type !== 'Identifier') continue;
    const isHidden = (name: string): boolean => scope.findBinding(name) !== null;
    edits.push(replaceLongest(pathAt(program, rangeOf(identifier).start), identifier.name, values, isHidden));
  }
  if (roots.has('import')) {
    const declared = new Set(bindings.map(({ name }) => name));
    for (const { index } of code.matchAll(/\bimport\s*\./g)) {
      const path = pathAt(program, index).slice(1);
      if (path[0]?.type !== 'MetaProperty') continue;
      edits.push(replaceLongest(path, 'import.meta', values, (name) => declared.has(name)));
    }
  }
  return edits.filter((edit) => edit !== null);
}

function replaceLongest(
  path: readonly Node[],
  root: string,
  values: ReadonlyMap<string, string>,
  isHidden: (name: string) => boolean,
): Edit | null {
  let match = -1;
  let value = '';
  for (let index = 0, name = root; ; index++) {
    const candidate = values.get(name);
    // Only another name can be assigned to.
    if (candidate !== undefined && (!isWritten(path, index) || isAssignable(candidate)))
      [match, value] = [index, candidate];
    const key = keyRead(path[index + 1], path[index]);
    if (key === null || key.includes('.')) break;
    name += `.${key}`;
  }
  if (match < 0) return null;
  const { start, end } = rangeOf(path[match]);
  return [start, end, shorthandKey(path, match) + fitInto(path, match, reachGlobals(value, isHidden))];
}

function isAssignable(value: string): boolean {
  return NAME_PATH.test(value) && !/^(?:undefined|NaN|Infinity)$/.test(value);
}

/** A value means the globals that it names, even where a local variable has the same name. */
function reachGlobals(value: string, isHidden: (name: string) => boolean): string {
  if (NEEDS_NO_PARENTHESES.test(value)) return value;
  const program = tryParse(`(${value})`, 'module');
  if (program instanceof ParseError) return value;
  const hidden = scopesOf(program).references.filter(
    ({ binding, identifier }) => !binding && isHidden(identifier.name),
  );
  const starts = hidden.map(({ identifier }) => rangeOf(identifier).start).sort((a, b) => b - a);
  for (const start of starts) {
    value = `${value.slice(0, start - 1)}${shorthandKey(pathAt(program, start), 0)}globalThis.${value.slice(start - 1)}`;
  }
  return value;
}

function fitInto(path: readonly Node[], index: number, value: string): string {
  // A number cannot be followed by a dot, and a string by itself would be a directive.
  const isDelicate = path[index + 1].type === 'MemberExpression' || path[index + 1].type === 'ExpressionStatement';
  if (NAME_PATH.test(value) || (NEEDS_NO_PARENTHESES.test(value) && !isDelicate)) return value;
  return `${startsListedStatement(path, index) ? ';' : ''}(${value})`;
}
