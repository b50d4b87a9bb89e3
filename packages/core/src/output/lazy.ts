interface LazyProperty {
  /** Where an object keeps the function that gives its value. */
  readonly slot: symbol;
  readonly accessor: PropertyDescriptor;
}

/** Objects that share their accessors also share a shape, which keeps thousands of chunks cheap. */
const properties = new Map<string, LazyProperty>();

function createProperty(key: string): LazyProperty {
  const slot = Symbol(key);
  const accessor = {
    enumerable: true,
    configurable: true,
    get(this: Record<symbol, () => unknown>): unknown {
      return this[slot]();
    },
    set(this: object, value: unknown): void {
      Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  };
  return { slot, accessor };
}

/** Gives an object a property that behaves like a plain one, but is worked out only if something reads it. */
export function defineLazy<Target extends object, Key extends string, Value>(
  target: Target,
  key: Key,
  compute: () => Value,
): Target & Record<Key, Value> {
  if (!properties.has(key)) properties.set(key, createProperty(key));
  const { slot, accessor } = properties.get(key)!;
  let settled: { value: Value } | null = null;
  Object.defineProperty(target, slot, { value: () => (settled ??= { value: compute() }).value });
  return Object.defineProperty(target, key, accessor) as Target & Record<Key, Value>;
}

/** Whether a lazy property has been given another value. */
export function isAssigned(target: object, key: string): boolean {
  return Object.getOwnPropertyDescriptor(target, key)?.get === undefined;
}
