import { basename, dirname, extname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { Chunk, ChunkPlan } from '@roll/chunk/model';
import type { ModuleGraph } from '@roll/graph/model';
import { withForwardSlashes } from '../../logs/paths.js';
import type { NormalizedOutputOptions } from '../../types/index.js';

const CODE_EXTENSION = /\.(?:[jt]sx|[cm]?[jt]s)$/;
const QUERY = /\?.*|#[^/\\]*$/s;

function contains(folder: string, path: string): boolean {
  return path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The folder that the output mirrors: the deepest one that holds all entries, or all preserved modules. */
export function findInputBase(
  graph: ModuleGraph,
  plan: ChunkPlan,
  { preserveModules }: NormalizedOutputOptions,
): string {
  const modules = preserveModules ? plan.chunks.flatMap((chunk) => chunk.modules) : [];
  let base: string | null = null;
  for (const module of [...graph.entries.map((entry) => entry.module), ...modules]) {
    const { id } = graph.modules[module];
    if (!isAbsolute(id)) continue;
    const path = resolve(id);
    base ??= dirname(path);
    while (!contains(base, path) && dirname(base) !== base) base = dirname(base);
  }
  return base ?? process.cwd();
}

function preservedName(id: string, inputBase: string, options: NormalizedOutputOptions): string {
  const { preserveModulesRoot, virtualDirname, sanitizeFileName } = options;
  const path = id.replace(QUERY, '').replace(CODE_EXTENSION, '');
  if (!isAbsolute(path))
    return `${virtualDirname.replace(/\/$/, '')}/${basename(sanitizeFileName(withForwardSlashes(path)))}`;
  const root =
    preserveModulesRoot !== undefined && contains(preserveModulesRoot, resolve(path)) ? preserveModulesRoot : inputBase;
  return sanitizeFileName(withForwardSlashes(relative(root, path)));
}

/** What `[name]` stands for. */
export function nameChunk(
  chunk: Chunk,
  graph: ModuleGraph,
  inputBase: string,
  options: NormalizedOutputOptions,
): string {
  if (chunk.name !== null) return options.sanitizeFileName(chunk.name);
  const { id } = graph.modules[chunk.namesake];
  if (options.preserveModules && chunk.fileName === null) return preservedName(id, inputBase, options);
  const path = chunk.fileName ?? id;
  return options.sanitizeFileName(basename(path, extname(path)));
}
