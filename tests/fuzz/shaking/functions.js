import { PRIMITIVE } from './types.js';

/** The scope of a function's body. An arrow keeps the `this` around it. */
export function functionScope(scope, type, self = scope.self) {
  return scope.child({ rank: type.rank, returns: type.returns ?? null, self, jumps: [] });
}

export function parametersOf(inner, depth, { parameters, isAccessor }) {
  const { random } = inner;
  const list = parameters.map((type) => {
    const fallback = random.chance(0.15) ? ` = ${inner.grammar.expression(inner, Math.min(depth - 1, 1), type)}` : '';
    return pattern(inner, depth, type, { isWritable: true }) + fallback;
  });
  return !isAccessor && random.chance(0.03) ? [...list, '...unused'].join(', ') : list.join(', ');
}

/** Declares a name, or the names of a destructuring pattern. */
export function pattern(scope, depth, type, facts) {
  const { random } = scope;
  const inner = (innerType) => {
    const fallback = random.chance(0.25) ? ` = ${scope.grammar.expression(scope, 0, innerType)}` : '';
    return pattern(scope, depth - 1, innerType, facts) + fallback;
  };
  if (depth > 0 && random.chance(0.2)) {
    if (type.kind === 'array') return random.chance(0.7) ? `[${inner(type.of)}]` : `[${inner(type.of)}, ...[]]`;
    if (type.kind === 'iterable' && type.rank < scope.rank) return `[${inner(type.of)}]`;
    if (type.kind === 'object') {
      const usable = type.properties.filter(
        ({ isMethod, rank, readyAt = 0, type: { kind } }) =>
          !isMethod && rank < scope.rank && readyAt <= scope.horizon && kind !== 'class' && !type.isNamespace,
      );
      return `{ ${random
        .some(usable, 0.7)
        .map((property) => `${property.key}: ${inner(property.type)}`)
        .join(', ')} }`;
    }
  }
  return scope.declare(type, facts).name;
}

/** `(a, b) { … }` */
export function bodyOf(scope, depth, type, self = 'any') {
  const inner = functionScope(scope, type, self);
  return `(${parametersOf(inner, depth, type)}) ${blockOf(inner, depth, type)}`;
}

function blockOf(inner, depth, type) {
  const { random, grammar } = inner;
  const body = depth > 0 ? grammar.statements(inner, depth - 1, 0, 3) : [];
  if (type.returns !== PRIMITIVE || random.chance(0.8))
    body.push(`return ${grammar.expression(inner, depth - 1, type.returns)};`);
  if (depth > 0 && random.chance(0.05)) body.push(...grammar.statements(inner, 0, 1, 1));
  return grammar.block(inner, body);
}

export function lambda(scope, depth, type) {
  if (scope.random.chance(0.3)) return `function ${scope.random.pick(['', '', 'named'])}${bodyOf(scope, depth, type)}`;
  const inner = functionScope(scope, type);
  const head = `(${parametersOf(inner, depth, type)}) =>`;
  return `${head} ${scope.random.chance(0.5) ? blockOf(inner, depth, type) : scope.grammar.expression(inner, depth - 1, type.returns)}`;
}
