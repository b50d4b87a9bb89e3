import { basename } from 'node:path';
import type { JoinedMap } from '@roll/render';
import type { OutputChunk } from '../../types/index.js';
import type { ChunkCode } from '../chunk-code.js';
import { digest } from '../names/digest.js';
import { pathBetween } from '../names/import-paths.js';
import type { Output } from '../output.js';
import { createMapFile } from './map-file.js';
import type { OutputMap } from './source-map.js';
import type { Source } from './trace.js';

export interface NamedMap {
  readonly map: OutputMap;
  /** What the map was made from. */
  readonly joined: JoinedMap<Source>;
  readonly fileName: string;
}

/** A version-4 UUID that depends on the code alone. */
function debugIdOf(code: string): string {
  return digest(code, 'hex').replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/** The comment ends at white space or a quote, and the rest would be read as parts of a URL. */
function toUrlPath(path: string): string {
  return path.replace(/[\s"#%'?]/g, (character) => (character === "'" ? '%27' : encodeURIComponent(character)));
}

/** Gives the chunk its map, and the bundle the map's file. */
export function attachMap(
  chunk: OutputChunk,
  code: ChunkCode,
  { map, joined, fileName }: NamedMap,
  { options, files }: Output,
): void {
  const { sourcemap, sourcemapBaseUrl, sourcemapDebugIds } = options;
  const addComment = (text: string): void => {
    code.endLine();
    code.append(`//# ${text}\n`);
  };
  if (sourcemapDebugIds) {
    map.debugId = debugIdOf(chunk.code);
    addComment(`debugId=${map.debugId}`);
  }
  chunk.map = map;
  chunk.sourcemapFileName = fileName;
  if (sourcemap === 'inline') {
    addComment(`sourceMappingURL=${map.toUrl()}`);
    return;
  }
  files.reserve(fileName);
  files.bundle[fileName] = createMapFile(map, joined, fileName);
  if (sourcemap === 'hidden') return;
  const url = sourcemapBaseUrl
    ? new URL(toUrlPath(basename(fileName)), sourcemapBaseUrl).href
    : toUrlPath(pathBetween(chunk.fileName, fileName));
  addComment(`sourceMappingURL=${url}`);
}
