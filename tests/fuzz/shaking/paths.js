import { PRIMITIVE } from './types.js';

/** A path from a variable or `this` to a value of a wanted type: `a.b(1)[0].c`. `null` if none was found. */
export function path(scope, depth, isWanted, { isWritten = false, isCall = false } = {}) {
  const { random } = scope;
  for (let attempt = 0; attempt < 8; attempt++) {
    const variable = scope.pickVariable();
    const isThis = scope.self?.kind && random.chance(0.4);
    if (!variable && !isThis) return null;
    let place = isThis
      ? { type: scope.self, spell: () => 'this' }
      : { type: variable.type, isWritable: variable.isWritable, spell: () => scope.refer(variable) };
    for (let length = 0; place && length < 4; length++) {
      const fits = isWanted(place.type) && (!isWritten || place.isWritable) && (!isCall || place.isCall);
      if (fits) return { type: place.type, code: place.spell() };
      const steps = stepsFrom(scope, depth, place);
      place = steps.length > 0 ? random.pick(steps) : null;
    }
  }
  return null;
}

/** A namespace object may differ in its descriptors, which is what listing or freezing its keys looks at. */
export function pathTo(scope, depth, kind, { mayBeNamespace = true } = {}) {
  return path(
    scope,
    depth,
    (type) => type.kind === kind && !(type.rank >= scope.rank) && (mayBeNamespace || !type.isNamespace),
  );
}

export function member(random, key) {
  return random.chance(0.9) ? `.${key}` : `['${key}']`;
}

export function argumentsFor(scope, depth, { parameters }) {
  const values = parameters.map((type) => scope.grammar.expression(scope, depth - 1, type));
  if (scope.random.chance(0.1)) values.push(scope.grammar.expression(scope, depth - 1, PRIMITIVE));
  else if (parameters.at(-1) === PRIMITIVE && scope.random.chance(0.15)) values.pop();
  return scope.random.chance(0.05) ? `...[${values.join(', ')}]` : values.join(', ');
}

/** Code is spelt only once a path is chosen, since that takes names. */
function stepsFrom(scope, depth, { type, spell }) {
  const { random } = scope;
  const mayCall = (callee) => depth > 0 && callee.rank < scope.rank;
  const step = (next, suffix, facts) => ({ type: next, spell: () => spell() + suffix(), ...facts });
  const call = (callee, prefix) =>
    step(callee.returns, () => `${prefix}(${argumentsFor(scope, depth, callee)})`, { isCall: true });
  const throughProperties = ({ properties }) =>
    properties
      .filter(({ rank, readyAt = 0 }) => rank < scope.rank && readyAt <= scope.horizon)
      .flatMap((property) => {
        const key = member(random, property.key);
        if (property.isMethod) return mayCall(property.type) ? [call(property.type, key)] : [];
        return [step(property.type, () => key, { isWritable: !property.isReadonly })];
      });

  switch (type.kind) {
    case 'object':
      return throughProperties(type);
    case 'array':
      return [
        step(type.of, () => '[0]', { isWritable: true }),
        step(type.of, () => '.at(-1)'),
        step(PRIMITIVE, () => '.length'),
      ];
    case 'map':
      return [step(type.of, () => ".get('k')"), step(PRIMITIVE, () => '.size')];
    case 'function': {
      if (!mayCall(type)) return [];
      const indirect = random.pick([
        () => `.call(null, ${argumentsFor(scope, depth, type)})`,
        () => `.apply(undefined, [${argumentsFor(scope, depth, type)}])`,
        () => `.bind(0)(${argumentsFor(scope, depth, type)})`,
        () => `?.(${argumentsFor(scope, depth, type)})`,
      ]);
      const wrapped = { type: type.returns, isCall: true, spell: () => `(${spell()}${indirect()})` };
      return [random.chance(0.85) ? call(type, '') : wrapped];
    }
    case 'class': {
      const construct = {
        type: type.instance,
        isCall: true,
        spell: () => `new (${spell()})(${argumentsFor(scope, depth, type)})`.replace(/^new \(([\w$.]+)\)/, 'new $1'),
      };
      return [...throughProperties(type.statics), ...(mayCall(type) ? [construct, construct] : [])];
    }
    case 'nullable': {
      const [first, ...others] = type.of.properties.filter(({ rank }) => rank < scope.rank);
      const method = others.find(
        (property) => property.isMethod && property.type.returns === PRIMITIVE && mayCall(property.type),
      );
      return [
        ...(first ? [step(PRIMITIVE, () => `?.${first.key}`)] : []),
        ...(method ? [call(method.type, `?.${method.key}`)] : []),
      ];
    }
    default:
      return [];
  }
}
