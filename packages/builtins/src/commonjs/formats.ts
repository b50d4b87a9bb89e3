import { basename, dirname, isAbsolute } from 'node:path';
import type { Project } from '../project/project.js';

const MODULE_STATEMENT = /(?:^|[;}])[ \t]*(?:import(?:\s*[{*"']|\s+[\w$])|export(?:\s*[{*]|\s+[a-z]))/m;
export const COMPILED_FILE = /\.(?:[cm]?ts|[jt]sx)$/;

/** What a file's name and package say about its format. `either` leaves it to the text. */
export function declaredFormat(project: Project, id: string): 'module' | 'commonjs' | 'either' | 'other' {
  if (!isAbsolute(id)) return 'other';
  const dot = id.lastIndexOf('.');
  switch (id.slice(dot + 1)) {
    case 'mjs':
    case 'mts':
      return 'module';
    case 'cjs':
    case 'cts':
      return 'commonjs';
    case 'js':
    case 'jsx':
    case 'ts':
    case 'tsx':
      break;
    default:
      // A script in a `bin` folder often has no extension.
      if (basename(id).includes('.')) return 'other';
  }
  return project.packages.of(dirname(id))?.type === 'module' ? 'module' : 'either';
}

/** Settles nearly every ES module without a parse. */
export function isPlainlyModule(code: string, isCompiled: boolean): boolean {
  if (!isCompiled && !MODULE_STATEMENT.test(code)) return false;
  return (
    !code.includes('require(') && !(code.includes('exports') && /\bmodule\.exports\b|\bexports\s*[.[,=]/.test(code))
  );
}

/** The names in `import { a, b as c } from 'source'`. Anything odd in the list comes out as a name that nobody exports. */
export function importedNames(code: string, source: string): string[] {
  const names: string[] = [];
  for (const [, list, specifier] of code.matchAll(/\{([^{}]*)\}\s*from\s*['"]([^'"\n]*)['"]/g)) {
    if (specifier === source)
      names.push(
        ...list.split(',').map((entry) =>
          entry
            .trim()
            .split(/\s+as\s/)[0]
            .replace(/^['"]|['"]$/g, ''),
        ),
      );
  }
  return names.filter((name) => name !== '' && name !== 'default');
}
