import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectSameAsNode, project } from './project.js';

const says = (text: string) => `export default '${text}';`;

test('exports, imports, patterns and self-reference resolve as in Node', async () => {
  await expectSameAsNode({
    'main.js': `import a from 'dual'; import b from 'dual/parts/b'; import c from '#own'; import d from 'app/self';
      import e from './required.cjs'; import f from './with%20space.js'; console.log(a, b, c, d, e, f);`,
    'package.json': JSON.stringify({
      name: 'app',
      type: 'module',
      imports: { '#own': { node: './own.js', default: './absent.js' } },
      exports: { './self': './own.js' },
    }),
    'own.js': says('own'),
    'with space.js': says('space'),
    'required.cjs': `module.exports = require('dual');`,
    'node_modules/dual/package.json': JSON.stringify({
      exports: { '.': { import: './a.mjs', require: './a.cjs' }, './parts/*': './lib/*.mjs' },
    }),
    'node_modules/dual/a.mjs': says('imported'),
    'node_modules/dual/a.cjs': `module.exports = 'required';`,
    'node_modules/dual/lib/b.mjs': says('b'),
  });
});

test.each([
  [{ platform: 'node' }, 'node main'],
  [{ platform: 'browser' }, 'browser browser'],
  [{ platform: 'neutral' }, 'default module'],
  [{ conditions: ['custom'] }, 'custom main'],
])('%j picks conditions and fields', async (options, expected) => {
  const variants = ['custom', 'node', 'browser', 'default', 'main', 'module'];
  const files = (name: string) => variants.map((it) => [`node_modules/${name}/${it}.mjs`, says(it)]);
  const paths = (names: string[]) => Object.fromEntries(names.map((it) => [it, `./${it}.mjs`]));
  const app = project({
    'main.mjs': `import a from 'a'; import b from 'b'; console.log(a, b);`,
    'node_modules/a/package.json': JSON.stringify({ exports: paths(variants.slice(0, 4)) }),
    'node_modules/b/package.json': JSON.stringify(paths(['main', 'module', 'browser'])),
    ...Object.fromEntries([...files('a'), ...files('b')]),
  });
  expect((await app.bundle('main.mjs', options)).run()).toBe(`${expected}\n`);
});

test('a browser field swaps files and empties modules', async () => {
  const app = project({
    'main.mjs': `import a from 'a'; console.log(a);`,
    'node_modules/a/package.json': JSON.stringify({ browser: { './server.js': './web.js', fs: false } }),
    'node_modules/a/index.js': `module.exports = [require('./server.js'), require('fs')];`,
    'node_modules/a/server.js': `module.exports = 'server';`,
    'node_modules/a/web.js': `module.exports = 'web';`,
  });
  expect((await app.bundle('main.mjs', { platform: 'browser' })).run()).toBe(`[ 'web', {} ]\n`);
});

test('sideEffects drops unused files, but for those that its globs name', async () => {
  const app = project({
    'main.mjs': `import 'a/pure.js'; import 'a/deep/x.setup.js'; import 'a/lib/kept.js'; import 'b'; import 'c';`,
    'node_modules/a/package.json': JSON.stringify({ type: 'module', sideEffects: ['*.setup.js', './lib/**'] }),
    'node_modules/a/pure.js': `console.log('pure');`,
    'node_modules/a/deep/x.setup.js': `console.log('setup');`,
    'node_modules/a/lib/kept.js': `console.log('kept');`,
    'node_modules/b/package.json': JSON.stringify({ sideEffects: false }),
    'node_modules/b/index.js': `console.log('b'); exports.b = 1;`,
    'node_modules/c/package.json': JSON.stringify({}),
    'node_modules/c/index.js': `require('d');`,
    'node_modules/d/package.json': JSON.stringify({ sideEffects: false }),
    'node_modules/d/index.js': `console.log('required');`,
  });
  expect((await app.bundle('main.mjs')).run()).toBe('setup\nkept\nrequired\n');
});

test('a linked file or folder is one module, and imports from where it really is', async () => {
  const app = project({
    'main.mjs': `import a from 'a'; import b from './link.mjs'; import c from './folder/index.mjs'; console.log(a === b, a === c, a);`,
    'store/node_modules/a/package.json': JSON.stringify({ exports: './index.mjs' }),
    'store/node_modules/a/index.mjs': `import peer from 'peer'; export default [peer];`,
    'store/node_modules/peer/index.js': `module.exports = 'peer';`,
  });
  const real = join(app.root, 'store/node_modules/a');
  mkdirSync(join(app.root, 'node_modules'));
  symlinkSync(real, join(app.root, 'node_modules/a'));
  symlinkSync(real, join(app.root, 'folder'));
  symlinkSync(join(real, 'index.mjs'), join(app.root, 'link.mjs'));
  expect((await app.bundle('main.mjs')).run()).toBe(app.node('main.mjs'));
});

test('packages can be left out, while aliases stay in', async () => {
  const app = project({
    'main.ts': `export { a } from 'installed'; export { b } from 'absent/deep'; export { c } from '@/c'; export { d } from '#d';`,
    'tsconfig.json': JSON.stringify({ compilerOptions: { paths: { '@/*': ['./src/*'] } } }),
    'package.json': JSON.stringify({ imports: { '#d': './src/d.js' } }),
    'src/c.ts': `export const c = 1;`,
    'src/d.js': `export const d = 1;`,
    'node_modules/installed/index.js': `exports.a = 1;`,
  });
  expect((await app.bundle('main.ts', { packages: 'external' })).chunk.imports).toEqual(['installed', 'absent/deep']);
});

test.each([
  ['absent', {}, /"absent".*node_modules.*Install it/s],
  ['./absent.js', {}, /Tried .*absent\.js, and absent\.ts/],
  ['./absent', {}, /with the extensions \.js/],
  ['closed/inner.js', {}, /"\.\/inner\.js" is not exported/],
  ['node:fs', { platform: 'browser' }, /--platform node/],
])('%s is an error that says what was tried', async (source, options, message) => {
  const app = project({
    'main.mjs': `\nimport '${source}';`,
    'node_modules/closed/package.json': JSON.stringify({ exports: './inner.js' }),
    'node_modules/closed/inner.js': '',
  });
  await expect(app.bundle('main.mjs', options)).rejects.toMatchObject({
    code: 'UNRESOLVED_IMPORT',
    loc: { line: 2 },
    message: expect.stringMatching(message),
  });
});

test("a plugin's own resolution and probing come first", async () => {
  const app = project({ 'main.mjs': `import a from 'alias'; console.log(a);`, 'a.cjs': `module.exports = 'a';` });
  const plugin = {
    name: 'alias',
    async resolveId(
      this: { resolve(source: string, importer: string): Promise<unknown> },
      source: string,
      importer: string,
    ) {
      return source === 'alias' ? ((await this.resolve('absent', importer)) ?? join(app.root, 'a.cjs')) : null;
    },
  };
  expect((await app.bundle('main.mjs', {}, { plugins: [plugin] })).run()).toBe('a\n');
});
