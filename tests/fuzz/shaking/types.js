// Programs are generated with types, so that they seldom throw, and with ranks, so that they end: code may call a
// function, or touch a property (which may be an accessor), only if that has a lower rank than the code itself.

/** Any primitive but a symbol or a bigint, so that every operator takes it. */
export const PRIMITIVE = { kind: 'primitive' };

const KEYS = ['x', 'y', 'z', 'n', 'id', 'value', 'next', 'run', 'size', 'get', 'data', 'a'];

/** Types are compared by identity. A program's small pool of them lets values flow between its parts. */
export function createPool(random) {
  const pool = { random, types: [], count: 0 };
  random.times(4, 7, () => pool.types.push(freshType(pool, Infinity)));
  return pool;
}

/** Higher than the ranks made before, as far as `limit` allows. */
export function nextRank(pool, limit) {
  pool.count++;
  return limit >= Number.MAX_VALUE ? pool.count : limit - 1 / pool.count;
}

export function pooledType(pool, primitiveChance = 0.55) {
  const types = pool.types.filter((type) => pool.random.chance(3 / bulkOf(type)));
  return types.length === 0 || pool.random.chance(primitiveChance) ? PRIMITIVE : pool.random.pick(types);
}

/** Roughly how many values it takes to write one of the type. Bulky types would fill a program with literals. */
function bulkOf({ properties = [], of, returns }) {
  const parts = [...properties.map(({ type }) => type), of, returns].filter(Boolean);
  return parts.reduce((sum, part) => sum + bulkOf(part), 1);
}

export function freshType(pool, limit) {
  const shapes = pool.types.filter((type) => type.kind === 'object');
  return pool.random.choose([
    [12, () => objectType(pool, limit)],
    [5, () => functionType(pool, limit)],
    [4, () => ({ kind: 'array', of: pooledType(pool) })],
    [1, () => ({ kind: 'map', of: pooledType(pool) })],
    [1, () => ({ kind: 'iterable', of: pooledType(pool), rank: nextRank(pool, limit) })],
    [1, () => ({ kind: 'coercible', rank: nextRank(pool, limit) })],
    [2, () => shapes.length > 0 && { kind: 'nullable', of: pool.random.pick(shapes) }],
  ]);
}

export function functionType(pool, limit) {
  const parameters = pool.random.times(0, 3, () => pooledType(pool, 0.5));
  return { kind: 'function', parameters, returns: pooledType(pool, 0.65), rank: nextRank(pool, limit) };
}

/** The first property is always a plain primitive. Methods come last, so that they may use the others. */
export function objectType(pool, limit) {
  const { random } = pool;
  const keys = random.shuffle(KEYS);
  const fields = random.times(1, 3, (index) => ({
    key: keys.pop(),
    type: index === 0 ? PRIMITIVE : pooledType(pool),
    rank: nextRank(pool, limit),
    isReadonly: index > 0 && random.chance(0.15),
  }));
  const methods = random.times(0, 2, () => {
    const type = functionType(pool, limit);
    return { key: keys.pop(), type, rank: type.rank, isMethod: true };
  });
  return { kind: 'object', properties: [...fields, ...methods] };
}

export function classType(pool, limit, base) {
  const shapes = pool.types.filter((type) => type.kind === 'object');
  const instance =
    base?.instance ??
    (shapes.length > 0 && pool.random.chance(0.6) ? pool.random.pick(shapes) : objectType(pool, limit));
  const statics = pool.random.chance(0.4) ? objectType(pool, limit) : { kind: 'object', properties: [] };
  const parameters = pool.random.times(0, 2, () => pooledType(pool));
  return { kind: 'class', instance, statics, parameters, rank: nextRank(pool, limit) };
}
