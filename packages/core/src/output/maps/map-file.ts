import type { JoinedMap } from '@roll/render';
import type { OutputAsset } from '../../types/index.js';
import { defineLazy, isAssigned } from '../lazy.js';
import { type Part, rememberParts, textOf } from '../write/contents.js';
import type { OutputMap } from './source-map.js';
import type { Source } from './trace.js';

/** A rebuild has the same objects for the sources that did not change. */
function listContents(head: string, sources: readonly Source[]): Part[] {
  const parts: Part[] = [`${head}[`];
  for (const source of sources) {
    if (parts.length > 1) parts.push(',');
    parts.push({ owner: source, text: () => JSON.stringify(source.content) });
  }
  parts.push(']');
  return parts;
}

/** The map's file. Its text is that of `map.toString()` now, but is not put together unless a plugin reads it. */
export function createMapFile(map: OutputMap, { sources, runs }: JoinedMap<Source>, fileName: string): OutputAsset {
  const fields = Object.entries(map).map(([key, value], index): (() => Part[]) => {
    const head = `${index === 0 ? '{' : ','}"${key}":`;
    if (key === 'mappings')
      return () => [
        `${head}"`,
        ...runs.map((run) => (typeof run === 'string' ? run : { owner: run, text: () => run.text })),
        '"',
      ];
    if (key === 'sourcesContent') return () => listContents(head, sources);
    const text = head + JSON.stringify(value);
    return () => [text];
  });
  const parts = (): Part[] => ([] as Part[]).concat(...fields.map((field) => field()), '}');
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
