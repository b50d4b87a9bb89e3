import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as acorn from 'acorn';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, ParseError } from '../dist/parse/index.js';

const serialise = (tree) => JSON.stringify(tree, (_, value) => (typeof value === 'bigint' ? `${value}n` : value));

function outcome(run) {
  try {
    return { tree: serialise(run()) };
  } catch (error) {
    return { message: error.message.replace(/ \(\d+:\d+\)$/, ''), offset: error.offset ?? error.pos };
  }
}

const ours = (code, sourceType) => outcome(() => parse(code, { sourceType }).program);
const acorns = (code, sourceType) => outcome(() => acorn.parse(code, { ecmaVersion: 'latest', sourceType }));
const first = (code, options?) => parse(code, options).program.body[0];

describe('gives what plain acorn gives', () => {
  test.each([
    'let a; var a',
    'var a; { let a; } let a',
    '{ var a; } let a',
    '{ let a; { var a; } }',
    '{ function a() {} function a() {} }',
    '{ function a() {} var a }',
    '{ var a; function a() {} }',
    'function a() {} var a; function a() {}',
    'function f(a) { let a }',
    'function f(a, a) {}',
    '(a, b, a) => 1',
    'try {} catch (e) { var e }',
    'try {} catch (e) { let e }',
    'try {} catch (e) { function e() {} }',
    'try {} catch ([e]) { var e }',
    'class A { static { var a; let a } }',
    'export { a }',
    'export { a }; { var a }',
    'export { a }; { let a }',
    'export { __proto__ }; let __proto__',
    'let a; export { a, a }',
    'const a',
    'let [a]',
    'a ?? b || c',
    'a && b ?? c',
    '-a ** b',
    'a ** b ** c * d + e < f === g & h ^ i | j && k || l',
    'for (a in b in c);',
    'x /* */ => y; x\t=> y; x\u00a0=> y',
    'x\n=> y',
    'f() = 1',
    'a + b += 1',
    'a\n++\nb',
    '[{ a = 1 }, b = 2] = c',
    '({ __proto__: a, __proto__: b, c: d.e } = f)',
    '({ __proto__: a, __proto__: b })',
    'a?.b.c(d)[e]; (a?.b).c; a.b`t`.c',
    'new a.b.c(d).e; new a?.b()',
    'x = [0, 0.1, 1., 1.e3, 00, 08, 0.000001, 123456.789012345, 9007199254740993, 1_0, 1n, 0xf, 1..a]',
    'x = "a\\n\u2028é" + \'b"\' + `a$b${c}\r\n\\``',
    '\ufeff#!not a shebang',
    '#!shebang\n"use strict"; é = 𠮷 + a\\u0062; // é\u2028b',
    'if (a) /b/.test(c); f(a) / b / c; a.if(b) / c',
    'a <!-- b\n--> c',
    'th\\u0069s.a',
    'let\na; let in b',
    'async function f() { await using a = b; for (using c of d); }',
    '/* open',
    'a\0',
  ])('%j', (code) => {
    for (const sourceType of ['module', 'script']) expect(ours(code, sourceType)).toEqual(acorns(code, sourceType));
  });

  test.each(['acorn', 'acorn-jsx'])('on the source of %s', (name) => {
    const code = readFileSync(createRequire(import.meta.url).resolve(name), 'utf8');
    expect(ours(code, 'script').tree).toBe(acorns(code, 'script').tree);
  });

  test('on random tokens', () => {
    const words = 'a b async await yield let of in this new function class if else return var const typeof arguments';
    const signs =
      '. ?. ( ) [ ] { } , ; : ? = += => ** ++ - / /x/ ! ?? || ... `t` `${ }` 1 1.5 01 "s" é \n /**/ {a=1} f(';
    const token = fc.constantFrom(...`${words} ${signs}`.split(' '));
    const wrapper = fc.constantFrom('@', 'function*f(){@}', 'async(@)=>1', 'x=[@]', '({@}=y)', 'for(@);');
    const program = fc
      .tuple(fc.array(token, { minLength: 1, maxLength: 6 }), fc.constantFrom('', ' '), wrapper)
      .map(([list, gap, around]) => around.replace('@', () => list.join(gap)));
    // Of two errors in one text, the parsers may report different ones.
    const agree = (code, sourceType) => ours(code, sourceType).tree === acorns(code, sourceType).tree;
    fc.assert(fc.property(program, fc.constantFrom('module', 'script'), agree), { seed: 1, numRuns: 20_000 });
  });

  test('on decimal numbers', () => {
    const digits = fc.stringMatching(/^(0|[1-9]\d{0,9})\.\d{0,12}$/);
    fc.assert(
      fc.property(digits, (text) => first(text).expression.value === Number(text)),
      { seed: 1, numRuns: 5000 },
    );
  });
});

describe('large input', () => {
  test('100,000 exports', () => {
    const names = Array.from({ length: 100_000 }, (_, index) => `v${index}`);
    const code = `${names.map((name) => `const ${name} = 1;`).join('\n')}\nexport { ${names.join()} };`;
    expect(
      parse(code)
        .program.body.at(-1)
        .specifiers.map(({ local }) => local.name),
    ).toEqual(names);
  });

  test.each(['+', '||', '??'])('50,000 operands of %s', (operator) => {
    let operands = 1;
    for (let node = first(Array(50_000).fill('a').join(operator)).expression; node.left; node = node.left) operands++;
    expect(operands).toBe(50_000);
  });

  test.each(['[', '(', '{', 'f(', '!', '/(?:'])('refuses endless %s', (opening) => {
    const code = opening === '/(?:' ? `/${'(?:'.repeat(200_000)}/` : opening.repeat(200_000);
    expect(() => parse(code)).toThrow(expect.objectContaining({ code: 'NESTING_TOO_DEEP' }));
  });
});

describe('newer syntax', () => {
  test.each([
    ['import source a from "x"', 'source', 'a'],
    ['import source from from "x"', 'source', 'from'],
    ['import source /**/ from /**/ "x"', undefined, 'source'],
    ['import source, { a } from "x"', undefined, 'source'],
    ['import defer * as a from "x"', 'defer', 'a'],
    ['import defer from "x"', undefined, 'defer'],
  ])('%s', (code, phase, local) => {
    const { phase: actual, specifiers } = first(code);
    expect([actual, specifiers[0].local.name]).toEqual([phase, local]);
  });

  test.each(['source', 'defer'])('import.%s()', (phase) => {
    expect(first(`import . ${phase}("x")`).expression).toMatchObject({ type: 'ImportExpression', phase, start: 0 });
  });

  test('import assertions', () => {
    expect(first('export * from "x" assert { type: "json" }').attributes).toMatchObject([{ value: { value: 'json' } }]);
    expect(parse('import "x"\nassert(a)').program.body).toHaveLength(2);
  });

  test('decorators and accessors', () => {
    const node = first('@a.b(1) @(c[0]) class A { @d [e]() {} @f static accessor #g = 1; accessor\nh; accessor() {} }');
    expect(node).toMatchObject({ start: 0, decorators: [{ expression: { type: 'CallExpression' } }, { start: 8 }] });
    expect(node.body.body.map(({ type, key, decorators }) => [type, key.name, decorators?.length])).toEqual([
      ['MethodDefinition', 'e', 1],
      ['AccessorProperty', 'g', 1],
      ['PropertyDefinition', 'accessor', undefined],
      ['PropertyDefinition', 'h', undefined],
      ['MethodDefinition', 'accessor', undefined],
    ]);
  });

  test.each([
    '@d export class A {}',
    'export @d class A {}',
    '@d export default class {}',
    'export default @d class {}',
  ])('%s', (code) => {
    const declaration = { type: 'ClassDeclaration', start: code.indexOf('@'), decorators: [{ type: 'Decorator' }] };
    expect(first(code)).toMatchObject({ start: 0, declaration });
  });

  test('a decorated class expression may be divided', () => {
    expect(first('x = @d class {} / 2').expression.right.operator).toBe('/');
  });

  test.each([
    'import source { a } from "x"',
    'import defer a from "x"',
    'new import.source("x")',
    'import.source',
    'import.sourceless("x")',
    '@d function f() {}',
    '@d export const a = 1',
    '@d export @e class A {}',
    'class A { @d constructor() {} }',
    'class A { @d static {} }',
    'class A { accessor a() {} }',
    '<a />',
  ])('refuses %s', (code) => {
    expect(() => parse(code)).toThrow(ParseError);
  });

  test('JSX when asked', () => {
    const { children } = first('<a.b c={1}>text{d}{...e}{}</a.b>', { jsx: true }).expression;
    expect(children.map(({ type }) => type.slice(3))).toEqual([
      'Text',
      'ExpressionContainer',
      'SpreadChild',
      'ExpressionContainer',
    ]);
  });
});

test.each([false, true])('collects only the comments that matter (jsx: %s)', (jsx) => {
  const code =
    '/* a */ é = /*#__PURE__*/ f("/*#__PURE__*/"); // b\n\u00a0/* @__NO_SIDE_EFFECTS__ */ //# sourceMappingURL=x';
  expect(parse(code, { jsx }).comments.map(({ start, end }) => code.slice(start, end))).toEqual([
    '/*#__PURE__*/',
    '/* @__NO_SIDE_EFFECTS__ */',
    '//# sourceMappingURL=x',
  ]);
});

test('allows return outside a function when asked', () => {
  expect(() => parse('return')).toThrow("'return' outside of function");
  expect(first('return', { allowReturnOutsideFunction: true }).type).toBe('ReturnStatement');
});

test.each([
  ['let a, a', 'REDECLARATION_ERROR', 7],
  ['export default 1; export default 2', 'DUPLICATE_EXPORT', 25],
  ['(a, a) => {}', 'DUPLICATE_ARGUMENT_NAME', 4],
  ['export { a }', 'MISSING_EXPORT', 9],
  ['a b', 'PARSE_ERROR', 2],
])('%s is a %s', (text, code, offset) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ code, offset }));
});

test.each([false, true])('nodes are plain objects (jsx: %s)', (jsx) => {
  const { program } = parse('class A { m() { return { a, b: [1] }; } }', { jsx });
  expect(program).toStrictEqual(JSON.parse(JSON.stringify(program)));
});
