import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';

const MAIN = { 'main.js': 'console.log(42);' };
const OPTIONS = `{ input: 'main.js', output: { file: 'out.cjs', format: 'cjs' } }`;

test.each([
  ['roll.config.mjs', `export default ${OPTIONS};`],
  ['roll.config.js', `export default [${OPTIONS}];`],
  ['rollup.config.js', `module.exports = Promise.resolve(${OPTIONS});`],
  ['rollup.config.cjs', `exports.__esModule = true; exports.default = async () => (${OPTIONS});`],
  ['rollup.config.mjs', `import { defineConfig } from 'rollup'; export default defineConfig(${OPTIONS});`],
  ['rollup.config.cjs', `module.exports = require('rollup').defineConfig(${OPTIONS});`],
  [
    'roll.config.ts',
    `import { defineConfig, type RollupOptions } from 'rollup'; export default defineConfig(${OPTIONS} as RollupOptions);`,
  ],
  ['roll.config.mts', `export default async (_: object) => (${OPTIONS});`],
  ['roll.config.cts', `const options: object = ${OPTIONS}; module.exports = options;`],
  ['roll.config.mjs', `\uFEFF// Saved on Windows\r\nexport default ${OPTIONS};\r\n`],
])('%s: %s', (name, text) => {
  const space = createWorkspace({ ...MAIN, [name]: text });
  expect(space.roll('-c', '--silent')).toMatchObject({ status: 0, stderr: '' });
  expect(space.node('out.cjs')).toBe('42');
  expect(readdirSync(space.root).sort()).toEqual(['main.js', 'out.cjs', name]);
});

test('the files of a bundled config keep their own places', () => {
  const space = createWorkspace({
    ...MAIN,
    'package.json': '{ "name": "named" }',
    'a b#%/banner.ts': `export const where: string = import.meta.dirname;`,
    'roll.config.ts': `import { basename } from 'node:path';
      import manifest from './package.json' with { type: 'json' };
      import { where } from './a b#%/banner.js';
      export default { input: 'main.js', output: { banner: '// ' + basename(where) + manifest.name } };`,
  });
  expect(space.roll('-c').stdout).toMatch(/^\/\/ a b#%named\n/);
});

test('a TypeScript config can import a package that is TypeScript too', () => {
  const space = createWorkspace({
    ...MAIN,
    'node_modules/shared/package.json': '{ "exports": "./index.ts" }',
    'node_modules/shared/index.ts': `export const input: string = 'main.js';`,
    'roll.config.ts': `import { input } from 'shared'; export default { input };`,
  });
  expect(space.evaluate(space.roll('-c').stdout)).toBe('42');
});

test('--bundleConfigAsCjs gives an ES module __dirname', () => {
  const space = createWorkspace({ ...MAIN, 'my.mjs': `export default { input: __dirname + '/main.js' };` });
  expect(space.evaluate(space.roll('-c', 'my.mjs', '--bundleConfigAsCjs').stdout)).toBe('42');
});

test('only a config named for Roll has the built-in plugins', () => {
  const config = `export default { input: 'main.js' };`;
  const space = createWorkspace({
    'main.js': `import dep from 'dep'; console.log(dep);`,
    'node_modules/dep/index.js': `module.exports = 'inlined';`,
    'roll.config.mjs': config,
    'rollup.config.mjs': config,
  });
  expect(space.roll('-c').stdout).toContain('inlined');
  const asRollup = space.roll('-c', 'rollup.config.mjs');
  expect(asRollup.stdout).toContain(`from 'dep'`);
  expect(asRollup.stderr).toContain('warning UNRESOLVED_IMPORT');
  expect(space.roll('-c', 'rollup.config.mjs', '--builtins').stdout).toContain('inlined');
});

test('a function gets the flags and the environment, and flags override what it returns', () => {
  const space = createWorkspace({
    ...MAIN,
    'rollup.config.mjs': `export default (flags) => {
      const banner = '// ' + [flags.configSize, flags.own, process.env.ON, process.env.URL].join(' ');
      delete flags.own;
      return { input: 'absent.js', output: { banner, format: 'iife' } };
    };`,
  });
  const flags = '-c -i main.js -f es --configSize 3 --own x --environment ON,URL:a:b --sorcemap'.split(' ');
  const { stdout, stderr } = space.roll(...flags);
  expect(stdout).toBe('// 3 x true a:b\nconsole.log(42);\n');
  expect(stderr).toBe('warning UNKNOWN_OPTION Unknown flag --sorcemap. Did you mean --sourcemap?\n');
});

test('onLog and onwarn come before the printer', () => {
  const space = createWorkspace({
    'main.js': `eval('1');`,
    'rollup.config.mjs': `export default {
      input: 'main.js',
      onLog: (level, log, next) => next(process.env.LEVEL, log),
      onwarn: (warning, next) => next('reworded ' + warning.code),
    };`,
  });
  expect(space.roll('-c', '--environment', 'LEVEL:warn').stderr).toBe('warning reworded EVAL\n');
  expect(space.roll('-c', '--environment', 'LEVEL:debug').stderr).toBe('');
  expect(space.roll('-c', '--environment', 'LEVEL:error').status).toBe(1);
});

test('a config can come from a package', () => {
  const space = createWorkspace({
    ...MAIN,
    'node_modules/rollup-config-shared/index.js': `module.exports = ${OPTIONS};`,
  });
  space.roll('-c', 'node:shared');
  expect(space.node('out.cjs')).toBe('42');
});

test.each([
  ['roll.config.mjs', 'export default {\n  input: ,\n};', /PARSE_ERROR.* roll\.config\.mjs:2:10/],
  ['roll.config.ts', 'export default {\n  input: ,\n};', /roll\.config\.ts:2:10/],
  [
    'roll.config.mjs',
    '\nexport default { input: absent };',
    /ReferenceError roll\.config\.mjs:2:25: absent is not defined/,
  ],
  [
    'roll.config.ts',
    'export default { input: absent as string };',
    /ReferenceError roll\.config\.ts: absent is not defined/,
  ],
  ['roll.config.mjs', `import 'absent-plugin';`, /ERR_MODULE_NOT_FOUND.*absent-plugin/],
  ['roll.config.mjs', 'export const input = 1;', /MISSING_CONFIG The default export of roll\.config\.mjs/],
])('a mistake in %s: %j', (name, text, message) => {
  const space = createWorkspace({ [name]: text });
  const { status, stderr } = space.roll('-c');
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, readdirSync(space.root)]).toEqual([1, [name]]);
});
