import { existsSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, resolve } from 'node:path';
import { isRelativePath } from '../logs/paths.js';
import type { InputOption, RollupError } from '../types/index.js';

// Plugins do not say where they looked for a module, so the watcher works out where a new file could matter.

const SOURCE_EXTENSIONS = ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.json'];
const UNRESOLVED = new Set<unknown>(['UNRESOLVED_IMPORT', 'UNRESOLVED_ENTRY']);

/** If a build failed for want of a module: the paths at, beside or under which it may appear. */
export function placesToExpect(error: RollupError, input: InputOption = []): string[] | undefined {
  if (!UNRESOLVED.has(error.code) && !UNRESOLVED.has(error.pluginCode)) return undefined;
  const { id: importer, exporter: specifier } = error;
  if (importer === undefined || specifier === undefined || importer.includes('\0')) {
    return (typeof input === 'string' ? [input] : Object.values(input)).map((entry) => resolve(entry));
  }
  if (isRelativePath(specifier) || isAbsolute(specifier)) return [resolve(dirname(importer), specifier)];

  const packageName = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const places: string[] = [];
  for (let folder = resolve(dirname(importer)); folder !== dirname(folder); folder = dirname(folder)) {
    const isProject = existsSync(join(folder, 'package.json')) || existsSync(join(folder, 'node_modules'));
    if (isProject) places.push(join(folder, 'node_modules', packageName));
  }
  return places;
}

/** Whether an import that gave a known file might give this new one: `a.ts` beside `a.js`, or beside `a/index.js`. */
export function couldShadow(path: string, isKnown: (path: string) => boolean): boolean {
  const extension = extname(path);
  if (!SOURCE_EXTENSIONS.includes(extension)) return false;
  const stem = path.slice(0, -extension.length);
  return SOURCE_EXTENSIONS.some((other) => isKnown(stem + other) || isKnown(join(stem, `index${other}`)));
}
