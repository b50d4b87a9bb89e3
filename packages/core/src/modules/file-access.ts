import { closeSync, fstatSync, lstatSync, openSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import type { MaybePromise, RollupDirectoryEntry, RollupFileStats, RollupFsModule } from '../types/index.js';

/** What default resolution and loading need from a file system. */
export interface FileAccess {
  list(directory: string): MaybePromise<readonly RollupDirectoryEntry[]>;
  /** `undefined`, or an error, if there is no such file. */
  lstat(path: string): MaybePromise<RollupFileStats | undefined>;
  realpath(path: string): MaybePromise<string>;
  /** `checkSize` is called before reading, where that is cheap. */
  read(path: string, checkSize: (size: number) => void): MaybePromise<Uint8Array | string>;
}

/** Synchronous calls are several times cheaper than promises here, and hold one file open at a time. */
export const DISK: FileAccess = {
  list: (directory) => readdirSync(directory, { withFileTypes: true }),
  lstat: (path) => lstatSync(path, { throwIfNoEntry: false }),
  realpath: (path) => realpathSync.native(path),
  read(path, checkSize) {
    const file = openSync(path, 'r');
    try {
      checkSize(fstatSync(file).size);
      return readFileSync(file);
    } finally {
      closeSync(file);
    }
  },
};

/** For the `fs` option. */
export function accessThrough(fs: RollupFsModule): FileAccess {
  return {
    list: async (directory) => fs.readdir(directory, { withFileTypes: true }),
    lstat: async (path) => fs.lstat(path),
    realpath: async (path) => fs.realpath(path),

    read: async (path) => fs.readFile(path),
  };
}
