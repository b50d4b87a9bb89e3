import { encode } from '@jridgewell/sourcemap-codec';
import type { MapOf } from '@roll/render';
import { fail } from '../../logs/errors.js';
import { relativeId } from '../../logs/paths.js';
import type { LogHandler, SourceMapLink, SourceMapSegment } from '../../types/index.js';
import { type DecodedMap, decodeMap } from './decode.js';

export interface Source {
  /** An absolute path, a URL or the id of a virtual module. */
  readonly path: string;
  readonly content: string | null;
}

/** A text that was made from other texts. */
export interface Layer extends Pick<DecodedMap, 'lines' | 'names'> {
  readonly inputs: readonly (Layer | Source)[];
}

export function warnOfMissingMaps(chain: readonly SourceMapLink[], onLog: LogHandler, warned: Set<string>): void {
  for (const { plugin, map } of chain) {
    if (map || warned.has(plugin)) continue;
    warned.add(plugin);
    const message = 'The source map is incomplete, because this plugin changed code without returning a map.';
    onLog('warn', { code: 'SOURCEMAP_BROKEN', message, plugin });
  }
}

/** Puts a layer on top of `base` for each change. A change without a map loses all positions. */
export function stackLayers(base: Layer | Source, chain: readonly SourceMapLink[]): Layer | Source {
  return chain.reduce<Layer | Source>((input, { map }) => {
    const { lines, names } = map ? decodeMap(map) : { lines: [], names: [] };
    return { lines, names, inputs: [input] };
  }, base);
}

/** The last segment that starts at or before the column. A coarse map may have none, and the first is then closest. */
function segmentAt(segments: readonly SourceMapSegment[] | undefined, column: number): SourceMapSegment | undefined {
  if (segments === undefined) return undefined;
  let low = 0;
  for (let high = segments.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (segments[middle][0] <= column) low = middle;
    else high = middle - 1;
  }
  return segments[low];
}

class SourceList {
  readonly sources: Source[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(source: Source): number {
    const index = this.indexes.get(source.path) ?? this.sources.length;
    const known = this.sources[index];
    if (known === undefined) this.indexes.set(source.path, index);
    if (known === undefined || known.content === null) this.sources[index] = source;
    else if (known !== source && source.content !== null && source.content !== known.content) {
      const message = `Source maps give two different contents for "${relativeId(source.path)}".`;
      fail({ code: 'SOURCEMAP_ERROR', message });
    }
    return index;
  }
}

/** Follows each segment of the top layer down to a source. Of the names on the way, the oldest wins. */
export function trace(top: Layer): MapOf<Source> {
  const list = new SourceList();
  const names = new Map<string, number>();
  let lastSource: Source | null = null;
  let sourceIndex = 0;

  function follow(start: SourceMapSegment): SourceMapSegment | null {
    let name: string | undefined;
    let layer = top;
    for (let segment: SourceMapSegment | undefined = start; segment !== undefined && segment.length !== 1;) {
      if (segment.length === 5) name = layer.names[segment[4]] ?? name;
      const input: Layer | Source | undefined = layer.inputs[segment[1]];
      if (input === undefined) break;
      if ('inputs' in input) {
        layer = input;
        segment = segmentAt(input.lines[segment[2]], segment[3]);
        continue;
      }
      if (input !== lastSource) sourceIndex = list.indexOf((lastSource = input));
      if (name === undefined) return [start[0], sourceIndex, segment[2], segment[3]];
      if (!names.has(name)) names.set(name, names.size);
      return [start[0], sourceIndex, segment[2], segment[3], names.get(name)!];
    }
    return null;
  }

  const lines = top.lines.map((segments) => segments.map(follow).filter((segment) => segment !== null));
  return { mappings: encode(lines), names: [...names.keys()], sources: list.sources };
}
