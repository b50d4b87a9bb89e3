import { runInNewContext } from 'node:vm';
import { Parser } from 'acorn';
import acornJsx from 'acorn-jsx';
import * as espree from 'espree';
import * as meriyah from 'meriyah';
import { parseSync } from 'oxc-parser';
import { describe, expect, test } from 'vitest';
import { analyseScopes } from '../dist/index.js';
import { snippets } from './snippets.js';

const acorn = Parser.extend(acornJsx());
const parse = (code, sourceType = 'script') => acorn.parse(code, { ecmaVersion: 'latest', sourceType });
const analyse = (code, sourceType = 'script') => analyseScopes(parse(code, sourceType), { sourceType });
const describeBinding = (binding) => (binding ? `${binding.kind} in ${binding.scope.kind}` : 'global');
const lastUse = (code, name, sourceType?) =>
  analyse(code, sourceType).references.findLast(({ identifier }) => identifier.name === name);

function findNode(node, matches) {
  if (typeof node !== 'object' || node === null) return undefined;
  if (matches(node)) return node;
  return Object.values(node).reduce((found, child) => found ?? findNode(child, matches), undefined);
}

describe('the last use of x resolves', () => {
  test.each([
    ['x; { var x }', 'var in global'],
    ['{ let x } x', 'global'],
    ['function f(x) { var x; x }', 'parameter in function'],
    ['function f(x = 1) { var x; x }', 'var in function-body'],
    ['function f(a = x) { var x }', 'global'],
    ['function f({ x }) { var x; x }', 'parameter in function'],
    ['(function x() { x })', 'function-name in function-name'],
    ['(function x() { var x; x })', 'var in function'],
    ['(function x() {}); x', 'global'],
    ['class x { m() { x } }', 'class-name in class'],
    ['class x {} x', 'class in global'],
    ['(class x extends x {})', 'class-name in class'],
    ['class A { static { var x } m() { x } }', 'global'],
    ['class A { static { { var x } x } }', 'var in static-block'],
    ['for (let x of x);', 'let in for'],
    ['switch (x) { case 1: let x }', 'global'],
    ['switch (1) { case x: let x }', 'let in switch'],
    ['try {} catch (x) { var x = 1 }', 'catch in catch'],
    ['try {} catch (x) { var x = 1 } x', 'var in global'],
    ['{ using x = a; x }', 'using in block'],
    ['let { a: [{ ...x }] } = o; x', 'let in global'],
    ['let x; <x.y />', 'let in global'],
  ])('%s to %s', (code, expected) => {
    expect(describeBinding(lastUse(code, 'x').binding)).toBe(expected);
  });
});

test('arguments belongs to the nearest function that is no arrow', () => {
  const { binding } = lastUse('function f() { () => arguments }', 'arguments');
  expect([binding.kind, binding.scope.node.id.name]).toEqual(['arguments', 'f']);
  expect(lastUse('() => arguments', 'arguments').binding).toBe(null);
  expect(lastUse('function f() { var arguments; arguments }', 'arguments').binding.kind).toBe('arguments');
  expect(lastUse('arguments', 'arguments', 'commonjs').binding.scope.kind).toBe('commonjs');
});

describe('a function in a block is visible outside it exactly when it is in Node', () => {
  test.each([
    '{ function x() {} }',
    '"use strict"; { function x() {} }',
    'if (true) function x() {}',
    '{ label: function x() {} }',
    'switch (1) { case 1: function x() {} }',
    '{ function* x() {} }',
    '{ async function x() {} }',
    '{ let x; { function x() {} } }',
    '{ { function x() {} } let x; }',
    'for (let x of [1]) { function x() {} }',
    'try { throw 1 } catch (x) { { function x() {} } }',
    'try { throw [] } catch ([x]) { { function x() {} } }',
    'class A { static { { function x() {} } } }',
  ])('%s', (body) => {
    const code = `(function () { ${body}; return typeof x })()`;
    expect(lastUse(code, 'x').binding !== null).toBe(runInNewContext(code) === 'function');
  });

  test('but never replaces a parameter', () => {
    for (const parameters of ['x', 'x = 1']) {
      const { binding } = lastUse(`function f(${parameters}) { { function x() {} } x }`, 'x');
      expect(binding.declarations.map(({ kind }) => kind)).toEqual(['parameter']);
    }
  });
});

test.each([
  ['var x; with (o) x', true],
  ['with (x) {}', false],
  ['with (o) { let x; x }', false],
  ['var x; function f() { eval(s); () => x }', true],
  ['var x; function f() { "use strict"; eval(s); x }', false],
  ['var x; function f() { eval?.(s); (0, eval)(s); x }', false],
  ['function f(x) { eval(s); x }', false],
])('in %s, that x is dynamic is %s', (code, expected) => {
  expect(lastUse(code, 'x').isDynamic).toBe(expected);
});

test('a direct eval sees the scopes around it', () => {
  const { scopes } = analyse('function a() { eval(s) } function b() {}', 'module');
  expect(scopes.map((scope) => scope.isVisibleToEval)).toEqual([true, true, false]);
});

describe('questions of a linter', () => {
  const code = 'let a = 1, u; a++; [a] = g; function f(a) { return a + g + h.a } class C { [k] = v } switch (d) {}';
  const tree = parse(code, 'module');
  const scopes = analyseScopes(tree);
  const identifierAt = (text, skip = 0) =>
    findNode(tree, ({ type, start }) => type === 'Identifier' && start === code.indexOf(text) + skip);

  test('names and their scopes', () => {
    const inner = scopes.scopeAt(identifierAt('a + g'));
    expect([scopes.root.names, inner.names]).toEqual([['a', 'u', 'f', 'C'], ['a']]);
    expect(['a', 'f', 'g'].map((name) => inner.findDefiningScope(name))).toEqual([inner, scopes.root, null]);
  });

  test('the scope at a node', () => {
    const kinds = ['f(', 'a) {', 'C {', 'k]', 'v }', 'd)'].map((text) => scopes.scopeAt(identifierAt(text)).kind);
    expect(kinds).toEqual(['module', 'function', 'module', 'class', 'field', 'module']);
    expect(() => scopes.scopeAt({ type: 'Identifier' })).toThrow(RangeError);
  });

  test('reads and writes', () => {
    const { reads, writes } = scopes.root.getBinding('a');
    expect([reads, writes].map((list) => list.map(({ identifier }) => identifier.start))).toEqual([[14], [4, 14, 20]]);
    expect(scopes.root.getBinding('u').references).toEqual([]);
  });

  test('the binding of an identifier', () => {
    const bindings = [identifierAt('a) {'), identifierAt('a++'), identifierAt('C {'), identifierAt('h.a', 2)];
    expect(bindings.map((identifier) => scopes.bindingOf(identifier)?.kind)).toEqual([
      'parameter',
      'let',
      'class',
      undefined,
    ]);
  });

  test('globals', () => {
    expect([...scopes.globals].map(([name, uses]) => name + uses.length)).toEqual(['g2', 'h1', 'k1', 'v1', 'd1']);
  });

  test('shadowing', () => {
    const hiding = scopes.bindings.filter((binding) => binding.shadows !== null);
    expect(hiding.map(({ kind, shadows }) => [kind, shadows.kind])).toEqual([['parameter', 'let']]);
  });

  test('the tree is unchanged', () => {
    expect(tree).toEqual(parse(code, 'module'));
  });
});

describe.each([
  [
    'espree',
    (code, sourceType) => espree.parse(code, { ecmaVersion: 'latest', sourceType, ecmaFeatures: { jsx: true } }),
  ],
  [
    'meriyah',
    (code, sourceType) => meriyah.parse(code, { sourceType, jsx: true, next: true, ranges: true, webcompat: true }),
  ],
  ['oxc-parser', (code, sourceType) => parseSync('file.jsx', code, { sourceType }).program],
])("%s's trees give what acorn's give", (_, parseWith) => {
  const outline = ({ scopes, references }) => [
    scopes.map(({ kind, names, isStrict, isDynamic }) => [kind, names, isStrict, isDynamic]),
    references.map(({ identifier, flags, binding }) => [identifier.start, flags, binding?.index]),
  ];
  const parentheses = { sourceType: 'script', code: 'function f(a) { (a) = (b); ((a))++; [(a)] = c; (eval)(d) }' };

  test.each([...snippets, parentheses])('$code', ({ code, sourceType }) => {
    expect(outline(analyseScopes(parseWith(code, sourceType), { sourceType }))).toEqual(
      outline(analyse(code, sourceType)),
    );
  });
});

test('decorators stand outside their class, and an accessor is a field', () => {
  const { program } = parseSync('file.js', '(@A class A { @b accessor c = d })');
  const uses = analyseScopes(program).references.map(
    ({ identifier, scope }) => `${identifier.name} ${scope.parent && scope.kind}`,
  );
  expect(uses).toEqual(['A null', 'b class', 'd field']);
});

test('a chain of 100,000 operands and calls needs no stack', () => {
  const a = { type: 'Identifier', name: 'a' };
  let expression = a;
  for (let count = 0; count < 50_000; count++) {
    const callee = { type: 'BinaryExpression', left: expression, operator: '+', right: { ...a } };
    expression = { type: 'CallExpression', callee, arguments: [{ ...a }] };
  }
  const scopes = analyseScopes({ type: 'Program', body: [{ type: 'ExpressionStatement', expression }] });
  expect(scopes.globals.get('a')).toHaveLength(100_001);
  expect(scopes.scopeAt(a)).toBe(scopes.root);
});
