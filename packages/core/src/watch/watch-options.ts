import { isAbsolute, relative, resolve, sep } from 'node:path';
import { fail, invalidOption } from '../logs/errors.js';
import { compileHookFilter } from '../plugins/hook-filter.js';
import type { OutputOptions, RollupWatchOptions, StringOrRegExp, WatcherOptions } from '../types/index.js';

/** Whether `include`, `exclude` and `chokidar.ignored` let a file be watched. */
export function createWatchFilter({ include, exclude = [], chokidar }: WatcherOptions): (id: string) => boolean {
  const ignored: unknown[] = [chokidar?.ignored ?? []].flat();
  const tests = ignored.filter((test) => typeof test === 'function');
  const patterns = ignored.flatMap((test): StringOrRegExp[] =>
    typeof test === 'string' ? [test, `${test}/**`] : test instanceof RegExp ? [test] : [],
  );
  const excluded: StringOrRegExp[] = [exclude, patterns].flat();
  const isRealFile = (id: string): boolean => !id.includes('\0');
  if (include === undefined && excluded.length + tests.length === 0) return isRealFile;
  const passes = compileHookFilter({ id: { include, exclude: excluded } });
  return (id) => isRealFile(id) && passes(resolve(id)) && !tests.some((test) => test(id));
}

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Writing among the sources would set off one build after another. */
export function checkInputIsOutsideOutput({ input = [] }: RollupWatchOptions, outputs: readonly OutputOptions[]): void {
  for (const entry of typeof input === 'string' ? [input] : Object.values(input)) {
    const folder = outputs.find(({ dir }) => dir !== undefined && isInside(entry, dir))?.dir;
    if (folder === undefined) continue;
    const remedy = 'Choose another folder, or set "watch.allowInputInsideOutputPath"';
    fail(invalidOption('watch', `the input "${entry}" is inside the output folder "${folder}". ${remedy}`));
  }
}
