export interface Walk {
  next(node: number): readonly number[];
  /** Whether to go into a node. It has to refuse one that it has seen. */
  enter(node: number, parent: number | undefined): boolean;
  leave?(node: number): void;
}

/** Depth first, in the order in which modules are evaluated, and without recursion. */
export function walk(start: number, { next, enter, leave }: Walk): void {
  if (!enter(start, undefined)) return;
  const path = [start];
  const lists = [next(start)];
  const cursors = [0];
  for (let top = 0; top >= 0;) {
    if (cursors[top] === lists[top].length) {
      leave?.(path[top]);
      top--;
      continue;
    }
    const node = lists[top][cursors[top]++];
    if (!enter(node, path[top])) continue;
    top++;
    path[top] = node;
    lists[top] = next(node);
    cursors[top] = 0;
  }
}

/** Adds to `seen` all that can be reached from `starts`, and returns it. */
export function reach(
  starts: Iterable<number>,
  next: (node: number) => Iterable<number>,
  seen = new Set<number>(),
): Set<number> {
  const pending = [...starts];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (seen.has(node)) continue;
    seen.add(node);
    for (const other of next(node)) pending.push(other);
  }
  return seen;
}

/** A set of small integers that is emptied in constant time. */
export class Marks {
  readonly #stamps: Int32Array;
  #now = 1;

  constructor(size: number) {
    this.#stamps = new Int32Array(size);
  }

  has(node: number): boolean {
    return this.#stamps[node] === this.#now;
  }

  /** Returns whether it is new. */
  add(node: number): boolean {
    if (this.#stamps[node] === this.#now) return false;
    this.#stamps[node] = this.#now;
    return true;
  }

  clear(): void {
    this.#now++;
  }
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
