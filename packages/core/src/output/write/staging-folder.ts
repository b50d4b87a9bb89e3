import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Output } from '../output.js';
import { outputFolder } from './output-folder.js';

/** Moving fewer files than this one by one costs less than a folder of their own does. */
const MANY_FILES = 16;

/** If the output folder does not exist yet: a folder beside it, which one rename can turn into it. */
export function createStagingFolder(name: string, fileCount: number, { build, options }: Output): string | null {
  if (fileCount < MANY_FILES || !build.unsetOptions.has('fs')) return null;
  const folder = outputFolder(options);
  const staging = join(dirname(folder), name);
  try {
    if (lstatSync(folder, { throwIfNoEntry: false }) !== undefined) return null;
    mkdirSync(staging, { recursive: true });
    return staging;
  } catch {
    // Writing the files in the usual way gives the error.
    return null;
  }
}

export function removeStagingFolder(path: string): void {
  rmSync(path, { force: true, recursive: true });
}
