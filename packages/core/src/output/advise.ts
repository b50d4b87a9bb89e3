import { isBuiltin } from 'node:module';
import type { Problem } from '@roll/analyse/model';
import type { ChunkDraft } from '@roll/render';
import type { Layout } from './names/name-files.js';
import type { Output } from './output.js';

/** Warnings about chunks that are probably not what the user meant. */
export function adviseOnChunks(
  { chunkFiles }: Layout,
  drafts: readonly ChunkDraft[],
  { build, options }: Output,
): Problem[] {
  const problems: Problem[] = [];
  const isForBrowsers = ['amd', 'iife', 'umd'].includes(options.format);
  for (const { chunk, info } of chunkFiles) {
    if (drafts[chunk.index].isEmpty) {
      const message = `The chunk "${info.name}" is empty.`;
      problems.push({ severity: 'warning', code: 'EMPTY_BUNDLE', message, details: { names: [info.name] } });
    }
    const externals = isForBrowsers
      ? chunk.dependencies.flatMap(({ target }) => build.graph.externals[~target]?.id ?? [])
      : [];
    const ids = externals.filter((id) => isBuiltin(id));
    if (ids.length > 0) {
      const message = `A browser has none of Node's built-in modules, but the "${options.format}" bundle imports ${ids.map((id) => `"${id}"`).join(', ')}.`;
      problems.push({ severity: 'warning', code: 'MISSING_NODE_BUILTINS', message, details: { ids } });
    }
  }
  return problems;
}
