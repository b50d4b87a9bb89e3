import type { Cycles } from './find-cycles.js';
import type { Needs } from './find-needs.js';
import { canLoadFirst, type Program, type Root } from './find-roots.js';
import { append, Marks, walk } from './walk.js';

/** A bit for each node. Never changed once it is made, so that loads can share it. */
type NodeSet = Int32Array;

/**
 * What loading one root does. Modules that have run are skipped and the others keep their order, in the source and
 * in the chunks alike. So chunks that are right for each root alone are right for any sequence of roots.
 */
export interface Load {
  readonly root: Root;
  /** The nodes that have certainly run before. */
  readonly before: NodeSet;
  /** The nodes that may not have run yet, in the order of evaluation. */
  readonly order: readonly number[];
  /** For each of `order`: the node whose import is the first to reach it, or -1. */
  readonly parents: readonly number[];
  /** The nodes of `before` that it uses directly. */
  readonly borrowed: readonly number[];
}

export function hasRunBefore({ before }: Pick<Load, 'before'>, node: number): boolean {
  return (before[node >> 5] & (1 << (node & 31))) !== 0;
}

/** What has run before a lazy root is what all the ways to it have in common. These sets only shrink. */
export function traceLoads(program: Program, needs: Needs, { isAsync }: Cycles): Load[] {
  const nothing: NodeSet = new Int32Array((needs.edges.length + 31) >> 5);
  const followers = findFollowers(program);
  const beforeRoot = new Map<Root, NodeSet>();
  const afterModule = new Map<number, NodeSet>();
  const loads = new Map<Root, Load>();
  const seen = new Marks(needs.edges.length);
  const pending = new Set<Root>();

  const drain = (): void => {
    for (const root of pending) {
      pending.delete(root);
      const load = trace(root, beforeRoot.get(root)!, needs, seen);
      loads.set(root, load);
      let after: NodeSet | undefined;
      for (const module of load.order) {
        if (!followers.has(module) || !narrow(afterModule, module, (after ??= runAfter(load, isAsync)))) continue;
        for (const follower of followers.get(module)!) {
          if (narrow(beforeRoot, follower, afterModule.get(module)!)) pending.add(follower);
        }
      }
    }
  };
  const begin = (root: Root): void => {
    beforeRoot.set(root, nothing);
    pending.add(root);
  };
  const roots = [...program.roots.values()];
  roots.filter((root) => canLoadFirst(program, root)).forEach(begin);
  drain();
  // An entry may be said to follow a module that nothing loads.
  roots.filter((root) => !loads.has(root)).forEach(begin);
  drain();
  return roots.map((root) => loads.get(root)!);
}

/** For each module: the roots that can be loaded once it has run. */
function findFollowers({ graph, roots }: Program): Map<number, Root[]> {
  const followers = new Map<number, Root[]>();
  for (const root of roots.values()) {
    const leaders = [...root.importers, ...root.entries.flatMap((entry) => graph.entries[entry].loadedAfter)];
    for (const leader of leaders) append(followers, leader, root);
  }
  return followers;
}

function trace(root: Root, before: NodeSet, { edges }: Needs, seen: Marks): Load {
  const load = { root, before, order: [] as number[], parents: [] as number[], borrowed: [] as number[] };
  const path: number[] = [];
  seen.clear();
  walk(root.module, {
    next: (node) => edges[node],
    enter(node) {
      if (!seen.add(node)) return false;
      const isNew = !hasRunBefore(load, node);
      (isNew ? path : load.borrowed).push(node);
      return isNew;
    },
    leave(node) {
      path.pop();
      load.order.push(node);
      load.parents.push(path.at(-1) ?? -1);
    },
  });
  return load;
}

/** An `import()` can be answered while asynchronous modules still wait, but not before the others have run. */
function runAfter({ before, order }: Load, isAsync: Uint8Array): NodeSet {
  const after = before.slice();
  for (const node of order) if (!isAsync[node]) after[node >> 5] |= 1 << (node & 31);
  return after;
}

/** Intersects the set at `key` with `limit`, and returns whether that changed it. */
function narrow<Key>(sets: Map<Key, NodeSet>, key: Key, limit: NodeSet): boolean {
  const known = sets.get(key);
  if (known === limit || known?.every((word, index) => (word & ~limit[index]) === 0)) return false;
  sets.set(key, known ? known.map((word, index) => word & limit[index]) : limit);
  return true;
}
