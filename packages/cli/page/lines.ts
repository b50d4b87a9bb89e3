const LONGEST_EXCERPT = 200;

export function findLineStarts(source: string): number[] {
  const starts = [0];
  for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** The line that holds an offset. Of a minified line, only the stretch from there on. */
export function lineAround(source: string, offset: number): string {
  const lineStart = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
  const start = offset - lineStart > LONGEST_EXCERPT / 2 ? offset : lineStart;
  return source
    .slice(start, start + LONGEST_EXCERPT)
    .split('\n')[0]
    .trim();
}

/** How many of the sorted items have a key that is at most `offset`. */
export function countUpTo<Item>(items: readonly Item[], offset: number, keyOf: (item: Item) => number): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keyOf(items[middle]) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
