import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { fail } from '../../logs/errors.js';
import { relativeId } from '../../logs/paths.js';
import type { OutputAsset, OutputChunk } from '../../types/index.js';
import type { Output } from '../output.js';

import { contentOf } from './contents.js';
import { diskOf, joinBlocks } from './disk.js';
import { findTargets, type Target } from './find-targets.js';
import { inTurns } from './in-turns.js';
import { removeOnInterrupt, takeSignals } from './on-interrupt.js';

function failAt(path: string): (error: Error) => never {
  return (error) =>
    fail({ code: 'WRITE_FAILED', message: `Cannot write "${relativeId(path)}": ${error.message}`, cause: error });
}

/**
 * Writes every file under a temporary name, and only then moves them into place. So a file is whole or absent,
 * and a full disk leaves the earlier output as it was.
 */
export async function writeFiles(files: readonly (OutputAsset | OutputChunk)[], output: Output): Promise<void> {
  const { fs, maxParallelFileOps: limit } = output.build.options;
  const disk = diskOf(output.build);
  const targets = await findTargets(files, output);
  const streams = targets.filter(({ isStream }) => isStream);
  const prefix = `.roll-${randomUUID().slice(0, 8)}-`;
  const moves = targets
    .filter(({ isStream }) => !isStream)
    .map((target, index) => ({ ...target, temporary: join(dirname(target.path), `${prefix}${index}.tmp`) }));
  const isEntry = ({ file }: Target): boolean => file.type === 'chunk' && file.isEntry;

  const unfinished = new Set<string>();
  const stopGuarding = removeOnInterrupt(unfinished);
  try {
    const folders = [...new Set(moves.map(({ path }) => dirname(path)))];
    await inTurns(folders, limit, (folder) => fs.mkdir(folder, { recursive: true }).catch(failAt(folder)));
    await inTurns(moves, limit, async ({ file, path, temporary, mode }) => {
      unfinished.add(temporary);
      await disk.write(temporary, contentOf(file), mode).catch(failAt(path));
    });
    await takeSignals();
    // Entries come last, so that none ever imports a file that is not there yet.
    for (const batch of [moves.filter((move) => !isEntry(move)), moves.filter(isEntry)]) {
      await inTurns(batch, limit, async ({ path, temporary }) => {
        await disk.rename(temporary, path).catch(failAt(path));
        unfinished.delete(temporary);
      });
    }
  } finally {
    await inTurns([...unfinished], limit, (temporary) => fs.unlink(temporary).catch(() => {}));
    await takeSignals();
    stopGuarding();
  }
  await inTurns(streams, 1, ({ file, path }) => fs.writeFile(path, joinBlocks(contentOf(file))).catch(failAt(path)));
}
