import { bodyOf, lambda } from './functions.js';
import { PRIMITIVE } from './types.js';

/** A new value of a type that is not primitive. `null` for a type that has one value only, such as a class. */
export function construct(scope, depth, type) {
  const { random } = scope;
  const element = () => scope.grammar.expression(scope, depth - 1, type.of);
  switch (type.kind) {
    case 'object':
      return type.isNamespace ? null : `(${object(scope, depth, type)})`;
    case 'function':
      return `(${lambda(scope, depth, type)})`;
    case 'array':
      return array(scope, depth, type);
    case 'map':
      return random.chance(0.5) ? `new Map([['k', ${element()}]])` : `new Map().set('k', ${element()})`;
    case 'nullable':
      return random.chance(0.4) ? random.pick(['null', 'undefined']) : element();
    case 'iterable':
      return iterable(scope, depth, type);
    case 'coercible': {
      const key = random.pick(['toString', '[Symbol.toPrimitive]', 'valueOf']);
      return `({ ${key}${bodyOf(scope, depth, { parameters: [], returns: PRIMITIVE, rank: type.rank })} })`;
    }
    default:
      return null;
  }
}

function array(scope, depth, type) {
  const { random, grammar } = scope;
  const other = () => grammar.expression(scope, depth - 1, type);
  const element = () => grammar.expression(scope, depth - 1, type.of);
  return random.choose([
    [10, () => `[${random.times(1, 3, element).join(', ')}]`],
    [depth > 0 ? 1 : 0, () => `[...${other()}, ${element()}]`],
    [depth > 0 ? 1 : 0, () => random.pick([`${other()}.slice()`, `Array.from(${other()})`, `Array.of(${element()})`])],
    [
      depth > 0 ? 1 : 0,
      () => `${other()}.map(${lambda(scope, depth, { parameters: [type.of], returns: type.of, rank: scope.rank })})`,
    ],
  ]);
}

function iterable(scope, depth, type) {
  const inner = scope.child({ rank: type.rank, returns: null, self: null, jumps: [] });
  const element = () => scope.grammar.expression(inner, depth - 1, type.of);
  const effect = () => (depth > 0 ? scope.grammar.effect(inner, depth - 1) : '');
  if (scope.random.chance(0.5))
    return `({ *[Symbol.iterator]() { ${effect()}; yield ${element()}; ${effect()}; yield ${element()} } })`;
  const next = `next() { ${effect()}; return { done: step++ > 1, value: ${element()} } }`;
  return `({ [Symbol.iterator]() { let step = 0; return { ${next}, return() { ${effect()}; return {} } } } })`;
}

function object(scope, depth, type) {
  const { random } = scope;
  const literalOf = (properties) =>
    `{ ${properties.map((property) => definition(scope, depth, type, property)).join(', ')} }`;
  const whole = () => literalOf(type.properties);
  const part = () => literalOf(random.some(type.properties, 0.4));
  const other = () => scope.grammar.expression(scope, depth - 1, type);
  const rare = depth > 0 ? 1 : 0;
  return random.choose([
    [20, whole],
    [rare, () => `Object.create(${other()})`],
    [rare, () => `{ __proto__: ${other()}, ${part().slice(2)}`],
    [rare, () => `Object.setPrototypeOf(${part()}, ${other()})`],
    [scope.rank === Infinity ? rare : 0, () => `{ ...${whole()}, ...${part()} }`],
    [scope.rank === Infinity ? rare : 0, () => `Object.assign({}, ${whole()})`],
    [rare, () => `new Proxy(${other()}, { ${trap(scope, depth, type)} })`],
  ]);
}

function trap(scope, depth, { properties }) {
  const name = scope.random.pick(['get', 'set', 'has', 'ownKeys', 'deleteProperty']);
  const inner = scope.child({
    rank: Math.min(...properties.map(({ rank }) => rank)),
    returns: null,
    self: null,
    jumps: [],
  });
  // Traps run for `in` and `Object.keys`, which code of any rank may use, so these must not call back.
  const effect =
    name === 'get' || name === 'set'
      ? scope.grammar.effect(inner.child({ rank: -Infinity }), Math.min(depth - 1, 0))
      : `log('${name}')`;
  return `${name}(...all) { ${effect}; return Reflect.${name}(...all) }`;
}

function definition(scope, depth, owner, property) {
  const { random } = scope;
  const key = random.chance(0.93) ? property.key : random.pick([`'${property.key}'`, `['${property.key}']`]);
  if (property.isMethod)
    return `${key}${random.chance(0.8) ? '' : ': function '}${bodyOf(scope, depth, property.type, owner)}`;
  if (depth > 0 && random.chance(0.15)) return accessors(scope, depth, owner, property).join(', ');
  const value = scope.grammar.expression(scope, depth - 1, property.type);
  return value === key && key === property.key ? key : `${key}: ${value}`;
}

export function accessors(scope, depth, owner, { key, type, rank, isReadonly }) {
  const getter = `get ${key}${bodyOf(scope, depth, { parameters: [], returns: type, rank, isAccessor: true }, owner)}`;
  if (isReadonly) return [getter];
  return [
    getter,
    `set ${key}${bodyOf(scope, depth, { parameters: [type], returns: PRIMITIVE, rank, isAccessor: true }, owner)}`,
  ];
}
