import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, realpathSync } from 'node:fs';

/** Enough about a path to tell whether it has changed. */
export interface FileState {
  readonly kind: 'file' | 'folder' | 'missing';
  readonly size: number;
  /** Unlike the time of modification, no program can set this one back. */
  readonly changedAt: number;
  /** Two writes within one tick of the clock leave the same time. Known only for a file that has been edited, or is fresh. */
  readonly hash?: string;
  /** Where it leads, if it is a symbolic link. */
  readonly target?: string;
}

export const MISSING: FileState = { kind: 'missing', size: 0, changedAt: 0 };

/** Longer than a tick of any common file system's clock, in milliseconds. */
export const CLOCK_TICK = 30;

/** Whether another write could still leave the same time. */
export function isFresh(changedAt: number): boolean {
  return Math.abs(Date.now() - changedAt) < CLOCK_TICK;
}

export function readState(path: string, { withHash }: { withHash: boolean }): FileState {
  try {
    const own = lstatSync(path, { throwIfNoEntry: false });
    if (own === undefined) return MISSING;
    const target = own.isSymbolicLink() ? realpathSync(path) : undefined;
    const stats = target === undefined ? own : lstatSync(target);
    if (stats.isDirectory()) return { kind: 'folder', size: 0, changedAt: 0 };
    const hash =
      (withHash || isFresh(stats.ctimeMs)) && stats.isFile()
        ? createHash('sha1').update(readFileSync(path)).digest('base64')
        : undefined;
    return { kind: 'file', size: stats.size, changedAt: stats.ctimeMs, hash, target };
  } catch {
    // It cannot be read, and the build will say why.
    return MISSING;
  }
}

export function isSameState(a: FileState, b: FileState): boolean {
  return a.kind === b.kind && a.size === b.size && a.changedAt === b.changedAt && a.hash === b.hash;
}
