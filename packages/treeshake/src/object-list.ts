/** An empty list for objects. V8 takes `[]` for one of integers, and deoptimises the code that first proves it wrong. */
export function objectList<Item>(): Item[] {
  const list = [undefined as Item];
  list.pop();
  return list;
}
