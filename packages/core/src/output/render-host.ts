import type { Chunk, ChunkRef } from '@roll/chunk/model';
import type { Module } from '@roll/graph/model';
import type { FileReference, ImportMechanism, RenderHost } from '@roll/render';
import type { DynamicImportTargetChunk, PreRenderedChunkWithFileName } from '../types/index.js';
import { type ImportPaths, lookUp, pathBetween } from './names/import-paths.js';
import type { Layout } from './names/name-files.js';
import type { Output } from './output.js';

const FILE_URL = /^ROLLUP_FILE_URL_(OBJ_)?(.+)$/;

/** The emitted file that `import.meta[property]` stands for. */
export function parseFileProperty(property: string | null): { referenceId: string; asObject: boolean } | null {
  const match = property === null ? null : FILE_URL.exec(property);
  return match && { referenceId: match[2], asObject: match[1] !== undefined };
}

/** Answers the renderer's questions from the options, the file names and the plugins. */
export function createRenderHost({ plan, chunkFiles }: Layout, paths: ImportPaths, output: Output): RenderHost {
  const { build, options, driver } = output;
  const { format } = options;
  const attributesOf = (id: string): Record<string, string> => build.getModuleInfo(id)?.attributes ?? {};
  const describe = (chunk: number): PreRenderedChunkWithFileName => ({
    ...chunkFiles[chunk].info,
    fileName: paths.fileName(chunk),
  });

  function describeImport(importer: Chunk, target: ChunkRef): DynamicImportTargetChunk {
    const names = {
      fileName: paths.fileName(target),
      resolvedImportPath: `'${paths.specifier(importer.index, target)}'`,
    };
    return target < 0 ? { type: 'external', ...names } : { type: 'internal', chunk: chunkFiles[target].info, ...names };
  }

  function renderDynamicImport(chunk: Chunk, module: Module, site: number): ImportMechanism | null {
    const resolved = module.dynamicImports[site];
    const isLinked = typeof resolved === 'number';
    const targetModule = !isLinked
      ? null
      : resolved < 0
        ? build.graph.externals[~resolved]
        : build.graph.modules[resolved];
    const target = isLinked ? plan.dynamicTargets.get(resolved)?.chunk : undefined;
    return driver.firstSync('renderDynamicImport', [
      {
        chunk: describe(chunk.index),
        customResolution: typeof resolved === 'string' ? resolved : null,
        format,
        getTargetChunkImports: () =>
          target === undefined
            ? null
            : plan.chunks[target].dependencies.map((other) => describeImport(chunk, other.target)),
        moduleId: module.id,
        targetChunk: target === undefined ? null : describe(target),
        targetModuleAttributes: targetModule === null ? {} : attributesOf(targetModule.id),
        targetModuleId: targetModule?.id ?? null,
      },
    ]);
  }

  function resolveImportMeta(chunk: Chunk, { id }: Module, property: string | null): string | FileReference | null {
    const chunkId = paths.fileName(chunk.index);
    const site = { attributes: attributesOf(id), chunkId, format, moduleId: id };
    const file = parseFileProperty(property);
    if (file === null) return driver.firstSync('resolveImportMeta', [property, site]) || null;
    const { referenceId, asObject } = file;
    const fileName = driver.files.getFileName(referenceId);
    const relativePath = pathBetween(chunkId, fileName);
    return (
      driver.firstSync('resolveFileUrl', [{ ...site, fileName, referenceId, relativePath }]) || {
        relativePath,
        asObject,
      }
    );
  }

  return {
    fileName: (chunk) => paths.fileName(chunk.index),
    importPath: (importer, target) => paths.specifier(importer.index, target),
    interop: options.interop,
    globalName: ({ id }) => lookUp(options.globals, id),
    moduleContext: ({ id }) => build.options.moduleContext(id),
    renderDynamicImport: driver.has('renderDynamicImport') ? renderDynamicImport : undefined,
    resolveImportMeta,
  };
}
