import { symlinkSync, truncateSync } from 'node:fs';
import fs from 'node:fs/promises';
import { rollup, type RollupOptions } from '@roll/core';
import { expect, test } from 'vitest';
import { createWorkspace, ROLL } from '../support/command.js';
import { runCommonJs } from '../support/in-memory.js';

async function run(workspace: ReturnType<typeof createWorkspace>, options: RollupOptions = {}) {
  const build = await rollup({ input: workspace.path('main.js'), logLevel: 'silent', ...options });
  return runCommonJs((await build.generate({ format: 'cjs', exports: 'named' })).output[0].code);
}

test.each([[{}], [{ fs }]])('finds .mjs before .js, and one module behind any symbolic link', async (options) => {
  const workspace = createWorkspace({
    'main.js': `export { kind } from './x'; import { o as a } from './real/o.js'; import { o as b } from './linked/o.js'; import { o as c } from './alias.js';
      export const count = new Set([a, b, c]).size;`,
    'x/index.js': '',
    'x.mjs': `\uFEFF#!/usr/bin/env node\r\nexport const kind = 'mjs';\r\n`,
    'x.js': `export const kind = 'js';`,
    'real/o.js': `export const o = {};`,
  });
  symlinkSync(workspace.path('real'), workspace.path('linked'));
  symlinkSync(workspace.path('real/o.js'), workspace.path('alias.js'));
  expect(await run(workspace, options as object)).toMatchObject({ kind: 'mjs', count: 1 });
  expect(await run(workspace, { ...options, preserveSymlinks: true } as object)).toMatchObject({ count: 3 });
});

test('finds a file that a plugin wrote during the build', async () => {
  const workspace = createWorkspace({ 'main.js': `export * from './late.js';` });
  const plugin = { name: 'writer', transform: () => workspace.write({ 'late.js': 'export const late = 1;' }) };
  expect(await run(workspace, { plugins: [plugin] })).toMatchObject({ late: 1 });
});

const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff);

test.each([
  [
    'a missing file',
    'absent.js',
    undefined,
    { code: 'UNRESOLVED_IMPORT', loc: { line: 1 } },
    'Could not resolve "./absent.js"',
  ],
  ['a syntax error', 'bad.js', 'let a;\nlet = = 1', { code: 'PARSE_ERROR', loc: { line: 2 } }, 'bad.js (2:'],
  [
    'Latin-1',
    'old.js',
    Buffer.from('\nlet a = "é";', 'latin1'),
    { code: 'INVALID_ENCODING', loc: { line: 2, column: 9 } },
    'Save it as UTF-8',
  ],
  ['UTF-16', 'wide.js', Buffer.from('\uFEFFlet a;', 'utf16le'), { code: 'INVALID_ENCODING' }, 'Save it as UTF-8'],
  ['CSS', 'a.css', 'a { color: red }', { code: 'PARSE_ERROR' }, 'rollup-plugin-postcss'],
  ['an image', 'a.png', PNG, { code: 'INVALID_ENCODING' }, '@rollup/plugin-url'],
  ['JSON', 'a.json', '{ "a": 1 }', { code: 'PARSE_ERROR' }, '@rollup/plugin-json'],
])('%s gets a clear error', async (_, name, content, fields, message) => {
  const workspace = createWorkspace({ 'main.js': `import './${name}';`, ...(content && { [name]: content }) });
  const error = await run(workspace).catch((error) => error);
  expect(error).toMatchObject(fields);
  expect(error.message).toContain(message);
  expect(error.watchFiles).toContain(workspace.path('main.js'));
});

test('a transform may replace a binary file', async () => {
  const workspace = createWorkspace({ 'main.js': `export { default as size } from './a.png';`, 'a.png': PNG });
  const transform = async (_: string, id: string) =>
    id.endsWith('.png') ? `export default ${(await fs.stat(id)).size};` : null;
  expect(await run(workspace, { plugins: [{ name: 'size', transform }] })).toMatchObject({ size: 6 });
});

test('a file past the size limit is refused unread', async () => {
  const workspace = createWorkspace({ 'main.js': '' });
  truncateSync(workspace.path('main.js'), 2 ** 32);
  await expect(run(workspace)).rejects.toMatchObject({
    code: 'MODULE_TOO_LARGE',
    message: expect.stringContaining('64 MB'),
  });
});

test.skipIf(process.platform === 'win32')('a low limit on open files does not fail a build', () => {
  const names = Array.from({ length: 500 }, (_, index) => `m${index}`);
  const workspace = createWorkspace({
    'main.js': names.map((name) => `import './${name}.js';`).join('\n'),
    ...Object.fromEntries(names.map((name) => [`${name}.js`, `console.log('${name}');`])),
  });
  const { stdout } = workspace.run('sh', [
    '-c',
    'ulimit -n 128; exec "$@"',
    'sh',
    process.execPath,
    ROLL,
    'main.js',
    '--no-builtins',
  ]);
  expect(workspace.evaluate(stdout)).toBe(names.join('\n'));
});
