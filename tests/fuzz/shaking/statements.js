import { objectChange } from './builtins.js';
import { classDeclaration, prototypePatch } from './classes.js';
import { condition, effect, expression, literal, tag, withPath } from './expressions.js';
import { bodyOf, pattern } from './functions.js';
import { path, pathTo } from './paths.js';
import { freshType, functionType, PRIMITIVE, pooledType } from './types.js';

export function statements(scope, depth, min, max) {
  return scope.random.times(min, max, () => statement(scope, depth));
}

/** In the style of the module: with semicolons, or only where the next line would continue the statement. */
export function joinStatements(scope, list) {
  if (scope.hasSemicolons) return list.join('\n');
  return list
    .map(
      (code, index) =>
        (index > 0 && /^[([`+\-/]/.test(code) ? ';' : '') + code.replace(/(?<![{)] ?);$|(?<=[^ ]\));$/, ''),
    )
    .join('\n');
}

export function block(scope, list) {
  return list.length === 0 ? '{}' : `{\n${joinStatements(scope, list)}\n}`;
}

export function declaration(scope, depth) {
  const deep = depth > 0 ? 1 : 0;
  return scope.random.choose([
    [12, () => variables(scope, depth)],
    [6 * deep, () => functionDeclaration(scope, depth)],
    [depth > 1 ? 4 : 0, () => classDeclaration(scope, depth)],
    [deep, () => enumeration(scope)],
    [deep, () => frozenConstants(scope)],
  ]);
}

export function statement(scope, depth) {
  const { random } = scope;
  const deep = depth > 0 ? 1 : 0;
  return random.choose([
    [10, () => declaration(scope, depth)],
    [20, () => simpleStatement(scope, depth)],
    [5 * deep, () => branch(scope, depth)],
    [3 * deep, () => loop(scope, depth)],
    [2 * deep, () => attempt(scope, depth)],
    [deep, () => switchStatement(scope, depth)],
    [deep, () => labelled(scope, depth)],
    [deep, () => prototypePatch(scope, depth)],
    [scope.rank === Infinity ? 2 * deep : 0, () => callback(scope, depth)],
    [2, () => withPath(jump(scope, depth), (code) => `if (${condition(scope, depth)}) ${code}`)],
  ]);
}

export function observation(scope, depth) {
  const isRoot = scope.rank === Infinity;
  return scope.random.choose([
    [
      20,
      () =>
        withPath(
          path(scope, depth, (type) => type === PRIMITIVE),
          (code) => `log(${tag(scope)}, ${code});`,
        ),
    ],
    [8, () => `log(${tag(scope)}, ${expression(scope, depth, PRIMITIVE)});`],
    [
      isRoot ? 1 : 0,
      () =>
        withPath(
          path(scope, depth, (type) => type !== PRIMITIVE),
          (code) => `show(${tag(scope)}, ${code});`,
        ),
    ],
  ]);
}

/** Code that the host, or the microtask queue, runs later. Only top-level code schedules it, so that it ends. */
function callback(scope, depth) {
  const inner = scope.child({ rank: Number.MAX_VALUE, returns: null, jumps: [] });
  const body = block(inner, [...statements(inner, depth - 1, 0, 2), observation(inner, depth)]);
  return scope.random.pick([
    `lazy(${tag(scope)}, () => ${body});`,
    `lazy(${tag(scope)}, ({ run: () => ${body} }).run);`,
    `(async () => { await 0; ${body} })();`,
  ]);
}

function simpleStatement(scope, depth) {
  return scope.random.choose([
    [14, () => `${withoutParentheses(effect(scope, Math.max(depth, 1)))};`],
    [4, () => observation(scope, depth)],
    [
      3,
      () =>
        withPath(
          { code: objectChange(scope, depth) },
          (code) => code && (/^(for|try) /.test(code) ? `{ ${code} }` : `${code};`),
        ),
    ],
  ]);
}

/** Drops the outermost pair, unless the statement would then start as a block or a declaration does. */
function withoutParentheses(code) {
  let open = 0;
  const end = [...code].findIndex((character) => (open += Number(character === '(') - Number(character === ')')) === 0);
  return end === code.length - 1 && /^\((?!\{|function|class)/.test(code) ? code.slice(1, -1) : code;
}

function variables(scope, depth) {
  const { random, pool } = scope;
  const keyword = random.pick(['const', 'const', 'let', 'let', 'var']);
  const facts = { isWritable: keyword !== 'const', isVar: keyword === 'var' };
  const declarator = () => {
    const alias = random.chance(0.2) ? path(scope, depth, (type) => type !== PRIMITIVE) : null;
    const type =
      alias?.type ?? (depth > 0 && random.chance(0.3) ? freshType(pool, scope.rank) : pooledType(pool, 0.45));
    if (type === PRIMITIVE && facts.isWritable && random.chance(0.1)) return scope.declare(type, facts).name;
    const value =
      alias?.code ?? (type === PRIMITIVE && random.chance(0.4) ? literal(scope) : expression(scope, depth, type));
    const isUnique = type.kind === 'class' || type.isNamespace;
    return `${pattern(scope, depth, type, isUnique ? { isVar: facts.isVar } : facts)} = ${value.includes(',') && !value.startsWith('({') ? value : unwrap(value)}`;
  };
  return `${keyword} ${random.times(1, random.chance(0.8) ? 1 : 3, declarator).join(', ')};`;
}

function unwrap(value) {
  return /^\(\{.*\}\)$/s.test(value) && withoutParentheses(`(0${value.slice(1)}`)[0] === '0'
    ? value.slice(1, -1)
    : withoutParentheses(value);
}

export function functionDeclaration(scope, depth, facts = {}) {
  const { random, pool } = scope;
  const pooled = pool.types.filter(({ kind }) => kind === 'function');
  const type = pooled.length > 0 && random.chance(0.25) ? random.pick(pooled) : functionType(pool, scope.rank);
  const body = bodyOf(facts.readyAt ? scope.child({ horizon: facts.readyAt }) : scope, depth, type);
  const { name } = scope.declare(type, { isWritable: random.chance(0.1), ...facts });
  if (random.chance(0.92)) return `function ${name}${body}`;
  const again = `function again(times, all) { if (times > 0) again(times - 1, all); return (function ${body})(...all) }`;
  return `function ${name}(...all) { ${again} return again(${random.int(0, 2)}, all) }`;
}

function frozenConstants(scope) {
  const properties = ['A', 'B'].map((key) => ({ key, type: PRIMITIVE, rank: -Infinity, isReadonly: true }));
  const value = `Object.freeze({ A: ${literal(scope)}, B: ${expression(scope, 1, PRIMITIVE)} })`;
  return `const ${scope.declare({ kind: 'object', properties, isFrozen: true }).name} = ${scope.random.pick(['', '/*#__PURE__*/ '])}${value};`;
}

/** As TypeScript emits it. */
function enumeration(scope) {
  const properties = ['A', 'B'].map((key) => ({ key, type: PRIMITIVE, rank: -Infinity }));
  const { name } = scope.declare({ kind: 'object', properties }, { isVar: true });
  return `var ${name};\n(function (E) { E[E.A = 0] = 'A'; E[E.B = 1] = 'B'; })(${name} || (${name} = {}));`;
}

function nested(scope, depth, settings = {}) {
  const inner = scope.child(settings);
  return scope.random.chance(0.3)
    ? simpleStatement(inner, depth - 1)
    : block(inner, statements(inner, depth - 1, 1, 3));
}

function branch(scope, depth) {
  const head = `if (${condition(scope, depth - 1)}) ${nested(scope, depth)}`;
  return scope.random.chance(0.5)
    ? head
    : `${head}\nelse ${scope.random.chance(0.2) ? branch(scope, depth) : nested(scope, depth)}`;
}

function loop(scope, depth) {
  const { random } = scope;
  const label = random.chance(0.2) ? `l${tag(scope)}` : '';
  const jumps = [...scope.jumps, 'break;', 'continue;', ...(label ? [`break ${label};`, `continue ${label};`] : [])];
  const inner = scope.child({ jumps });
  const counted = (spell) => () => spell(inner.declare(PRIMITIVE).name, random.int(0, 3));
  const over = (kind, spell) => () => withPath(pathTo(inner, depth - 1, kind, { mayBeNamespace: false }), spell);
  const code = random.choose([
    [4, counted((i, end) => `for (let ${i} = 0; ${i} < ${end}; ${i}++) ${nested(inner, depth)}`)],
    [1, counted((i, end) => `for (let ${i} = ${end}; ${i}-- > 0; ) ${nested(inner, depth)}`)],
    [
      3,
      over(
        'array',
        (code, { of }) => `for (const ${pattern(inner, depth, of, {})} of ${code}.slice(0, 3)) ${nested(inner, depth)}`,
      ),
    ],
    [
      2,
      over(
        'iterable',
        (code, { of }) => `for (const ${pattern(inner, depth, of, {})} of ${code}) ${nested(inner, depth)}`,
      ),
    ],
    [2, over('object', (code) => `for (const ${inner.declare(PRIMITIVE).name} in ${code}) ${nested(inner, depth)}`)],
    [
      1,
      () =>
        withPath(
          path(inner, 0, (type) => type === PRIMITIVE, { isWritten: true }),
          (target) => `for (${target} of [1, 2]) ${nested(inner, depth)}`,
        ),
    ],
    [1, () => `do ${nested(inner, depth)}\nwhile (${random.pick(['false', 'no', '0'])});`],
    [1, () => `while (${condition(inner, depth - 1)}) { ${effect(inner, depth - 1)}; break; }`],
  ]);
  return label ? `${label}: ${code}` : code;
}

/** What could throw is tried here: dead zones in cycles, `null`, frozen objects and plain `throw`. */
function attempt(scope, depth) {
  const { random } = scope;
  const inner = scope.child({ horizon: Infinity, jumps: [...scope.jumps, 'throw'] });
  const body = statements(inner, depth - 1, 1, 2);
  const risk = random.choose([
    [4, () => ''],
    [2, () => withPath(pathTo(inner, depth, 'nullable'), (code) => `${code}.extra;`)],
    [
      1,
      () =>
        `${expression(inner, depth - 1, PRIMITIVE)}${random.pick(['?.()', ' in 1', ' instanceof 1', ' + 1n', ' + Symbol()'])};`,
    ],
    [1, () => `[] = ${expression(inner, depth - 1, PRIMITIVE)};`],
    [1, () => `Object.freeze({ x: 1 }).x = ${literal(inner)};`],
    [
      1,
      () =>
        random.pick([
          'missingGlobal;',
          '{ early; let early; }',
          '{ const late = () => early; late(); const early = 1; }',
        ]),
    ],
    [2, () => `(() => { if (${condition(inner, depth - 1)}) throw ${literal(inner)}; })();`],
  ]);
  if (risk) body.push(risk, simpleStatement(inner, depth - 1));
  const handler = scope.child();
  const caught = random.chance(0.5) ? [`log(${tag(scope)}, error?.name ?? error);`] : [];
  const recovery = `catch ${caught.length > 0 ? '(error) ' : ''}${block(handler, [...caught, ...statements(handler, depth - 1, 0, 1)])}`;
  return `try ${block(inner, body)} ${recovery}${random.chance(0.2) ? ` finally ${block(scope, statements(scope.child(), depth - 1, 1, 1))}` : ''}`;
}

function switchStatement(scope, depth) {
  const { random } = scope;
  const tests = random.shuffle([
    ...random.times(1, 3, () => `case ${random.chance(0.5) ? random.int(0, 2) : condition(scope, 0)}`),
    ...random.times(0, 1, () => 'default'),
  ]);
  const cases = tests.map(
    (test) =>
      `${test}: ${nested(scope, depth, { jumps: [...scope.jumps, 'break;'] })}${random.chance(0.6) ? '\nbreak;' : ''}`,
  );
  return `switch (${random.chance(0.3) ? random.int(0, 2) : condition(scope, depth - 1)}) {\n${cases.join('\n')}\n}`;
}

function labelled(scope, depth) {
  const label = `l${tag(scope)}`;
  const inner = scope.child({ jumps: [...scope.jumps, `break ${label};`] });
  return `${label}: ${block(inner, statements(inner, depth - 1, 2, 4))}`;
}

function jump(scope, depth) {
  const jumps = scope.returns ? [...scope.jumps, 'return'] : scope.jumps;
  if (jumps.length === 0) return null;
  const chosen = scope.random.pick(jumps);
  if (chosen === 'throw') return { code: `throw ${expression(scope, depth - 1, PRIMITIVE)};` };
  return { code: chosen === 'return' ? `return ${expression(scope, depth - 1, scope.returns)};` : chosen };
}
