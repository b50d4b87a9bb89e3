/** Gives an object a property that behaves like a plain one, but is worked out only if something reads it. */
export function defineLazy<Target extends object, Key extends string, Value>(
  target: Target,
  key: Key,
  compute: () => Value,
): Target & Record<Key, Value> {
  let settled: { value: Value } | null = null;
  return Object.defineProperty(target, key, {
    enumerable: true,
    configurable: true,
    get: () => (settled ??= { value: compute() }).value,
    set(this: object, value: Value) {
      Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  }) as Target & Record<Key, Value>;
}

/** A shallow copy that leaves lazy properties unread. */
export function copyLazily<Source extends object>(source: Source): Source {
  return Object.defineProperties({}, Object.getOwnPropertyDescriptors(source)) as Source;
}

/** Whether a lazy property has been given another value. */
export function isAssigned(target: object, key: string): boolean {
  return Object.getOwnPropertyDescriptor(target, key)?.get === undefined;
}
