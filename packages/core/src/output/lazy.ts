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

/** A shallow copy that leaves one lazy property unread. */
export function copyLazily<Source extends object>(source: Source, lazyKey: keyof Source & string): Source {
  const copy = {} as Source;
  for (const key of Reflect.ownKeys(source) as (keyof Source)[]) {
    if (key === lazyKey) Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(source, key)!);
    else copy[key] = source[key];
  }
  return copy;
}

/** Whether a lazy property has been given another value. */
export function isAssigned(target: object, key: string): boolean {
  return Object.getOwnPropertyDescriptor(target, key)?.get === undefined;
}
