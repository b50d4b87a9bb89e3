import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import MagicString from 'magic-string';
import type { LogHandler, ModuleOrigin, SourceMap } from '../../types/index.js';
import { decodeMap } from './decode.js';
import { OutputMap } from './source-map.js';
import { type Layer, type Source, stackLayers, trace, warnOfMissingMaps } from './trace.js';

export function isUrl(source: string): boolean {
  return /^[a-z][\w+.-]+:\/\//i.test(source);
}

function locateSource(source: string, id: string): string {
  if (source.startsWith('file:///')) return fileURLToPath(source);
  return isUrl(source) ? source : resolve(dirname(id), source);
}

/** The way from a module's code back to what its author wrote. */
export function layersOf(
  id: string,
  { originalCode, originalSourcemap, sourcemapChain }: ModuleOrigin,
): Layer | Source {
  if (!originalSourcemap) return stackLayers({ path: id, content: originalCode }, sourcemapChain);
  const { lines, names, sources, contents } = decodeMap(originalSourcemap);
  const inputs = sources.map((source, index) => ({ path: locateSource(source, id), content: contents[index] ?? null }));
  return stackLayers({ lines, names, inputs }, sourcemapChain);
}

/** One map for all that has been done to a module so far. `code` is its text now. */
export function combinedSourceMap(id: string, code: string, origin: ModuleOrigin, onLog: LogHandler): SourceMap {
  warnOfMissingMaps(origin.sourcemapChain, onLog, new Set());
  const top = layersOf(id, origin);
  const { mappings, names, sources } =
    'inputs' in top ? trace(top) : { ...new MagicString(code).generateMap({ hires: true }), sources: [top] };
  return new OutputMap({
    sources: sources.map(({ path }) => path),
    sourcesContent: sources.map(({ content }) => content),
    names: [...names],
    mappings,
  });
}
