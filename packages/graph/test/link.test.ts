import { expect, test } from 'vitest';
import { codesOf, exportsOf, load, show } from './load.js';

test('links every form of import and export', async () => {
  const graph = await load({
    main: `import d, { a as b, 'x y' as c } from 'lib'; import * as ns from 'lib'; import { e } from 'ext';
      export { d, b, c, ns, e }; export * as all from 'lib'; export { default as f, a as 'a b' } from 'lib'; export * from 'lib';`,
    lib: `export const a = 1; const s = 2; export { s as 'x y' }; export default 3;`,
  });
  expect(exportsOf(graph)).toEqual({
    a: 'lib.a',
    'a b': 'lib.a',
    all: 'lib.*',
    b: 'lib.a',
    c: 'lib.s',
    d: 'lib.default',
    e: 'ext:e',
    f: 'lib.default',
    ns: 'lib.*',
    'x y': 'lib.s',
  });
  expect(graph.problems).toEqual([]);
});

test('stars: a nearer export hides a farther one, a diamond is no conflict, and a conflict drops the name', async () => {
  const files = {
    main: `export * from 'left'; export * from 'right';`,
    left: `export * from 'base'; export * from 'deep'; export const both = 1, near = 1;`,
    right: `export { shared } from 'base'; export * from 'main'; export const both = 2;`,
    base: `export const shared = 1;`,
    deep: `export const near = 2, a = 1, b = 1, c = 1, d = 1;`,
  };
  const graph = await load(files);
  expect(exportsOf(graph)).toEqual({
    shared: 'base.shared',
    near: 'left.near',
    a: 'deep.a',
    b: 'deep.b',
    c: 'deep.c',
    d: 'deep.d',
  });
  expect(graph.problems).toMatchObject([
    { code: 'NAMESPACE_CONFLICT', details: { binding: 'both', ids: ['left', 'right'] } },
  ]);

  const importing = await load({ ...files, user: `import { both } from 'main'; both;` }, { entries: ['user'] });
  expect(codesOf(importing)).toContain('error MISSING_EXPORT');
});

test('a name that no bundled module has comes from an external star, but not for a namespace member', async () => {
  const graph = await load({
    main: `import * as ns from 'lib'; export { a, b } from 'lib'; ns.a; ns.b;`,
    lib: `export * from 'one'; export * from 'two'; export const a = 1;`,
  });
  expect(exportsOf(graph)).toEqual({ a: 'lib.a', b: 'one:b' });
  expect(graph.exportsOf(0).externalStars).toEqual([0, 1]);
  expect(graph.modules[1].memberSymbols.size).toBe(1);
  expect(codesOf(graph)).toEqual(['warning AMBIGUOUS_EXTERNAL_NAMESPACES']);
});

test('follows member paths through nested namespaces, and stops before a written key', async () => {
  const graph = await load({
    main: `import * as ns from 'a'; ns.b.x.y; ns.absent; ns.b.x = 1;`,
    a: `export * as b from 'b';`,
    b: `export let x = {};`,
  });
  const paths = [...graph.modules[2].memberSymbols.values()].map((path) => path.map((symbol) => show(graph, symbol)));
  expect(paths).toEqual([['b.*', 'b.x'], ['missing'], ['b.*']]);
  expect(codesOf(graph)).toEqual(['warning MISSING_EXPORT', 'warning ILLEGAL_REASSIGNMENT']);
});

test.each([
  ['a constant', { lib: `const x = 1; export default x;` }, 'lib.x'],
  ['an imported constant', { lib: `import x from 'x'; export default x;`, x: `const y = 1; export default y;` }, 'x.y'],
  [
    'a reassigned import',
    { lib: `import { x } from 'x'; export default x;`, x: `export let x; x = 1;` },
    'lib.default',
  ],
  ['an external import', { lib: `import { x } from 'ext'; export default x;` }, 'lib.default'],
  ['a binding in a cycle', { lib: `import 'main'; function x() {} export default x;` }, 'lib.default'],
])('export default of %s', async (_, files, expected) => {
  expect(exportsOf(await load({ main: `export { default as it } from 'lib';`, ...files })).it).toBe(expected);
});

test('a module without side effects that passes an import on is its relay', async () => {
  const files = {
    main: `export { default } from 'index';`,
    index: `import { A } from 'a'; A.b = 1; export default A;`,
    a: `export class A {}`,
  };
  const graph = await load(files, { settings: { index: { moduleSideEffects: false } } });
  expect([...graph.relays].map(([symbol, modules]) => [show(graph, symbol), modules])).toEqual([['a.A', [2, 1]]]);
});

test('so is a module with side effects that re-exports it, but no module that it does not come through', async () => {
  const files = {
    main: `import { a } from 'index'; import { a as unused } from 'idle'; a();`,
    index: `export { a } from 'setup';`,
    setup: `export { a } from 'a'; console.log('setup');`,
    idle: `import { a } from 'a'; export { a };`,
    a: `export function a() {}`,
  };
  const graph = await load(files, {
    settings: { index: { moduleSideEffects: false }, idle: { moduleSideEffects: false } },
  });
  expect([...graph.relays.values()].flat().map((module) => graph.modules[module].id)).toEqual(['setup']);
});

test('synthetic exports are properties of the fallback export, which is hidden if it has a name', async () => {
  const files = {
    main: `export { a, b } from 'lib'; export { c } from 'star';`,
    star: `export * from 'lib';`,
    lib: `export const a = 1, all = {};`,
  };
  const graph = await load(files, { settings: { lib: { syntheticNamedExports: 'all' } } });
  expect(exportsOf(graph)).toEqual({ a: 'lib.a', b: 'lib.all[b]', c: 'lib.all[c]' });
  expect(exportsOf(graph, 'lib')).toEqual({ a: 'lib.a' });
  const without = await load(files, { settings: { lib: { syntheticNamedExports: true } } });
  expect(codesOf(without)).toEqual(['error SYNTHETIC_NAMED_EXPORTS_NEED_NAMESPACE_EXPORT']);
});

test('a missing export is an error with the near name, or a shim', async () => {
  const lib = { lib: `export * from 'deep';`, deep: `export const getName = 1;` };
  const used = { main: `import { getNmae } from 'lib'; getNmae();`, ...lib };
  expect((await load(used)).problems).toMatchObject([
    { severity: 'error', module: 'main', offset: 9, message: expect.stringContaining('Did you mean "getName"?') },
  ]);

  expect(codesOf(await load(used, { shimMissingExports: true }))).toEqual(['warning SHIMMED_EXPORT']);
});

test('a tolerant module may import or re-export a missing name that nothing uses', async () => {
  const barrel = { barrel: `import { Type } from 'lib'; export { Other } from 'lib';`, lib: '' };
  const settings = { barrel: { toleratesUnusedMissing: true } };
  const severities = async (main: string, options = {}) =>
    (await load({ main, ...barrel }, options)).problems.map(({ severity }) => severity);
  expect(await severities(`import 'barrel';`)).toEqual(['error', 'error']);
  expect(await severities(`export * from 'barrel';`, { settings })).toEqual(['warning', 'warning']);
  expect(await severities(`export { Other } from 'barrel';`, { settings })).toEqual(['warning', 'warning', 'error']);
  expect(await severities('', { settings, entries: ['barrel'] })).toEqual(['warning', 'error']);
});

test('a module that may name types drops the missing names that it only passes on', async () => {
  const settings = { main: { mayNameTypes: true } };
  const graph = await load(
    { main: `import { A } from 'lib'; export { A }; export { B, c } from 'lib';`, lib: `export const c = 1;` },
    { settings },
  );
  expect([exportsOf(graph), graph.problems]).toEqual([{ c: 'lib.c' }, []]);
  expect(codesOf(await load({ main: `import { A } from 'lib'; A();`, lib: '' }, { settings }))).toEqual([
    'error MISSING_EXPORT',
  ]);
});

test('re-exports that lead back to themselves are an error', async () => {
  const graph = await load({ main: `export { a } from 'other';`, other: `export { a } from 'main';` });
  expect(codesOf(graph)[0]).toBe('error CIRCULAR_REEXPORT');
});

test('warns of external imports that no module uses', async () => {
  const graph = await load({
    main: `import { a, b } from 'ext'; import 'other';`,
    other: `import { a } from 'ext'; a();`,
  });
  expect(graph.problems).toMatchObject([{ code: 'UNUSED_EXTERNAL_IMPORT', details: { names: ['b'], ids: ['main'] } }]);
});
