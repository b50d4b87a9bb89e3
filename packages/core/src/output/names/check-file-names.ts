import { posix } from 'node:path';
import { fail } from '../../logs/errors.js';
import { isAbsolutePath, withForwardSlashes } from '../../logs/paths.js';
import type { OutputBundle } from '../../types/index.js';

/** Plugins can put any name into the bundle, so this runs after all of them. */
export function checkFileNames(bundle: OutputBundle): void {
  for (const [key, { fileName }] of Object.entries(bundle)) {
    for (const name of key === fileName ? [key] : [key, String(fileName)]) {
      if (!isAbsolutePath(name) && !/^\.\.?(?:\/|$)|^[a-z]:/i.test(posix.normalize(withForwardSlashes(name)))) continue;
      fail({
        code: 'FILE_NAME_OUTSIDE_OUTPUT_DIRECTORY',
        message: `The file name "${name}" does not lie inside the output folder.`,
      });
    }
  }
}
