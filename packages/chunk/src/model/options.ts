/** A chunk that the user asked for by name. */
export interface ManualChunk {
  readonly name: string;
  /** A module may be listed in one manual chunk only. */
  readonly modules: readonly number[];
  /** Also take what these modules import, unless another manual chunk lists it or took it first. */
  readonly takesDependencies: boolean;
}

export interface ChunkOptions {
  readonly manualChunks?: readonly ManualChunk[];
  /** One chunk for each module. */
  readonly preserveModules?: boolean;
  /** One chunk in all. The graph must have one entry. */
  readonly inlineDynamicImports?: boolean;
  /** Chunks with fewer characters of code than this are merged into others where that is safe. Default: 1. */
  readonly minChunkSize?: number;
  /** Entry chunks import all that they will load, so that the files are fetched together. Default: true. */
  readonly hoistTransitiveImports?: boolean;
  /** Exports that only other chunks use get names of one or two letters. Default: false. */
  readonly minifyInternalExports?: boolean;
  /** With `minifyInternalExports`: a chunk's only export may be `default`, which ES modules import in fewer bytes. */
  readonly favoursDefault?: boolean;
  /** A binding that is read from a file which has not run yet throws, as in ES modules. */
  readonly hasDeadZones?: boolean;
  /** The loader lets a chunk run too soon when two imports lead to the same waiting chunk, as SystemJS does. */
  readonly waitsOnlyOnce?: boolean;
}
