import { path, pathTo } from './paths.js';
import { PRIMITIVE } from './types.js';

// `P` is a primitive, `V` a value of the subject's element type, and `S` the subject.
const ON_PRIMITIVES = [
  'Math.max(P, P)',
  'Math.floor(P)',
  'Number(P)',
  'String(P).length',
  'Boolean(P)',
  'parseInt(P)',
  'Object.is(P, P)',
  'String(P).toUpperCase()',
  "'abc'.slice(P)",
  'JSON.stringify(P)',
  'Number.isNaN(P)',
  'Array.isArray(P)',
  '/a/.test(P)',
  'new Set([P, P]).size',
  "'a-b'.replace('-', () => P)",
  '(typeof Symbol(P))',
  'new Error(P).message',
  '((s, v) => s[0] + v)`t${P}`',
];
const ON_OBJECTS = [
  'Object.keys(S).join()',
  "Object.hasOwn(S, 'x')",
  'Object.isFrozen(S)',
  'S.extra',
  'S.extra',
  "Reflect.has(S, 'extra')",
  '(Object.getPrototypeOf(S) === Object.prototype)',
  'Object.getOwnPropertyNames(S).length',
];
const ON_WHOLE_OBJECTS = [
  'Object.keys({ ...S }).join()',
  'Object.values(S).length',
  '(typeof S[P])',
  'Object.entries(S).length',
];
const ON_ARRAYS = [
  'S.push(V)',
  'S.unshift(V)',
  'S.includes(V)',
  'S.indexOf(V)',
  'S.reverse().length',
  'S.fill(V).length',
  'S.concat([V]).length',
];
const ON_MAPS = ["S.set('k', V).size", 'S.set(P, V).size', 'S.has(P)', "S.delete('a')"];
const ON_ITERABLES = ['[...S].length', 'Array.from(S).length', 'new Set(S).size', '((...all) => all.length)(...S)'];
const OBJECT_CHANGES = [
  'S.extra = P',
  'delete S.extra',
  "Object.defineProperty(S, 'extra', { value: P, configurable: true, writable: true })",
  'Object.assign(S, { extra: P })',
  "Reflect.set(S, 'extra', P)",
  "S[yes ? 'extra' : 'other'] = P",
  "Object.defineProperty(S, 'extra', { get: () => log('get extra'), set(v) { log('set extra') }, configurable: true })",
];

function fill(scope, depth, templates, subject) {
  return scope.random.pick(templates).replace(/\b[PVS]\b/g, (hole) => {
    if (hole === 'S') return subject.code;
    return scope.grammar.expression(scope, depth - 1, hole === 'V' ? subject.type.of : PRIMITIVE);
  });
}

export function builtinPrimitive(scope, depth) {
  const on = (kind, templates) => () => {
    const subject = pathTo(scope, depth, kind);
    return subject && fill(scope, depth, templates, subject);
  };
  return scope.random.choose([
    [5, () => fill(scope, depth, ON_PRIMITIVES)],
    [4, on('object', ON_OBJECTS)],
    // These run every getter, whatever its rank.
    [scope.rank === Infinity ? 2 : 0, on('object', ON_WHOLE_OBJECTS)],
    [3, on('array', ON_ARRAYS)],
    [2, on('map', ON_MAPS)],
    [3, on('iterable', ON_ITERABLES)],
    [4, () => withCallback(scope, depth)],
  ]);
}

function withCallback(scope, depth) {
  const array = pathTo(scope, depth, 'array');
  if (!array) return null;
  const callback = (...parameters) =>
    scope.grammar.lambda(scope, depth, { parameters, returns: PRIMITIVE, rank: scope.rank });
  const { of } = array.type;
  if (scope.random.chance(0.2)) return `${array.code}.reduce(${callback(PRIMITIVE, of)}, 0)`;
  const [method, suffix] = scope.random.pick([
    ['forEach', ''],
    ['some', ''],
    ['findIndex', ''],
    ['map', '.join()'],
    ['filter', '.length'],
  ]);
  return `${array.code}.${method}(${callback(of, PRIMITIVE)})${suffix}`;
}

/** A statement that changes which properties an object has. */
export function objectChange(scope, depth) {
  const subject = scope.random.chance(0.3) ? pathTo(scope, 0, 'class') : null;
  const target = subject
    ? { code: `${subject.code}.prototype` }
    : path(scope, depth, (type) => type.kind === 'object' && !type.isNamespace);
  return target && fill(scope, depth, OBJECT_CHANGES, target);
}
