import { bodyOf, functionScope, parametersOf } from './functions.js';
import { argumentsFor, pathTo } from './paths.js';
import { classType, PRIMITIVE } from './types.js';
import { accessors } from './values.js';

/** A class, with or without a base, as a declaration, an expression or a constructor function. */
export function classDeclaration(scope, depth) {
  const { random, pool } = scope;
  const base = random.chance(0.5) ? pathTo(scope, 0, 'class') : null;
  const type = classType(pool, scope.rank, base?.type);
  if (base && base.type.rank >= type.rank) return null;
  if (!base && random.chance(0.25)) return constructorFunction(scope, depth, type);

  const members = [...instanceMembers(scope, depth, type, base), ...staticMembers(scope, depth, type)];
  const body = `${base ? `extends ${base.code} ` : ''}{\n${members.join('\n')}\n}`;
  const { name } = scope.declare(type);
  return random.chance(0.75) ? `class ${name} ${body}` : `const ${name} = class ${random.pick(['', 'Inner '])}${body};`;
}

function instanceMembers(scope, depth, type, base) {
  const { random, grammar } = scope;
  const { instance } = type;
  const own = base ? random.some(instance.properties, 0.4) : instance.properties;
  const fieldScope = functionScope(scope, { rank: type.rank }, null);
  const members = [];
  const assigned = [];
  for (const property of own) {
    const { key } = property;
    const value = () => grammar.expression(fieldScope, depth - 1, property.type);
    const member = property.isMethod
      ? method(scope, depth, instance, property, base)
      : random.choose([
          [5, () => `${key} = ${value()};`],
          [base ? 0 : 6, () => (assigned.push(property), '')],
          [2, () => accessors(scope, depth, instance, property).join('\n')],
          // A base's constructor would reach a subclass's private field before it exists.
          [
            base ? 0 : 1,
            () => `#${key} = ${value()};\nget ${key}() { return this.#${key} }\nset ${key}(v) { this.#${key} = v }`,
          ],
        ]);
    // A subclass's getter without a setter would make the base's constructor throw.
    if (member && !(base && property.isReadonly)) members.push(member);
  }
  if (base || assigned.length > 0 || random.chance(0.5))
    members.push(`constructor${constructorBody(scope, depth, type, base, assigned)}`);
  if (random.chance(0.3))
    members.push(
      `unused${bodyOf(scope, depth - 1, { parameters: [], returns: PRIMITIVE, rank: type.rank }, instance)}`,
    );
  return members;
}

function method(scope, depth, instance, { key, type }, base) {
  if (!base || scope.random.chance(0.5)) return `${key}${bodyOf(scope, depth, type, instance)}`;
  const inner = functionScope(scope, type, instance);
  return `${key}(...all) { ${scope.grammar.effect(inner, depth - 1)}; return super.${key}(...all) }`;
}

function constructorBody(scope, depth, type, base, assigned) {
  const { grammar } = scope;
  const inner = functionScope(scope, type, null);
  const parameters = parametersOf(inner, depth, type);
  const body = base ? [`super(${argumentsFor(inner, depth, base.type)});`] : [];
  for (const { key, type: fieldType } of assigned)
    body.push(`this.${key} = ${grammar.expression(inner, depth - 1, fieldType)};`);
  if (scope.random.chance(0.05)) body.push('log(new.target.name);');
  if (scope.random.chance(0.4))
    body.push(grammar.block(inner, grammar.statements(inner.child({ self: type.instance }), depth - 1, 1, 2)));
  return `(${parameters}) ${grammar.block(inner, body)}`;
}

function staticMembers(scope, depth, { statics }) {
  const { random, grammar } = scope;
  const inner = (self) => functionScope(scope, { rank: scope.rank }, self);
  const members = statics.properties.flatMap((property) => {
    if (property.isMethod) return [`${property.key}${bodyOf(scope, depth, property.type, statics)}`];
    if (random.chance(0.15)) return accessors(scope, depth, statics, property);
    return [`${property.key} = ${grammar.expression(inner(null), depth - 1, property.type)};`];
  });
  // Not typed as an object, since that could lead to coercing the class, which shows its source.
  if (random.chance(0.2))
    members.push(
      grammar.block(scope, grammar.statements(inner(statics.properties.length > 0 ? statics : null), depth - 1, 1, 2)),
    );
  return members.map((member) => `static ${member}`);
}

function constructorFunction(scope, depth, type) {
  const { random, grammar } = scope;
  const { instance, statics } = type;
  const valueOf = (owner) => (property) =>
    property.isMethod
      ? `function ${bodyOf(scope, depth, property.type, owner)}`
      : grammar.expression(scope, depth - 1, property.type);
  const inherited = instance.properties.filter(({ isMethod }) => isMethod || random.chance(0.2));
  const body = constructorBody(
    scope,
    depth,
    type,
    null,
    instance.properties.filter((property) => !inherited.includes(property)),
  );
  const members = [
    ...inherited.map((property) => `.prototype.${property.key} = ${valueOf(instance)(property)};`),
    ...statics.properties.map((property) => `.${property.key} = ${valueOf(statics)(property)};`),
  ];
  const isWrapped = random.chance(0.4);
  const { name } = scope.declare(type, { isVar: isWrapped });
  const define = (target) => [`function ${target}${body}`, ...members.map((member) => target + member)].join('\n');
  return isWrapped ? `var ${name} = (function () {\n${define('Old')}\nreturn Old;\n})();` : `${define(name)}`;
}

/** Replaces a method of a class that already exists. */
export function prototypePatch(scope, depth) {
  const target = pathTo(scope, 0, 'class');
  const property = target?.type.instance.properties.find(({ isMethod }) => isMethod);
  if (!property) return null;
  const value = `function ${bodyOf(scope, depth, property.type, target.type.instance)}`;
  const prototype = `${target.code}.prototype`;
  return scope.random.chance(0.7)
    ? `${prototype}.${property.key} = ${value};`
    : `Object.assign(${prototype}, { ${property.key}: ${value} });`;
}
