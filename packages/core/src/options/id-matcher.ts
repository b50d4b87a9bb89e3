import type { MaybeArray, NullValue } from '../types/index.js';

type Matcher<Rest extends unknown[], Answer> = (id: string, ...rest: Rest) => Answer;

/** Makes a test from ids and patterns, or from a function. A function is never asked about a virtual module. */
export function toIdMatcher<Rest extends unknown[]>(
  option: boolean | MaybeArray<string | RegExp> | Matcher<Rest, boolean | NullValue> | undefined,
): Matcher<Rest, boolean> {
  if (typeof option === 'function') return (id, ...rest) => !id.startsWith('\0') && Boolean(option(id, ...rest));
  if (!option || option === true) return option ? () => true : () => false;
  const list = [option].flat();
  const ids = new Set(list);
  const patterns = list.filter((item) => item instanceof RegExp);
  return (id, ..._rest) => ids.has(id) || patterns.some((pattern) => id.search(pattern) !== -1);
}
