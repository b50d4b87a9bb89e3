import type { MaybePromise } from './types/index.js';

/** `then` for a value that may not be a promise. A build without asynchronous plugins creates almost none. */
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
