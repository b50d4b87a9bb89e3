import { assemble, joinCode, type Piece, render, RenderCache } from '@roll/render';
import { inParallel } from '../maybe-promise.js';
import type { RenderedChunk, SourceMapLink } from '../types/index.js';
import { collectAddons } from './addons.js';
import { adviseOnChunks } from './advise.js';
import { describeChunks } from './describe-chunks.js';
import { ImportPaths } from './names/import-paths.js';
import type { ChunkFile, Layout } from './names/name-files.js';
import type { Output } from './output.js';
import { createRenderHost } from './render-host.js';
import { report } from './report.js';

/** A chunk after all `renderChunk` hooks. Its code and names may still hold placeholders. */
export interface TransformedChunk {
  readonly file: ChunkFile;
  readonly info: RenderedChunk;
  /** The code before the hooks. */
  readonly pieces: readonly Piece[];
  readonly code: string;
  readonly isChanged: boolean;
  readonly sourcemapChain: readonly SourceMapLink[];
}

/**
 * A cache holds a module only as long as a build, a watcher or the `cache` option holds its summary, and checks
 * each entry before it uses it. So all builds can share one for each kind of output.
 */
const renderCaches = new Map<string, RenderCache>();

function cacheFor({ options: { format, sourcemap, compact, preserveModules } }: Output): RenderCache {
  const kind = [format, sourcemap !== false, compact, preserveModules].join();
  if (!renderCaches.has(kind)) renderCaches.set(kind, new RenderCache());
  return renderCaches.get(kind)!;
}

async function runHooks(
  { file, info, pieces, code: original }: TransformedChunk,
  chunks: Record<string, RenderedChunk>,
  { driver, options }: Output,
): Promise<TransformedChunk> {
  let code = original;
  const sourcemapChain: SourceMapLink[] = [];
  for (const handler of driver.handlers('renderChunk')) {
    const result = await driver.call(handler, [code, info, options, { chunks }]);
    if (result === null || result === undefined) continue;
    const { code: next, map } = typeof result === 'string' ? { code: result, map: undefined } : result;
    if (typeof next !== 'string') continue;
    if (map !== null && (map !== undefined || next !== code)) sourcemapChain.push({ plugin: handler.plugin.name, map });
    code = next;
  }
  return { file, info, pieces, code, isChanged: code !== original, sourcemapChain };
}

export async function renderChunks(layout: Layout, output: Output): Promise<TransformedChunk[]> {
  const { build, options, namespaceTag } = output;
  const paths = new ImportPaths(layout, output);
  const { drafts, problems } = build.timer.measure('## render chunks', () =>
    (build.options.stages.render ?? render)(
      { graph: build.graph, liveness: build.liveness, plan: layout.plan },
      createRenderHost(layout, paths, output),
      { ...options, namespaceTag, sourcemap: options.sourcemap !== false },
      cacheFor(output),
      output.memory?.drafts,
    ),
  );
  report([...problems, ...adviseOnChunks(layout, drafts, output)], build);

  const infos = describeChunks(layout, drafts, paths, output);
  const addons = await inParallel(infos, (info) => collectAddons(info, output));
  const rendered = layout.chunkFiles.map((file, index): TransformedChunk => {
    const pieces = assemble(drafts[index], addons[index]);
    return { file, info: infos[index], pieces, code: joinCode(pieces), isChanged: false, sourcemapChain: [] };
  });
  if (!output.driver.has('renderChunk')) return rendered;
  const chunks = Object.fromEntries(infos.map((info) => [info.fileName, info]));
  return Promise.all(rendered.map((chunk) => runHooks(chunk, chunks, output)));
}
