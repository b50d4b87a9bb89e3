import type { Chunk, ChunkPlan, ChunkRef } from '@roll/chunk/model';
import type { ExternalModule, Module, ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';
import type { Interop } from './options.js';

export interface RenderInput {
  readonly graph: ModuleGraph;
  readonly liveness: Liveness;
  readonly plan: ChunkPlan;
}

/** Code to put around the argument of an `import()`, in the place of `import(` and `)`. */
export interface ImportMechanism {
  readonly left: string;
  readonly right: string;
}

/** An emitted file, whose URL is worked out at run time. */
export interface FileReference {
  /** From the folder of the chunk. */
  readonly relativePath: string;
  /** Give a `URL` object, not a string. */
  readonly asObject: boolean;
}

/** Answers what depends on file names, options or plugins. */
export interface RenderHost {
  /** The path of the chunk's file inside the output folder. */
  fileName(chunk: Chunk): string;
  /** The specifier by which `importer` loads a chunk or an external module. */
  importPath(importer: Chunk, target: ChunkRef): string;
  /** `null` stands for an `import()` whose target is unknown. Default: `'default'`. */
  interop?(id: string | null): Interop;
  /** The global variable that holds an external module in `iife` and `umd` output. */
  globalName?(external: ExternalModule): string | undefined;
  /** Code for the module's top-level `this`. Default: `undefined`. */
  moduleContext?(module: Module): string;
  /** `site` is an index into `summary.dynamicImports`. */
  renderDynamicImport?(chunk: Chunk, module: Module, site: number): ImportMechanism | null;
  /** Code or a file for `import.meta.property`. `null` leaves it to the format. */
  resolveImportMeta?(chunk: Chunk, module: Module, property: string | null): string | FileReference | null;
}
