import { decode } from '@jridgewell/sourcemap-codec';
import { type JoinedMap, type MapOf, type Mappings, MappingsJoiner } from '@roll/render';
import type { BuildResult } from '../../build/result.js';
import type { ModuleOrigin } from '../../types/index.js';
import type { TransformedChunk } from '../render-chunks.js';
import { layersOf } from './combined.js';
import { type Layer, type Source, stackLayers, trace, warnOfMissingMaps } from './trace.js';

/** Both remember their work for as long as a render cache holds the module's mappings. */
const joiner = new MappingsJoiner();
const traced = new WeakMap<Mappings, { origin: ModuleOrigin; map: MapOf<Source> }>();

function traceModule(rendered: Mappings, id: string, origin: ModuleOrigin): MapOf<Source> {
  // By convention such an id marks a plugin's helper, which has no source to show.
  if (id.includes('\0')) return { mappings: rendered.mappings.replace(/[^;]+/g, ''), names: [], sources: [] };
  const input = layersOf(id, origin);
  if (!('inputs' in input)) return { ...rendered, sources: [input] };
  return trace({ lines: decode(rendered.mappings), names: rendered.names, inputs: [input] });
}

/** From a chunk's final code to the sources. `warned` holds the plugins whose missing maps have been reported. */
export function mapChunk(
  { pieces, sourcemapChain }: TransformedChunk,
  build: BuildResult,
  warned: Set<string>,
): JoinedMap<Source> {
  const joined = joiner.join(pieces, ({ module, rendered }) => {
    const { id } = build.graph.modules[module];
    const origin = build.origins[module];
    if (!id.includes('\0')) warnOfMissingMaps(origin.sourcemapChain, build.options.onLog, warned);
    let known = traced.get(rendered.map!);
    if (known?.origin !== origin)
      traced.set(rendered.map!, (known = { origin, map: traceModule(rendered.map!, id, origin) }));
    return known.map;
  });
  const hasRepeatedSource = new Set(joined.sources.map(({ path }) => path)).size < joined.sources.length;
  if (sourcemapChain.length === 0 && !hasRepeatedSource) return joined;
  warnOfMissingMaps(sourcemapChain, build.options.onLog, warned);
  const rendered = { lines: decode(joined.mappings), names: joined.names, inputs: joined.sources };
  const map = trace(stackLayers(rendered, sourcemapChain) as Layer);
  return { ...map, runs: [map.mappings] };
}
