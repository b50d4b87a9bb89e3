export type SourceMapSegment = [number] | [number, number, number, number] | [number, number, number, number, number];

interface SourceMapFields {
  version: number;
  file?: string;
  sourceRoot?: string;
  sources: (string | null)[];
  sourcesContent?: (string | null)[];
  names: string[];
  x_google_ignoreList?: number[];
}

export interface ExistingRawSourceMap extends SourceMapFields {
  mappings: string;
}

export interface ExistingDecodedSourceMap extends SourceMapFields {
  readonly mappings: SourceMapSegment[][];
}

export interface IndexSourceMap {
  version: number;
  file?: string;
  sections: { offset: { line: number; column: number }; map: ExistingRawSourceMap | IndexSourceMap }[];
}

/** A map as a hook returns it. A string is JSON. `null` says that no code moved. */
export type SourceMapInput = ExistingRawSourceMap | IndexSourceMap | { mappings: '' } | string | null;

/** One change to a text. `map` is as the plugin gave it, and absent if it gave none. */
export interface SourceMapLink {
  readonly plugin: string;
  readonly map?: NonNullable<SourceMapInput>;
}

/** How a module's code came about. Maps stay undecoded until an output asks for one. */
export interface ModuleOrigin {
  /** What `load` gave. */
  readonly originalCode: string;
  readonly originalSourcemap: SourceMapInput;
  /** The transforms, first to last. */
  readonly sourcemapChain: readonly SourceMapLink[];
}

export interface SourceMap {
  version: number;
  file?: string;
  sources: string[];
  sourcesContent?: (string | null)[];
  names: string[];
  mappings: string;
  debugId?: string;
  toString(): string;
  toUrl(): string;
}
