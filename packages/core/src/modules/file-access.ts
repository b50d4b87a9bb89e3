import { closeSync, fstatSync, lstatSync, openSync, readdirSync, readFileSync, readSync, realpathSync } from 'node:fs';
import type { MaybePromise, RollupDirectoryEntry, RollupFileStats, RollupFsModule } from '../types/index.js';

/** What default resolution and loading need from a file system. */
export interface FileAccess {
  list(directory: string): MaybePromise<readonly RollupDirectoryEntry[]>;
  /** `undefined`, or an error, if there is no such file. */
  lstat(path: string): MaybePromise<RollupFileStats | undefined>;
  realpath(path: string): MaybePromise<string>;
  /** `checkSize` is called before much is read, where that is cheap. The bytes last until the next call. */
  read(path: string, checkSize: (size: number) => void): MaybePromise<Uint8Array | string>;
}

/** Holds the start of the file that was read last. Most modules fit, and then nobody has to ask for their size. */
const START = Buffer.allocUnsafeSlow(1 << 18);

/** Synchronous calls are several times cheaper than promises here, and hold one file open at a time. */
export const DISK: FileAccess = {
  list: (directory) => readdirSync(directory, { withFileTypes: true }),
  lstat: (path) => lstatSync(path, { throwIfNoEntry: false }),
  realpath: (path) => realpathSync.native(path),
  read(path, checkSize) {
    const file = openSync(path, 'r');
    try {
      let length = 0;
      // A pipe gives its content piece by piece.
      for (let count = -1; count !== 0 && length < START.length; length += count)
        count = readSync(file, START, length, START.length - length, null);
      if (length < START.length) return START.subarray(0, length);
      checkSize(fstatSync(file).size);
      return Buffer.concat([START, readFileSync(file)]);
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
