import type { MaybePromise } from './types/index.js';

/** `then` for a value that may not be a promise. A build without asynchronous plugins creates few. */
export function andThen<Value, Next>(
  value: MaybePromise<Value>,
  next: (value: Value) => MaybePromise<Next>,
): MaybePromise<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** `catch` for work that may throw at once or reject later. */
export function orElse<Value>(
  work: () => MaybePromise<Value>,
  recover: (error: unknown) => Value,
): MaybePromise<Value> {
  try {
    const value = work();
    return value instanceof Promise ? value.catch(recover) : value;
  } catch (error) {
    return recover(error);
  }
}

/** `Promise.all` over a list, without a promise if no task gives one. After a task has thrown, none is started. */
export function inParallel<Item, Value>(
  items: readonly Item[],
  task: (item: Item, index: number) => MaybePromise<Value>,
): MaybePromise<Value[]> {
  const results: MaybePromise<Value>[] = [];
  try {
    for (let index = 0; index < items.length; index++) results.push(task(items[index], index));
  } catch (error) {
    // The tasks that are under way may fail too, which must not go unhandled.
    results.push(Promise.reject(error));
  }
  return results.some((result) => result instanceof Promise) ? Promise.all(results) : (results as Value[]);
}
