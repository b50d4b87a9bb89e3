import type { Reference } from '@roll/scope';
import type { Program } from 'estree';
import type { Platform } from '../options.js';
import { isWritten, keyRead, pathAt, rangeOf } from '../syntax/tree.js';
import { SOURCE_PATH } from './ids.js';
import type { Names } from './names.js';
import type { Requires } from './requires.js';
import { Start } from './runtime.js';

export interface Environment {
  /** Statements that set up what Node would give the file, beyond `exports` and `module.exports`. */
  readonly prologue: string;
  /** The variables that the prologue declares. */
  readonly variables: readonly string[];
  /** The parameter that says how the file was started, if the prologue reads it. */
  readonly start: string | null;
}

const MODULE_DETAILS = /^(?:id|path|filename|loaded|children|paths|parent|require)$/;

export function describeEnvironment(
  program: Program,
  globals: ReadonlyMap<string, readonly Reference[]>,
  requires: Requires,
  names: Names,
  platform: Platform,
): Environment {
  const statements: string[] = [];
  const variables: string[] = [];
  const declare = (name: string, value: string): void => {
    statements.push(`var ${name} = ${value};`);
    variables.push(name);
  };
  const file = (): string =>
    platform === 'node'
      ? `${names.helper('locateFile')}(import.meta.url, import.meta.${SOURCE_PATH})`
      : `import.meta.${SOURCE_PATH}`;
  const folder = (): string => `${names.helper('folderOf')}(${file()})`;
  const load = (): string => `${names.helper('requireFrom')}(${platform === 'node' ? file() : ''})`;

  const usesDetails = (globals.get('module') ?? []).some(({ identifier }) => {
    const path = pathAt(program, rangeOf(identifier).start);
    return MODULE_DETAILS.test(keyRead(path[1], identifier) ?? '') && !isWritten(path, 1);
  });
  const start = usesDetails || requires.checksMain ? names.fresh('start') : null;

  if (globals.has('__filename')) declare('__filename', file());
  if (globals.has('__dirname')) declare('__dirname', folder());
  if (requires.isPassedOn && requires.list.length > 0) {
    const table = requires.list.map(
      ({ specifier }, index) => `[${JSON.stringify(specifier)}]: ${requires.loaders[index]}`,
    );
    declare('require', `${names.helper('withBundled')}(${load()}, { ${table.join(', ')} })`);
  } else if (requires.isUsedAsValue) declare('require', load());
  if (requires.checksMain) statements.push(`if (${start} === ${Start.Main}) require.main = module;`);
  if (start !== null)
    statements.push(`${names.helper('describeModule')}(module, ${start}, ${file()}, ${folder()}, ${load()});`);
  return { prologue: statements.map((statement) => ` ${statement}`).join(''), variables, start };
}
