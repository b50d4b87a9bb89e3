/** Enough to keep Node's file threads busy, and far below any limit on open files. */
const MAX_AT_ONCE = 8;

/** Runs a few tasks at a time. After a failure it starts no more, and throws once the others have ended. */
export async function inTurns<Item>(
  items: readonly Item[],
  limit: number,
  task: (item: Item) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const errors: unknown[] = [];
  const work = async (): Promise<void> => {
    while (next < items.length && errors.length === 0) await task(items[next++]).catch((error) => errors.push(error));
  };
  await Promise.all(Array.from({ length: Math.max(1, Math.min(limit, MAX_AT_ONCE, items.length)) }, work));
  if (errors.length > 0) throw errors[0];
}
