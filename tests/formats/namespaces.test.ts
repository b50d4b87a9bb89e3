import { expect, test } from 'vitest';
import { expectSameAsSource, generate } from './project.ts';

const DESCRIBE = `const describe = (ns) => log(Object.keys(ns), Object.getPrototypeOf(ns), ns[Symbol.toStringTag],
  Object.isExtensible(ns), Reflect.set(ns, Object.keys(ns)[0], 0), Object.getOwnPropertySymbols({ ...ns }));`;

test('a namespace object has the shape of a real one, and live bindings', () =>
  expectSameAsSource({
    'main.js': `import * as ns from './a.js'; ${DESCRIBE} describe(ns); describe(ns.inner); ns.bump(); log({ ...ns }.count);`,
    'a.js': `export let count = 0; export function bump() { count++; } export default 1;
      const odd = 2; export { odd as 'not a name', odd as __proto__, odd as class }; export * as inner from './b.js';`,
    'b.js': `export const z = 1, A = 2;`,
  }));

test('a namespace can be used before its module has run', () =>
  expectSameAsSource({
    'main.js': `import './a.js';`,
    'a.js': `import './b.js'; export function hoisted() { return 1; } export const late = [2]; export * as self from './a.js';`,
    'b.js': `import * as ns from './a.js'; const read = (key) => { try { return ns[key]; } catch (error) { return error.name; } };
      log(read('hoisted')(), read('late'), read('self') === ns);`,
  }));

test('a namespace merges the exports of an external module', () =>
  expectSameAsSource(
    {
      'main.js': `import * as ns from './a.js'; ${DESCRIBE} describe(ns); log({ ...ns });`,
      'a.js': `export * from 'ext'; export const b = 'own';`,
    },
    { external: `exports.a = 1; exports.b = 2; exports.c = 3;` },
  ));

test('synthetic exports are read from the fallback, and called without a receiver', async () => {
  const [{ code }] = await generate(
    {
      'main.js': `import { self } from './a.js'; import * as ns from './a.js'; log(self(), { ...ns }.own, Object.keys(ns));`,
      'a.js': `export const own = 1, rest = { self() { return this; } };`,
    },
    { format: 'iife' },
    { plugins: [{ transform: (_, id) => (id.endsWith('a.js') ? { syntheticNamedExports: 'rest' } : null) }] },
  );
  let logged;
  new Function('log', code)((...values) => (logged = values));
  expect(logged).toEqual([undefined, 1, ['own', 'self']]);
});

test('the tag and the freezing can be turned off', async () => {
  const files = { 'main.js': `import * as ns from './a.js'; log(ns);`, 'a.js': `export const a = 1;` };
  const [{ code }] = await generate(files, { freeze: false, generatedCode: { symbols: false } });
  expect(code).not.toMatch(/Symbol|freeze/);
});
