import { decode } from '@jridgewell/sourcemap-codec';
import type {
  ExistingDecodedSourceMap,
  ExistingRawSourceMap,
  IndexSourceMap,
  SourceMapInput,
  SourceMapSegment,
} from '../../types/index.js';

export interface DecodedMap {
  readonly lines: readonly (readonly SourceMapSegment[])[];
  readonly names: readonly string[];
  /** With the map's `sourceRoot` in front. */
  readonly sources: readonly string[];
  readonly contents: readonly (string | null | undefined)[];
}

function flatten({ sections }: IndexSourceMap): DecodedMap {
  const lines: SourceMapSegment[][] = [];
  let names: string[] = [];
  let sources: string[] = [];
  let contents: DecodedMap['contents'] = [];
  for (const { offset, map } of sections) {
    const section = decodeMap(map);
    section.lines.forEach((segments, line) => {
      const shifts = [line === 0 ? offset.column : 0, sources.length, 0, 0, names.length];
      const shifted = segments.map(
        (segment) => segment.map((value, field) => value + shifts[field]) as SourceMapSegment,
      );
      lines[offset.line + line] = (lines[offset.line + line] ?? []).concat(shifted);
    });
    contents = contents.concat(section.sources.map((_, source) => section.contents[source]));
    sources = sources.concat(section.sources);
    names = names.concat(section.names);
  }
  return { lines: Array.from(lines, (segments) => segments ?? []), names, sources, contents };
}

/** Reads a map in any of the forms that a hook may return. */
export function decodeMap(input: NonNullable<SourceMapInput>): DecodedMap {
  if (typeof input === 'string') return decodeMap(JSON.parse(input));
  if ('sections' in input) return flatten(input);
  const {
    mappings,
    names,
    sources,
    sourcesContent,
    sourceRoot,
  }: Partial<ExistingRawSourceMap | ExistingDecodedSourceMap> = input;
  const rooted = (source: string): string =>
    sourceRoot && !/^(?:\/|[a-z]+:)/i.test(source) ? `${sourceRoot.replace(/\/$/, '')}/${source}` : source;
  return {
    lines: typeof mappings === 'string' ? decode(mappings) : (mappings ?? []),
    names: names ?? [],
    sources: (sources ?? []).map((source) => rooted(source ?? '')),
    contents: sourcesContent ?? [],
  };
}
