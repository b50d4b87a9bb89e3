import { builtinPrimitive } from './builtins.js';
import { path, pathTo } from './paths.js';
import { PRIMITIVE, pooledType } from './types.js';
import { construct } from './values.js';

const LITERALS = [
  '0',
  '1',
  '2',
  '3',
  '7',
  '(-1)',
  '(-0)',
  '0.5',
  'NaN',
  "''",
  "'a'",
  "'x'",
  "'1'",
  'true',
  'false',
  'null',
  'undefined',
];
const OPERATORS = ['+', '+', '-', '*', '/', '%', '<', '>=', '===', '!==', '==', '!=', '&', '|', '<<'];

/** An expression that can stand as an operand anywhere: all but paths and literals come in parentheses. */
export function expression(scope, depth, type) {
  const { random } = scope;
  const same = () => expression(scope, depth - 1, type);
  const deep = depth > 0 ? 1 : 0;
  return random.choose([
    [depth > 0 ? 24 : 40, () => path(scope, depth, (found) => found === type)?.code],
    [
      type === PRIMITIVE ? 30 : 16,
      () => (type === PRIMITIVE ? primitive(scope, depth) : construct(scope, depth, type)),
    ],
    [3 * deep, () => `(${condition(scope, depth - 1)} ? ${same()} : ${same()})`],
    [
      3 * deep,
      () => `(${same()} ${random.pick(type.kind === 'nullable' ? ['||', '??'] : ['||', '&&', '??'])} ${same()})`,
    ],
    [2 * deep, () => `(${effect(scope, depth - 1)}, ${same()})`],
    [deep, () => assignment(scope, depth, (found) => found === type)],
    [deep, () => `(${scope.grammar.lambda(scope, depth, { parameters: [], returns: type, rank: scope.rank })})()`],
    [
      deep,
      () =>
        random.pick([
          `[${same()}][0]`,
          `({ k: ${same()} }).k`,
          `(/*#__PURE__*/ ((v) => v)(${same()}))`,
          `((v) => v)(${same()})`,
          `(function* (v) { yield v })(${same()}).next().value`,
        ]),
    ],
  ]);
}

export function literal(scope) {
  return scope.random.pick(LITERALS);
}

function primitive(scope, depth) {
  const { random } = scope;
  if (depth <= 0) return literal(scope);
  const operand = () => expression(scope, depth - 1, PRIMITIVE);
  return random.choose([
    [12, () => literal(scope)],
    [12, () => `(${operand()} ${random.pick(OPERATORS)} ${operand()})`],
    [3, () => `(${random.pick(['!', '-', '+', '~', 'typeof ', 'void '])}${operand()})`],
    [2, () => `\`\${${operand()}}-\``],
    [3, () => `log(${tag(scope)}, ${operand()})`],
    [2, () => update(scope, depth)],
    [3, () => comparison(scope, depth)],
    [2, () => coercion(scope, depth)],
    [1, () => nameOf(scope, depth)],
    [
      scope.self === 'any' ? 2 : 0,
      () => random.pick(['(typeof this)', '(this === undefined)', 'arguments.length', '(!new.target)']),
    ],
    [7, () => builtinPrimitive(scope, depth)],
  ]);
}

/** Makes each line of a log traceable to its place. */
export function tag(scope) {
  return ++scope.pool.count;
}

export function condition(scope, depth) {
  return scope.random.choose([
    [3, () => literal(scope)],
    [3, () => scope.random.pick(['yes', 'no'])],
    [3, () => comparison(scope, depth)],
    [1, () => pathTo(scope, depth, 'nullable')?.code],
    [8, () => expression(scope, depth, PRIMITIVE)],
  ]);
}

function comparison(scope, depth) {
  const left = path(scope, depth, (type) => type !== PRIMITIVE);
  if (!left) return null;
  return scope.random.choose([
    [4, () => `(${left.code} ${scope.random.pick(['===', '!=='])} ${expression(scope, depth - 1, left.type)})`],
    [1, () => `(typeof ${left.code})`],
    [
      left.type.kind === 'object' ? 3 : 0,
      () => `('${scope.random.pick(['x', 'extra', left.type.properties[0]?.key])}' in ${left.code})`,
    ],
    [4, () => withPath(pathTo(scope, 0, 'class'), (type) => `(${left.code} instanceof ${type})`)],
  ]);
}

function coercion(scope, depth) {
  const forms = [
    '(+$)',
    '`${$}`',
    "($ + '')",
    '($ < 1)',
    '($ == 1)',
    'String($)',
    '({ a: 1 })[$]',
    'Math.abs($)',
    '[$].join()',
  ];
  return withPath(pathTo(scope, depth, 'coercible'), (code) =>
    scope.random.pick(forms).replace(/\$(?!\{)/, () => code),
  );
}

function nameOf(scope, depth) {
  return scope.random.choose([
    [
      3,
      () =>
        withPath(
          pathTo(scope, depth, 'function'),
          (code) => `${code}.${scope.random.pick(['name', 'name', 'length'])}`,
        ),
    ],
    [2, () => withPath(pathTo(scope, depth, 'class'), (code) => `${code}.name`)],
    [2, () => withPath(pathTo(scope, depth, 'object'), (code) => `${code}.constructor?.name`)],
  ]);
}

export function withPath(found, spell) {
  return found && spell(found.code, found.type);
}

function update(scope, depth) {
  const forms = [(code) => `(${code}++)`, (code) => `(--${code})`];
  return withPath(
    path(scope, depth, (type) => type === PRIMITIVE, { isWritten: true }),
    scope.random.pick(forms),
  );
}

export function assignment(scope, depth, isWanted = () => true) {
  return withPath(path(scope, depth, isWanted, { isWritten: true }), (target, type) => {
    const value = expression(scope, depth - 1, type);
    const operators = type === PRIMITIVE ? ['=', '=', '=', '+=', '*=', '||=', '&&=', '??='] : ['=', '=', '=', '&&='];
    if (scope.random.chance(0.06)) return `([${target}] = [${value}])[0]`;
    if (scope.random.chance(0.06)) return `({ k: ${target} } = { k: ${value} }).k`;
    return `(${target} ${scope.random.pick(operators)} ${value})`;
  });
}

/** An expression whose value is not used. */
export function effect(scope, depth) {
  return scope.random.choose([
    [8, () => assignment(scope, depth)],
    [8, () => path(scope, depth, () => true, { isCall: true })?.code],
    [2, () => update(scope, depth)],
    [3, () => `log(${tag(scope)}, ${expression(scope, depth, PRIMITIVE)})`],
    [4, () => expression(scope, depth, pooledType(scope.pool))],
    [
      depth > 0 ? 2 : 0,
      () => `(${condition(scope, depth - 1)} ${scope.random.pick(['&&', '||', '??'])} ${effect(scope, depth - 1)})`,
    ],
  ]);
}
