import { closeSync, lstatSync, openSync, renameSync, writeFileSync, writevSync } from 'node:fs';
import type { BuildResult } from '../../build/result.js';
import type { RollupFileStats } from '../../types/index.js';
import type { Content } from './contents.js';

/** The operations that are done for every file. */
export interface Disk {
  /** Of a link itself. */
  lstat(path: string): Promise<RollupFileStats>;
  /** For a file that does not exist yet. */
  write(path: string, content: Content, mode?: number): Promise<void>;
  rename(from: string, to: string): Promise<void>;
}

export const joinBlocks = (content: Content): string | Uint8Array =>
  Array.isArray(content) ? Buffer.concat(content) : content;

function writeBlocks(path: string, blocks: Uint8Array[], mode: number | undefined): void {
  const file = openSync(path, 'wx', mode);
  try {
    const written = writevSync(file, blocks);
    const size = blocks.reduce((total, block) => total + block.length, 0);
    // A write that fails halfway reports only its progress. Going on gives the error.
    if (written < size) writeFileSync(file, Buffer.concat(blocks).subarray(written));
  } finally {
    closeSync(file);
  }
}

/** For a small file, the four trips to a thread that an asynchronous write takes cost far more than the write. */
const LOCAL_DISK: Disk = {
  lstat: async (path) => lstatSync(path),
  write: async (path, content, mode) =>
    Array.isArray(content) ? writeBlocks(path, content, mode) : writeFileSync(path, content, { mode, flag: 'wx' }),
  rename: async (from, to) => renameSync(from, to),
};

export function diskOf({ options: { fs }, unsetOptions }: BuildResult): Disk {
  if (unsetOptions.has('fs')) return LOCAL_DISK;
  return {
    lstat: (path) => fs.lstat(path),
    write: (path, content, mode) => fs.writeFile(path, joinBlocks(content), { mode }),
    rename: (from, to) => fs.rename(from, to),
  };
}
