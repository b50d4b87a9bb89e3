import { argumentsFor, path, pathTo } from './paths.js';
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
  '(S.length = 1)',
  '(S[S.length] = V, 0)',
  '(S[1] = V, S.length)',
  'S.sort(() => P).length',
  'S.splice(1, 1, V).length',
  'S.splice(1).length',
  '(S.push(V), S.shift(), S.length)',
  '(S.push(V), S.pop(), 0)',
  'S.copyWithin(0, 1).length',
  '[].push.call(S, V)',
  '(typeof S[1])',
  '(1 in S)',
  'S.flatMap((v) => [v, v]).length',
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
  'delete S.x',
  'delete S.n',
  "Reflect.deleteProperty(S, 'id')",
  "Object.assign(S, { get extra() { return log('copied') } })",
  'Object.defineProperties(S, { extra: { value: P, enumerable: true, configurable: true, writable: true } })',
  'Object.setPrototypeOf(S, { __proto__: Object.getPrototypeOf(S), extra: P })',
  "Object.setPrototypeOf(S, { __proto__: Object.getPrototypeOf(S), set extra(v) { log('inherited', v) } })",
  '(function (v) { this.extra = v }).call(S, P)',
  '[S].forEach((o) => { o.extra = 1 })',
  '((...all) => { all[0].extra = 2 })(S)',
  '(function () { arguments[0].extra = 3 })(S)',
  'for (S.extra in { k: 1 }) {}',
  'try { throw S } catch (o) { o.extra = 4 }',
  "try { Object.freeze(Object.create(S)).extra = P } catch { log('frozen') }",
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
    const subject = pathTo(scope, depth, kind, { mayBeNamespace: false });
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
    [3, () => borrowedMethod(scope, depth)],
  ]);
}

/** A method called on another object of its type, or through a wrapper that passes `this` on. */
function borrowedMethod(scope, depth) {
  const owner = pathTo(scope, depth, 'object');
  const isCallable = ({ type, readyAt = 0 }) =>
    type.kind === 'function' && type.returns === PRIMITIVE && type.rank < scope.rank && readyAt <= scope.horizon;
  const property = owner?.type.properties.find((candidate) => candidate.rank < scope.rank && isCallable(candidate));
  if (!property) return null;
  const callee = `${owner.code}.${property.key}`;
  const receiver = owner.type.isNamespace ? owner.code : scope.grammar.expression(scope, depth - 1, owner.type);
  const values = argumentsFor(scope, depth, property.type);
  return scope.random.pick([
    `${callee}.call(${receiver}, ${values})`,
    `${callee}.bind(${receiver})(${values})`,
    `Reflect.apply(${callee}, ${receiver}, [${values}])`,
    `(function (method, ...all) { return method.apply(this, all) }).call(${receiver}, ${callee}, ${values})`,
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
    : path(scope, depth, (type) => type.kind === 'object' && !type.isNamespace && !type.isFrozen);
  return target && fill(scope, depth, OBJECT_CHANGES, target);
}
