type Computations = Record<string, () => unknown>;

const COMPUTATIONS = Symbol('lazy properties');

/** Objects that share their accessors also share a shape, which keeps thousands of chunks cheap. */
const accessors = new Map<string, PropertyDescriptor>();

function accessorFor(key: string): PropertyDescriptor {
  let accessor = accessors.get(key);
  if (accessor !== undefined) return accessor;
  accessor = {
    enumerable: true,
    configurable: true,
    get(this: { [COMPUTATIONS]: Computations }) {
      const value = this[COMPUTATIONS][key]();
      this[COMPUTATIONS][key] = () => value;
      return value;
    },
    set(this: object, value: unknown) {
      Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  };
  accessors.set(key, accessor);
  return accessor;
}

/** Gives an object properties that behave like plain ones, but are worked out only if something reads them. */
export function defineLazy<Target extends object, Values>(
  target: Target,
  computations: { [Key in keyof Values]: () => Values[Key] },
): Target & Values {
  for (const key in computations) Object.defineProperty(target, key, accessorFor(key));
  return Object.defineProperty(target, COMPUTATIONS, { value: computations }) as Target & Values;
}

/** Whether a lazy property has been given another value. */
export function isAssigned(target: object, key: string): boolean {
  return Object.getOwnPropertyDescriptor(target, key)?.get === undefined;
}
