import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { buildProject, expectSameAsSource, generate, runEverywhere, SPLITTING_LOADERS } from './project.ts';

const STYLES = [{}, { compact: true }, { generatedCode: 'es2015' }, { generatedCode: { reservedNamesAsProps: false } }];
const EXTERNAL = `exports.count = 0; exports.bump = function () { 'use strict'; exports.count++; return typeof this; };`;

test.each(STYLES)('exports are live under every kind of write (%j)', (output) =>
  expectSameAsSource(
    {
      'main.js': `export let a = 0, b = 1n, named; export { a as 'also a', a as void }; export const fixed = [1];
        export const writes = [
          () => a = 5, () => a += 2, () => a++, () => { b-- }, function () { return++a }, () => [a, b] = [1, 2n],
          () => ({ a } = { a: 3 }), () => { for (a of [7, 8]) log(a) }, () => (named = () => a = 9)(), () => named.name,
        ];`,
    },
    {
      output,
      consumer: `(lib) => lib.writes.forEach((write) => log(write(), lib.a, lib['also a'], lib.void, lib.b, lib.fixed))`,
    },
  ),
);

test.each(STYLES)('imports of an external module are called without a receiver (%j)', (output) =>
  expectSameAsSource(
    {
      'main.js': `import whole, { bump } from 'ext'
        import * as ns from 'ext'
        export { bump as again } from 'ext'; export * from 'ext'; export * as all from 'ext'
        const list = [1] // no semicolon;
        bump()
        if (list.length > 5) bump()
        log(bump(), bump\`\`, bump?.(), whole.bump(), Object.keys(ns).sort(), ((ext) => [ext, typeof bump])(1))`,
    },
    { output, external: EXTERNAL, consumer: `(lib) => log(lib.again === lib.bump, lib.all.bump === lib.bump)` },
  ),
);

test.each([
  ['default', `{ __esModule: true, default: 1 }`, 'object object'],
  ['defaultOnly', `{ default: 1 }`, 'object object'],
  ['esModule', `{ default: 1 }`, 'number number'],
  ['auto', `{ __esModule: true, default: 1 }`, 'number number'],
  ['auto', `{ default: 1 }`, 'object object'],
  ['compat', `{ default: 1 }`, 'number number'],
  ['compat', `function () {}`, 'function function'],
])('interop "%s" reads the default export of %s', async (interop, value, expected) => {
  const main = `import value, * as ns from 'ext'; log(typeof value, typeof { ...ns }.default);`;
  for (const output of [{ interop }, { interop, externalLiveBindings: false, compact: true }]) {
    const options = { external: `module.exports = ${value};`, loaders: ['cjs', 'amd', 'iife'], output };
    expect(await runEverywhere({ 'main.js': main }, options)).toEqual({
      cjs: [expected],
      amd: [expected],
      iife: [expected],
    });
  }
});

test('a lone default export is the value of the file', async () => {
  const loaders = ['cjs', 'amd', 'iife', 'umd', 'umd-cjs', 'umd-amd'];
  const options = { loaders, output: { exports: 'auto' }, consumer: '(value) => log(value)' };
  const results = await runEverywhere({ 'main.js': `export default [42];` }, options);
  expect(Object.values(results)).toEqual(loaders.map(() => ['[ 42 ]']));
});

test('Node finds the named exports of a cjs bundle', async () => {
  const main = `export let live = 1; live++; export const fixed = 3; export * from './other.cjs';`;
  const files = { 'main.js': main, 'other.cjs': 'exports.passed = 4;' };
  const { root, build } = await buildProject(files, { external: ['./other.cjs'] });
  const file = join(root, 'source/out.cjs');
  await build.write({ file, format: 'cjs' });
  const script = `import { live, fixed, passed } from ${JSON.stringify(file)}; console.log(live, fixed, passed);`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe('2 3 4\n');
});

test.each(STYLES)('chunks share live bindings and load one another (%j)', (output) =>
  expectSameAsSource(
    {
      'main.js': `import { count, bump } from './shared.js';
        export const run = async (Promise, require, module) => {
          const lazy = await import('./lazy.js');
          bump();
          const shared = await import('./shared.js');
          log(count, lazy.read(), lazy.default, shared.count, (await import(String('ext'))).default.count);
        };`,
      'lazy.js': `import { count, bump } from './shared.js'; log(bump()); export const read = () => count; export default 1;`,
      'shared.js': `export let count = 0; export function bump() { count++; return typeof this; }`,
    },
    {
      output: { ...output, dynamicImportInCjs: false },
      loaders: SPLITTING_LOADERS,
      external: EXTERNAL,
      consumer: '(lib) => lib.run()',
    },
  ),
);

test('an inlined import() gives the namespace', () =>
  expectSameAsSource(
    {
      'main.js': `export const run = async (lazy) => log({ ...(await import('./lazy.js')) }, lazy);`,
      'lazy.js': `log('lazy'); export const a = 1;`,
    },
    { output: { inlineDynamicImports: true }, consumer: `(lib) => (log('first'), lib.run(2))` },
  ));

test('preserved modules in a cycle see what the others have set so far', () =>
  expectSameAsSource(
    {
      'main.js': `import { read } from './b.js'; export const early = [1], { part } = { part: 2 }; export class Shape {} log(read());`,
      'b.js': `import { early, part, Shape } from './main.js'; export const read = () => [early, part, Shape.name];`,
    },
    { output: { preserveModules: true }, loaders: SPLITTING_LOADERS },
  ));

test.each(['iife', 'umd'])('%s output assigns, extends and escapes global names', async (format) => {
  const files = { 'main.js': `import { x } from 'ext'; export const y = x + 1;` };
  const odd = `it's\n</script>\\`;
  const [{ code }] = await generate(files, {
    format,
    name: `a.${odd}`,
    extend: true,
    globals: { ext: `my-lib.${odd}` },
  });
  const page = { a: { [odd]: { kept: 0 } }, 'my-lib': { [odd]: { x: 1 } } };
  runInNewContext(code, page);
  expect(page.a[odd]).toEqual({ kept: 0, y: 2 });
  expect(code).not.toContain('</script');
});

test('noConflict gives the global back', async () => {
  const [{ code }] = await generate(
    { 'main.js': `export const a = 1;` },
    { format: 'umd', name: 'lib', noConflict: true },
  );
  const page = { lib: 'earlier' };
  expect(runInNewContext(`${code}; lib.noConflict().a`, page)).toBe(1);
  expect(page.lib).toBe('earlier');
});

test('ids and paths stay text', async () => {
  const odd = `a'b\\c\u2028`;
  const output = { format: 'amd', amd: { id: odd, define: 'loader.define' }, paths: { ext: odd } };
  const [{ code }] = await generate({ 'main.js': `import 'ext';` }, output);
  let given;
  runInNewContext(code, { loader: { define: (id, dependencies) => (given = [id, ...dependencies]) } });
  expect(given).toEqual([odd, odd]);
});

test.each([{}, { inlineDynamicImports: true }])('the options of an import() are still evaluated (%j)', (output) =>
  expectSameAsSource(
    {
      'main.js': `export const run = async () => log((await import('./lazy.js', (log('options'), 'a' in {} || undefined),)).a);`,
      'lazy.js': `log('lazy'); export const a = 1;`,
    },
    { output, loaders: SPLITTING_LOADERS, consumer: '(lib) => lib.run()' },
  ),
);

test('a preserved module keeps an anonymous default export in place', async () => {
  const [{ code }] = await generate({ 'main.js': `export default function () {}` }, { preserveModules: true });
  expect(code).toBe('export default function () {}\n');
});
