import type { OutputAsset } from '../../types/index.js';
import { defineLazy, isAssigned } from '../lazy.js';
import { rememberParts } from '../write/contents.js';
import type { OutputMap } from './source-map.js';
import type { Source } from './trace.js';

/** A rebuild has the same objects for the sources that did not change. */
const quotedContents = new WeakMap<Source, string>();

function quoteContent(source: Source): string {
  if (!quotedContents.has(source)) quotedContents.set(source, JSON.stringify(source.content));
  return quotedContents.get(source)!;
}

/** The map's file. Its text is that of `map.toString()` now, but is not put together unless a plugin reads it. */
export function createMapFile(map: OutputMap, sources: readonly Source[], fileName: string): OutputAsset {
  const fields = Object.entries(map).map(([key, value], index) => {
    const head = `${index === 0 ? '{' : ','}"${key}":`;
    if (key === 'mappings') return () => [`${head}"`, value as string, '"'];
    if (key === 'sourcesContent') {
      return () => [
        `${head}[`,
        ...sources.flatMap((source, place) => [place > 0 ? ',' : '', quoteContent(source)]),
        ']',
      ];
    }
    const text = head + JSON.stringify(value);
    return () => [text];
  });
  const parts = (): string[] => [...fields.flatMap((field) => field()), '}'];
  const described: Omit<OutputAsset, 'source'> = {
    type: 'asset',
    fileName,
    names: [],
    originalFileNames: [],
    name: undefined,
    originalFileName: null,
    needsCodeReference: false,
  };
  const asset = defineLazy(described, 'source', () => parts().join(''));
  rememberParts(asset, () => (isAssigned(asset, 'source') ? null : parts()));
  return asset;
}
