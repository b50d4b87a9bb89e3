import { basename } from 'node:path';
import type { OutputAsset, OutputChunk } from '../../types/index.js';
import { defineLazy } from '../lazy.js';
import { digest } from '../names/digest.js';
import { pathBetween } from '../names/import-paths.js';
import type { Output } from '../output.js';
import { OutputMap } from './source-map.js';

/** A version-4 UUID that depends on the code alone. */
function debugIdOf(code: string): string {
  return digest(code, 'hex').replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** The comment ends at white space, and the rest would be read as parts of a URL. */
function toUrlPath(path: string): string {
  return path.replace(/[\s"#%'?]/g, (character) => (character === "'" ? '%27' : encodeURIComponent(character)));
}

function addMapFile(map: OutputMap, fileName: string, { files }: Output): void {
  // A plugin may change the chunk's map later, which does not change the file.
  const { sources, sourcesContent, names } = map;
  const copy = new OutputMap({
    ...map,
    sources: [...sources],
    sourcesContent: sourcesContent?.slice(),
    names: [...names],
  });
  const asset: Omit<OutputAsset, 'source'> = {
    type: 'asset',
    fileName,
    names: [],
    originalFileNames: [],
    name: undefined,
    originalFileName: null,
    needsCodeReference: false,
  };
  files.reserve(fileName);
  files.bundle[fileName] = defineLazy(asset, 'source', () => copy.toString());
}

/** Gives the chunk its map, and the bundle the map's file. */
export function attachMap(chunk: OutputChunk, map: OutputMap, mapFileName: string, output: Output): void {
  const { sourcemap, sourcemapBaseUrl, sourcemapDebugIds } = output.options;
  const addComment = (text: string): string => (chunk.code += `//# ${text}\n`);
  if (sourcemap !== 'hidden' && !chunk.code.endsWith('\n')) chunk.code += '\n';
  if (sourcemapDebugIds) {
    map.debugId = debugIdOf(chunk.code);
    addComment(`debugId=${map.debugId}`);
  }
  chunk.map = map;
  chunk.sourcemapFileName = mapFileName;
  if (sourcemap === 'inline') {
    addComment(`sourceMappingURL=${map.toUrl()}`);
    return;
  }
  addMapFile(map, mapFileName, output);
  if (sourcemap === 'hidden') return;
  const url = sourcemapBaseUrl
    ? new URL(toUrlPath(basename(mapFileName)), sourcemapBaseUrl).href
    : toUrlPath(pathBetween(chunk.fileName, mapFileName));
  addComment(`sourceMappingURL=${url}`);
}
