import type { Output } from '../output.js';
import { digest } from './digest.js';
import type { PendingName } from './name-files.js';

export interface HashedFile extends PendingName {
  readonly placeholder: string;
  readonly content: string;
}

/** Groups of nodes that all reach one another. A group comes after every group that it reaches. */
function findGroups(edges: readonly (readonly number[])[]): number[][] {
  const groups: number[][] = [];
  const open: number[] = [];
  /** The lowest place in `open` that the node reaches: -1 before it is seen, and infinite once it has a group. */
  const lowest = edges.map(() => -1);
  const enter = (node: number): { node: number; place: number; next: number } => {
    lowest[node] = open.push(node) - 1;
    return { node, place: lowest[node], next: 0 };
  };
  for (const root of edges.keys()) {
    const path = lowest[root] === -1 ? [enter(root)] : [];
    while (path.length > 0) {
      const step = path.at(-1)!;
      const target = edges[step.node][step.next];
      if (target === undefined) {
        path.pop();
        if (lowest[step.node] < step.place) continue;
        groups.push(open.splice(step.place));
        for (const member of groups.at(-1)!) lowest[member] = Infinity;
      } else if (lowest[target] === -1) path.push(enter(target));
      else {
        lowest[step.node] = Math.min(lowest[step.node], lowest[target]);
        step.next++;
      }
    }
  }
  return groups;
}

/** For each file: a digest of its content and of that of every file that it mentions, however indirectly. */
function digestFiles(files: readonly HashedFile[], { placeholders }: Output): string[] {
  const indexes = new Map(files.map(({ placeholder }, index) => [placeholder, index]));
  const mentions = files.map((): number[] => []);
  // Placeholders are numbered by position, which another chunk can shift, so they are no part of the content.
  const contents = files.map(({ content }, index) =>
    digest(
      placeholders.replace(content, (placeholder) => {
        if (!indexes.has(placeholder)) return undefined;
        mentions[index].push(indexes.get(placeholder)!);
        return '0'.repeat(placeholder.length);
      }),
    ),
  );
  const digests: string[] = [];
  for (const group of findGroups(mentions)) {
    const members = group.map(
      (file) => contents[file] + mentions[file].map((other) => digests[other] ?? contents[other]).join(''),
    );
    const shared = group.length > 1 ? digest(members.toSorted().join()) : '';
    group.forEach((file, position) => (digests[file] = digest(members[position] + shared)));
  }
  return digests;
}

/** Adds the hash of each file to `hashes`, by placeholder, and takes the file's final name. */
export function hashFiles(files: readonly HashedFile[], hashes: Map<string, string>, output: Output): void {
  const { options, placeholders } = output;
  // Files with the same name and content go on from the last attempt, so that many of them stay cheap.
  const attempts = new Map<string, number>();
  digestFiles(files, output).forEach((fileDigest, index) => {
    const { fileName, placeholder } = files[index];
    const key = fileDigest + fileName.replaceAll(placeholder, '');
    let attempt = attempts.get(key) ?? 0;
    do hashes.set(placeholder, digest(fileDigest + attempt++, options.hashCharacters).slice(0, placeholder.length));
    while (!output.files.reserve(placeholders.replace(fileName, (other) => hashes.get(other))));
    attempts.set(key, attempt);
  });
}
