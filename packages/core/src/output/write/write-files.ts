import { dirname, join } from 'node:path';
import { fail } from '../../logs/errors.js';
import { relativeId } from '../../logs/paths.js';
import type { OutputAsset, OutputChunk } from '../../types/index.js';
import type { Output } from '../output.js';
import { type Content, contentOf } from './contents.js';
import { diskOf, joinBlocks } from './disk.js';
import { findTargets, type Target } from './find-targets.js';
import { inTurns } from './in-turns.js';
import { removeOnInterrupt, takeSignals } from './on-interrupt.js';
import { outputFolder } from './output-folder.js';
import { createStagingFolder, removeStagingFolder } from './staging-folder.js';

interface Move {
  readonly target: Target;
  readonly content: Content;
  readonly temporary: string;
}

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
  const targets = await findTargets(files, output);
  const written = output.build.unsetOptions.has('fs') ? output.memory?.written : undefined;
  written?.startWrite();
  const replaceable = targets
    .filter(({ isStream }) => !isStream)
    .map((target) => ({ target, content: contentOf(target.file) }))
    .filter(({ target, content }) => !written?.isUpToDate(target.path, content));
  const prefix = `.roll-${Math.random().toString(36).slice(2)}`;
  const unfinished = new Set<string>();
  const stopGuarding = removeOnInterrupt(unfinished);
  const staging = createStagingFolder(`${prefix}.tmp`, replaceable.length, output);
  if (staging !== null) unfinished.add(staging);
  try {
    const folder = outputFolder(output.options);
    const moves = replaceable.map(({ target, content }, index) => ({
      target,
      content,
      temporary:
        staging === null
          ? join(dirname(target.path), `${prefix}-${index}.tmp`)
          : staging + target.path.slice(folder.length),
    }));
    await writeTemporaries(moves, unfinished, output);
    await takeSignals();
    // Another output may have made the folder in the meantime.
    const isMovedWhole =
      staging !== null &&
      (await fs.rename(staging, folder).then(
        () => true,
        () => false,
      ));
    if (isMovedWhole) unfinished.clear();
    else await moveIntoPlace(moves, unfinished, output);
    for (const { target, content } of moves) written?.remember(target.path, content);
  } finally {
    if (staging !== null && unfinished.delete(staging)) removeStagingFolder(staging);
    await inTurns([...unfinished], limit, (temporary) => fs.unlink(temporary).catch(() => {}));
    await takeSignals();
    stopGuarding();
  }
  const streams = targets.filter(({ isStream }) => isStream);
  await inTurns(streams, 1, ({ file, path }) => fs.writeFile(path, joinBlocks(contentOf(file))).catch(failAt(path)));
}

async function writeTemporaries(moves: readonly Move[], unfinished: Set<string>, output: Output): Promise<void> {
  const disk = diskOf(output.build);
  await makeFolders(moves, ({ temporary }) => temporary, output);
  await inTurns(moves, output.build.options.maxParallelFileOps, ({ target, content, temporary }) => {
    unfinished.add(temporary);
    return disk.write(temporary, content, target.mode).catch(failAt(target.path));
  });
}

async function moveIntoPlace(moves: readonly Move[], unfinished: Set<string>, output: Output): Promise<void> {
  const disk = diskOf(output.build);
  const isEntry = ({ target: { file } }: Move): boolean => file.type === 'chunk' && file.isEntry;
  const strays = moves.filter(({ target, temporary }) => dirname(target.path) !== dirname(temporary));
  await makeFolders(strays, ({ target }) => target.path, output);
  // Entries come last, so that none ever imports a file that is not there yet.
  for (const batch of [moves.filter((move) => !isEntry(move)), moves.filter(isEntry)]) {
    await inTurns(batch, output.build.options.maxParallelFileOps, async ({ target, temporary }) => {
      await disk.rename(temporary, target.path).catch(failAt(target.path));
      unfinished.delete(temporary);
    });
  }
}

function makeFolders(moves: readonly Move[], pathOf: (move: Move) => string, { build }: Output): Promise<void> {
  const { fs, maxParallelFileOps } = build.options;
  const folders = new Map(moves.map((move) => [dirname(pathOf(move)), move.target]));
  return inTurns([...folders], maxParallelFileOps, ([folder, { path }]) =>
    fs.mkdir(folder, { recursive: true }).catch(failAt(dirname(path))),
  );
}
