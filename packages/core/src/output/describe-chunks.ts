import type { Chunk } from '@roll/chunk/model';
import type { ChunkDraft } from '@roll/render';
import { PartState, SymbolFlag } from '@roll/treeshake/model';
import type { BuildResult } from '../build/result.js';
import type { RenderedChunk, RenderedModule } from '../types/index.js';
import type { ImportPaths } from './names/import-paths.js';
import type { Layout } from './names/name-files.js';
import type { Output } from './output.js';
import { createRenderedChunk } from './rendered-chunk.js';
import { parseFileProperty } from './render-host.js';

function describeModules(
  chunk: Chunk,
  draft: ChunkDraft,
  { graph, liveness, origins }: BuildResult,
): Record<string, RenderedModule> {
  const codes = new Map<number, string>();
  for (const piece of draft.body) if (typeof piece !== 'string') codes.set(piece.module, piece.rendered.plainCode);
  const modules: Record<string, RenderedModule> = Object.create(null);
  for (const index of chunk.modules) {
    const { id, summary, symbols } = graph.modules[index];
    const code = codes.get(index) ?? null;
    const renderedExports: string[] = [];
    const removedExports: string[] = [];
    for (const { name, binding } of summary.localExports) {
      (liveness.symbols[symbols[binding]] & SymbolFlag.Live ? renderedExports : removedExports).push(name);
    }
    const originalLength = origins[index].originalCode.length;
    modules[id] = { code, originalLength, removedExports, renderedExports, renderedLength: code?.length ?? 0 };
  }
  return modules;
}

function listImportedBindings({ dependencies, externalStars }: Chunk, paths: ImportPaths): Record<string, string[]> {
  const entries = dependencies.map(({ target, imports, reExports }) => {
    const names = new Set([...imports, ...reExports].map(({ name }) => name ?? '*'));
    if (externalStars.includes(~target)) names.add('*');
    return [paths.fileName(target), [...names]];
  });
  return Object.fromEntries(entries);
}

function findReferencedFiles(chunk: Chunk, { build, driver }: Output): string[] {
  const fileNames: string[] = [];
  for (const module of chunk.modules) {
    for (const { property, part } of build.graph.modules[module].summary.metaProperties) {
      const file = build.liveness.modules[module].parts[part] === PartState.Kept ? parseFileProperty(property) : null;
      if (file !== null) fileNames.push(driver.files.getFileName(file.referenceId));
    }
  }
  return fileNames.length > 1 ? [...new Set(fileNames)] : fileNames;
}

/** For each chunk: the chunks of the entries that are loaded only after it. */
function findFollowers({ plan }: Layout, { graph }: BuildResult): Map<number, Set<number>> {
  const followers = new Map<number, Set<number>>();
  graph.entries.forEach(({ loadedAfter }, entry) => {
    const follower = plan.chunkOfEntry[entry];
    // An entry that can also be loaded first follows nothing.
    for (const module of plan.chunks[follower].isImplicitEntry ? loadedAfter : []) {
      const chunk = plan.chunkOfModule[module];
      if (chunk !== follower) followers.set(chunk, (followers.get(chunk) ?? new Set<number>()).add(follower));
    }
  });
  return followers;
}

/** The chunks as plugins see them while they are rendered. */
export function describeChunks(
  layout: Layout,
  drafts: readonly ChunkDraft[],
  paths: ImportPaths,
  output: Output,
): RenderedChunk[] {
  const followers = findFollowers(layout, output.build);
  const fileNameOf = (target: number): string => paths.fileName(target);
  return layout.chunkFiles.map(({ chunk, info, fileName }) =>
    createRenderedChunk(info, {
      dynamicImports: chunk.dynamicDependencies.map(fileNameOf),
      fileName,
      implicitlyLoadedBefore: [...(followers.get(chunk.index) ?? [])].map(fileNameOf),
      importedBindings: () => listImportedBindings(chunk, paths),
      imports: chunk.dependencies.map(({ target }) => fileNameOf(target)),
      modules: () => describeModules(chunk, drafts[chunk.index], output.build),
      referencedFiles: findReferencedFiles(chunk, output),
    }),
  );
}
