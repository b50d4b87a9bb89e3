import { basename, dirname, relative, resolve } from 'node:path';
import type { MapOf } from '@roll/render';
import { fail, validationError } from '../../logs/errors.js';
import { withForwardSlashes } from '../../logs/paths.js';
import type { NormalizedOutputOptions } from '../../types/index.js';
import { outputFolder } from '../write/output-folder.js';
import { isUrl } from './combined.js';
import { OutputMap } from './source-map.js';
import type { Source } from './trace.js';

/** Sources share few folders, and working out a relative path is slow. */
function createRelativePaths(from: string): (path: string) => string {
  const folders = new Map<string, string>();
  return (path) => {
    const folder = dirname(path);
    if (!folders.has(folder)) folders.set(folder, withForwardSlashes(relative(from, folder)).replace(/.$/, '$&/'));
    return folders.get(folder) + basename(path);
  };
}

/** The source map of a chunk, with paths as the options ask. Both names lie inside the output folder. */
export function createChunkMap(
  { mappings, names, sources }: MapOf<Source>,
  fileName: string,
  mapFileName: string,
  options: NormalizedOutputOptions,
): OutputMap {
  const { sourcemapFile, sourcemapPathTransform, sourcemapIgnoreList } = options;
  const mapPath = sourcemapFile ? `${resolve(sourcemapFile)}.map` : resolve(outputFolder(options), mapFileName);
  const relativeToMap = createRelativePaths(dirname(mapPath));
  const ignoreList: number[] = [];
  const paths = sources.map(({ path }, index) => {
    const relativePath = isUrl(path) ? path : relativeToMap(path);
    const isIgnored: unknown = sourcemapIgnoreList(relativePath, mapPath);
    if (typeof isIgnored !== 'boolean') fail(validationError('"output.sourcemapIgnoreList" must return a boolean.'));
    if (isIgnored) ignoreList.push(index);
    const chosen: unknown = sourcemapPathTransform ? sourcemapPathTransform(relativePath, mapPath) : relativePath;
    if (typeof chosen !== 'string') fail(validationError('"output.sourcemapPathTransform" must return a string.'));
    return withForwardSlashes(chosen);
  });
  return new OutputMap({
    file: basename(sourcemapFile ?? fileName),
    sources: paths,
    ...(!options.sourcemapExcludeSources && { sourcesContent: sources.map(({ content }) => content) }),
    names: [...names],
    mappings,
    ...(ignoreList.length > 0 && { x_google_ignoreList: ignoreList }),
  });
}
