import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { fail } from '../../logs/errors.js';
import { relativeId } from '../../logs/paths.js';
import type { OutputAsset, OutputChunk, RollupFsModule } from '../../types/index.js';
import type { Output } from '../output.js';
import { diskOf } from './disk.js';
import { inTurns } from './in-turns.js';
import { outputFolder } from './output-folder.js';

export interface Target {
  readonly file: OutputAsset | OutputChunk;
  /** If the file is a symbolic link, where that leads. */
  path: string;
  /** The permissions of the file that it replaces. */
  mode?: number;
  /** A device or a pipe, such as `/dev/null`, which cannot be replaced. */
  isStream: boolean;
}

const nameKey = (path: string): string => basename(path).toLowerCase();

/** The modules, external ones too, and the originals of assets, by name in lower case. */
function listInputs(files: readonly (OutputAsset | OutputChunk)[], { build }: Output): Map<string, string[]> {
  const originals = files.flatMap((file) => (file.type === 'asset' ? (file.originalFileNames ?? []) : []));
  const inputs = new Map<string, string[]>();
  for (const path of [...[...build.graph.modules, ...build.graph.externals].map(({ id }) => id), ...originals]) {
    if (!isAbsolute(path)) continue;
    const key = nameKey(path);
    if (inputs.has(key)) inputs.get(key)!.push(path);
    else inputs.set(key, [path]);
  }
  return inputs;
}

/** The names in each folder, in lower case, which saves asking about each new file. `null` if they are unknown. */
async function listFolders(
  targets: readonly Target[],
  fs: RollupFsModule,
  limit: number,
): Promise<Map<string, Set<string> | null>> {
  const listings = new Map<string, Set<string> | null>(targets.map(({ path }) => [dirname(path), null]));
  await inTurns([...listings.keys()], limit, async (folder) => {
    try {
      listings.set(folder, new Set((await fs.readdir(folder)).map((name) => name.normalize().toLowerCase())));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') listings.set(folder, new Set());
    }
  });
  return listings;
}

/** Finds where each file goes, and throws if one would replace an input or a folder. */
export async function findTargets(files: readonly (OutputAsset | OutputChunk)[], output: Output): Promise<Target[]> {
  const { fs, maxParallelFileOps } = output.build.options;
  const folder = outputFolder(output.options);
  const targets = files.map((file): Target => ({ file, path: join(folder, file.fileName), isStream: false }));
  const listings = await listFolders(targets, fs, maxParallelFileOps);
  if ([...listings.values()].every((names) => names?.size === 0)) return targets;
  const existing = targets.filter(({ path }) => listings.get(dirname(path))?.has(nameKey(path.normalize())) ?? true);
  if (existing.length === 0) return targets;

  const disk = diskOf(output.build);
  const inputs = listInputs(files, output);
  const realInputs = new Map<string, Promise<string[]>>();
  const realInputsNamed = (key: string): Promise<string[]> => {
    const realPaths = (): Promise<string>[] =>
      (inputs.get(key) ?? []).map((path) => fs.realpath(path).catch(() => resolve(path)));
    if (!realInputs.has(key)) realInputs.set(key, Promise.all(realPaths()));
    return realInputs.get(key)!;
  };
  await inTurns(existing, maxParallelFileOps, async (target) => {
    const { path } = target;
    const own = await disk.lstat(path).catch(() => null);
    const stats = own?.isSymbolicLink() ? await fs.stat(path).catch(() => null) : own;
    if (stats === null) return;
    if (stats.isDirectory())
      fail({ code: 'WRITE_FAILED', message: `Cannot write "${relativeId(path)}": it is a folder.` });
    target.isStream = !stats.isFile();
    if (target.isStream) return;
    target.mode = (stats as { mode?: number }).mode;
    if (stats === own && !inputs.has(nameKey(path))) return;
    target.path = await fs.realpath(path);
    for (const key of new Set([nameKey(path), nameKey(target.path)])) {
      if (!(await realInputsNamed(key)).includes(target.path)) continue;
      const message = `"${relativeId(path)}" is an input of this build, so the output cannot be written there.`;
      fail({ code: 'OUTPUT_OVERWRITES_INPUT', message, id: target.path });
    }
  });
  return targets;
}
