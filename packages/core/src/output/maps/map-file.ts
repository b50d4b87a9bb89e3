import type { OutputAsset } from '../../types/index.js';
import { defineLazy, isAssigned } from '../lazy.js';
import { type Part, rememberParts, textOf } from '../write/contents.js';
import type { OutputMap } from './source-map.js';
import type { Source } from './trace.js';

/** A rebuild has the same objects for the sources that did not change. */
const quoteContent = (source: Source): Part => ({ owner: source, text: () => JSON.stringify(source.content) });

/** The map's file. Its text is that of `map.toString()` now, but is not put together unless a plugin reads it. */
export function createMapFile(map: OutputMap, sources: readonly Source[], fileName: string): OutputAsset {
  const fields = Object.entries(map).map(([key, value], index): (() => Part[]) => {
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
  const parts = (): Part[] => [...fields.flatMap((field) => field()), '}'];
  const described: Omit<OutputAsset, 'source'> = {
    type: 'asset',
    fileName,
    names: [],
    originalFileNames: [],
    name: undefined,
    originalFileName: null,
    needsCodeReference: false,
  };
  const asset = defineLazy(described, 'source', () => parts().map(textOf).join(''));
  rememberParts(asset, () => (isAssigned(asset, 'source') ? null : parts()));
  return asset;
}
