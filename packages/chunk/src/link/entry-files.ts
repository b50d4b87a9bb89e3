import type { Entry, ModuleGraph } from '@roll/graph/model';
import type { Root } from '../find-roots.js';

/** The entries that share one file. The first of them names it. */
export type EntryFile = readonly number[];

/** A user's name and a plugin's file name each demand a file. Other entries share the first one. */
export function entryFilesOf({ entries }: ModuleGraph, root: Root): EntryFile[] {
  if (root.entries.length === 0) return [];
  const isNamedByUser = ({ isUserDefined, name }: Entry): boolean => isUserDefined && name !== null;
  const hasUserName = root.entries.some((entry) => isNamedByUser(entries[entry]));
  const keyOf = (entry: Entry): string | null => {
    if (entry.fileName !== null) return `file ${entry.fileName}`;
    return isNamedByUser(entry) || (entry.isUserDefined && !hasUserName) ? `name ${entry.name}` : null;
  };

  const files = new Map<string, number[]>();
  const undemanding: number[] = [];
  for (const entry of root.entries.toSorted(
    (a, b) => Number(entries[b].isUserDefined) - Number(entries[a].isUserDefined),
  )) {
    const key = keyOf(entries[entry]);
    if (key === null) undemanding.push(entry);
    else files.set(key, [...(files.get(key) ?? []), entry]);
  }
  const [first = [], ...others] = files.values();
  return [[...first, ...undemanding], ...others];
}

export function nameOfFile({ entries }: ModuleGraph, file: EntryFile): string | null {
  return file.map((entry) => entries[entry].name).find((name) => name !== null) ?? null;
}

/** The file may have no export but the module's. */
export function isSignatureStrict(graph: ModuleGraph, root: Root): boolean {
  const { names, externalStars } = graph.exportsOf(root.module);
  const hasExports = names.size > 0 || externalStars.length > 0;
  return root.entries.some((entry) => {
    const { signature } = graph.entries[entry];
    return signature === 'strict' || (signature === 'exports-only' && hasExports);
  });
}

/** A plugin's entry that allows extension does not need a file to itself. */
export function canShareFile({ entries }: ModuleGraph, root: Root): boolean {
  return root.entries.every((entry) => {
    const { signature, isUserDefined, fileName } = entries[entry];
    return signature === 'allow-extension' && !isUserDefined && fileName === null;
  });
}
