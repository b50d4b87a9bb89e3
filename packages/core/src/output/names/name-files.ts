import { basename } from 'node:path';
import type { Chunk, ChunkPlan } from '@roll/chunk/model';
import type { PreRenderedChunk } from '../../types/index.js';
import type { Output } from '../output.js';
import { findInputBase, nameChunk } from './chunk-names.js';
import { fillPattern, type Substitutions } from './patterns.js';

/** A file name that may still wait for its hash. */
export interface PendingName {
  readonly fileName: string;
  readonly placeholder: string | null;
}

export interface ChunkFile extends PendingName {
  readonly chunk: Chunk;
  readonly info: PreRenderedChunk;
}

/** The chunks of an output with their names. */
export interface Layout {
  readonly plan: ChunkPlan;
  readonly chunkFiles: readonly ChunkFile[];
  /** Relative paths of external modules start here. */
  readonly inputBase: string;
}

function describe(chunk: Chunk, inputBase: string, { build: { graph }, options }: Output): PreRenderedChunk {
  const stars = chunk.externalStars.map((external) => `*${graph.externals[external].id}`);
  return {
    exports: [...stars, ...chunk.exports.map(({ name }) => name)].sort(),
    facadeModuleId: graph.modules[chunk.facadeOf]?.id ?? null,
    isDynamicEntry: chunk.isDynamicEntry,
    isEntry: chunk.isEntry,
    isImplicitEntry: chunk.isImplicitEntry,
    moduleIds: chunk.modules.map((module) => graph.modules[module].id),
    name: nameChunk(chunk, graph, inputBase, options),
    type: 'chunk',
  };
}

/** Fills the option's pattern. A name without a hash is made unique and taken at once. */
export function nameFromPattern(
  option: 'entryFileNames' | 'chunkFileNames' | 'sourcemapFileNames',
  info: PreRenderedChunk,
  { options, files, placeholders }: Output,
  substitutions: Substitutions = {},
): PendingName {
  const pattern = options[option];
  let placeholder: string | null = null;
  const filled = fillPattern(typeof pattern === 'function' ? pattern(info) : pattern, option, {
    name: info.name,
    format: options.format,
    hash: (length) => (placeholder ??= placeholders.create(length, option)),
    ...substitutions,
  });
  if (placeholder !== null) return { fileName: filled, placeholder };
  const fileName = files.freeNameLike(filled);
  files.reserve(fileName);
  return { fileName, placeholder };
}

function nameFile(chunk: Chunk, info: PreRenderedChunk, output: Output): PendingName {
  const { options, build, files } = output;
  const fixedName = options.file === undefined ? chunk.fileName : basename(options.file);
  if (fixedName !== null) {
    files.reserve(fixedName);
    return { fileName: fixedName, placeholder: null };
  }
  const isUserEntry = build.graph.entries[chunk.entry]?.isUserDefined;
  return nameFromPattern(isUserEntry || options.preserveModules ? 'entryFileNames' : 'chunkFileNames', info, output);
}

/** The plan lists the entries first, so they win contested names. */
export function nameFiles(plan: ChunkPlan, output: Output): Layout {
  const inputBase = findInputBase(output.build.graph, plan, output.options);
  const chunkFiles = plan.chunks.map((chunk) => {
    const info = describe(chunk, inputBase, output);
    const { fileName, placeholder } = nameFile(chunk, info, output);
    return { chunk, info, fileName, placeholder };
  });
  return { plan, chunkFiles, inputBase };
}
