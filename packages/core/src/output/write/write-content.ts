import { open } from 'node:fs/promises';
import type { BuildResult } from '../../build/result.js';
import type { OutputAsset, OutputChunk } from '../../types/index.js';
import { contentOf } from './contents.js';

/** Writes blocks without joining them first, which the `fs` option has no function for. */
async function writeBlocks(path: string, blocks: Uint8Array[], mode: number | undefined): Promise<void> {
  const handle = await open(path, 'w', mode);
  try {
    const { bytesWritten } = await handle.writev(blocks);
    const size = blocks.reduce((total, block) => total + block.length, 0);
    // A write that fails halfway reports only its progress. Going on gives the error.
    if (bytesWritten < size) await handle.writeFile(Buffer.concat(blocks).subarray(bytesWritten));
  } finally {
    await handle.close();
  }
}

export async function writeContent(
  path: string,
  file: OutputAsset | OutputChunk,
  mode: number | undefined,
  { options, unsetOptions }: BuildResult,
): Promise<void> {
  const content = contentOf(file);
  if (!Array.isArray(content)) return options.fs.writeFile(path, content, { mode });
  return unsetOptions.has('fs')
    ? writeBlocks(path, content, mode)
    : options.fs.writeFile(path, Buffer.concat(content), { mode });
}
