import { createRequire } from 'node:module';
import { isAbsolute, posix } from 'node:path';
import { withForwardSlashes } from '../logs/paths.js';
import type { HookFilter, MaybeArray, StringFilter, StringOrRegExp } from '../types/index.js';

type Test = (text: string) => boolean;

/** Says whether a hook wants a module. `code` is given to `transform` alone. */
export type ModuleFilter = (id: string, code?: string) => boolean;

export function compileHookFilter(filter: HookFilter): ModuleFilter {
  const acceptsId = compileStringFilter(filter.id, idTest);
  const acceptsCode = compileStringFilter(filter.code, codeTest);
  return (id, code) => acceptsId(withForwardSlashes(id)) && (code === undefined || acceptsCode(code));
}

function compileStringFilter(filter: StringFilter | undefined, toTest: (pattern: StringOrRegExp) => Test): Test {
  const isList = typeof filter !== 'object' || filter === null || filter instanceof RegExp || Array.isArray(filter);
  const tests = (patterns: MaybeArray<StringOrRegExp> | undefined): Test[] =>
    patterns ? [patterns].flat().map(toTest) : [];
  const include = tests(isList ? filter : filter.include);
  const exclude = tests(isList ? undefined : filter.exclude);
  if (exclude.length === 0 && include.length === 1) return include[0];
  return (text) => !exclude.some((test) => test(text)) && (include.length === 0 || include.some((test) => test(text)));
}

function codeTest(pattern: StringOrRegExp): Test {
  if (typeof pattern === 'string') return (code) => code.includes(pattern);
  // Unlike `test`, `search` ignores the `lastIndex` of a global pattern.
  return pattern.global || pattern.sticky ? (code) => code.search(pattern) !== -1 : (code) => pattern.test(code);
}

function idTest(pattern: StringOrRegExp): Test {
  if (typeof pattern !== 'string') return codeTest(pattern);
  const picomatch = createRequire(import.meta.url)('picomatch') as (glob: string, options: object) => Test;
  const folder = withForwardSlashes(process.cwd()).replaceAll(/[()[\]{}!*?+@|]/g, '\\$&');
  const glob = pattern.startsWith('**') || isAbsolute(pattern) ? pattern : posix.join(folder, pattern);
  const matches = picomatch(glob, { dot: true });
  return (id) => matches(id);
}
