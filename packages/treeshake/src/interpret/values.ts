export const enum Type {
  Undefined,
  Null,
  String,
  Number,
  Boolean,
  /** Any of the above. Such a value converts to anything without throwing. */
  Plain,
  BigInt,
  Symbol,
  Primitive,
  Object,
  Any,
}

export const enum Truth {
  Maybe,
  Yes,
  No,
}

/** A value that is not a constant. By itself, one of which only the type and perhaps the truth are known. */
export class Abstract {
  declare readonly type: Type;
  declare readonly truth: Truth;

  constructor(type: Type, truth: Truth) {
    this.type = type;
    this.truth = truth;
  }
}

/** Constants stand for themselves. */
export type Constant = undefined | null | boolean | number | string | symbol;
export type Value = Constant | Abstract;
export type Key = string | symbol;

const OPAQUE = Array.from({ length: Type.Any + 1 }, (_, type) =>
  [Truth.Maybe, Truth.Yes, Truth.No].map((truth) => new Abstract(type, truth)),
);

export function opaque(type: Type, truth: Truth = Truth.Maybe): Abstract {
  return OPAQUE[type][truth];
}

export const UNKNOWN = opaque(Type.Any);
export const STRING = opaque(Type.String);
export const NONEMPTY_STRING = opaque(Type.String, Truth.Yes);
export const NUMBER = opaque(Type.Number);
export const BOOLEAN = opaque(Type.Boolean);
export const BIGINT = opaque(Type.BigInt);
export const SYMBOL = opaque(Type.Symbol, Truth.Yes);
export const PLAIN = opaque(Type.Plain);
export const PRIMITIVE = opaque(Type.Primitive);
/** No value yet: a dead zone, or a function that has not returned. */
export const UNSET = new Abstract(Type.Any, Truth.Maybe);

export function isConstant(value: Value): value is Constant {
  return typeof value !== 'object' || value === null;
}

export function typeOf(value: Value): Type {
  if (typeof value === 'object') return value === null ? Type.Null : value.type;
  if (typeof value === 'number') return Type.Number;
  if (typeof value === 'string') return Type.String;
  if (typeof value === 'boolean') return Type.Boolean;
  return value === undefined ? Type.Undefined : Type.Symbol;
}

export function truthOf(value: Value): Truth {
  if (!isConstant(value)) return value.truth;
  return value ? Truth.Yes : Truth.No;
}

export function isPlain(value: Value): boolean {
  return typeOf(value) <= Type.Plain;
}

export function isPrimitive(value: Value): boolean {
  return typeOf(value) <= Type.Primitive;
}

/** Whether it is `null` or `undefined`. An object that may be missing from older engines counts as "maybe". */
export function nullishness(value: Value): Truth {
  const type = typeOf(value);
  if (type <= Type.Null) return Truth.Yes;
  const isVague = type === Type.Plain || type >= Type.Primitive;
  return isVague && truthOf(value) !== Truth.Yes ? Truth.Maybe : Truth.No;
}

/** The narrowest opaque value that covers two different ones. Objects among them must leak: see `join`. */
export function widen(first: Value, second: Value): Abstract {
  const a = typeOf(first);
  const b = typeOf(second);
  const highest = a > b ? a : b;
  if (highest >= Type.Object) return UNKNOWN;
  const type = a === b ? a : highest <= Type.Plain ? Type.Plain : Type.Primitive;
  if (type === Type.Symbol) return SYMBOL;
  return opaque(type, truthOf(first) === Truth.No && truthOf(second) === Truth.No ? Truth.No : Truth.Maybe);
}

export function isIndex(key: Key): boolean {
  if (typeof key !== 'string') return false;
  const first = key.charCodeAt(0);
  // Any number may be a key: `-1`, `1.5`, `NaN` and `Infinity` too.
  return (first >= 45 && first <= 57) || key === 'NaN' || key === 'Infinity';
}
