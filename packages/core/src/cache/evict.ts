import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Nothing else in the folder is ever touched. */
const OWN_FILE = /^[\da-f]{16}-[\da-f]{16}\.pack(?:\.[\da-f]{12}\.tmp)?$/;
const MAX_FILES = 200;

/** Removes the packs that were written longest ago, until the folder fits. `current` always stays. */
export function evict(directory: string, current: string, maxBytes: number): void {
  const files = readdirSync(directory)
    .filter((name) => OWN_FILE.test(name))
    .flatMap((name) => {
      const path = join(directory, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? [{ path, size: stats.size, written: path === current ? Infinity : stats.mtimeMs }] : [];
    })
    .sort((a, b) => b.written - a.written);
  let total = 0;
  files.forEach(({ path, size }, index) => {
    total += size;
    if (path !== current && (total > maxBytes || index >= MAX_FILES)) rmSync(path, { force: true });
  });
}
