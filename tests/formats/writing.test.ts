import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildProject, createProject, writeFiles } from './project.ts';

const FILES = { 'main.js': `log('main'); import('./lazy.js');`, 'lazy.js': `log('lazy');` };
const EARLIER = { 'main.js': 'earlier', 'lazy.js': 'earlier' };
const PLAIN_NAMES = { chunkFileNames: '[name].js' };
const CORE = JSON.stringify(createRequire(import.meta.url).resolve('@roll/core'));

const readFolder = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test('output never replaces an input, under any name', async () => {
  const { root, build } = await buildProject(FILES);
  symlinkSync(join(root, 'source'), join(root, 'linked'));
  symlinkSync(join(root, 'source/lazy.js'), join(root, 'alias.js'));
  const before = readFolder(join(root, 'source'));
  const outputs = [
    { dir: join(root, 'source') },
    { dir: join(root, 'linked') },
    { file: join(root, 'alias.js'), inlineDynamicImports: true },
  ];
  for (const output of outputs)
    await expect(build.write(output)).rejects.toMatchObject({ code: 'OUTPUT_OVERWRITES_INPUT' });
  expect(readFolder(join(root, 'source'))).toEqual(before);
});

test.each([
  { entryFileNames: 'a/../../escaped.js' },
  { chunkFileNames: () => 'a\\..\\..\\escaped.js' },
  { plugins: [{ generateBundle: (_, bundle) => void (bundle['main.js'].fileName = '../escaped.js') }] },
])('no file leaves the output folder (%j)', async (output) => {
  const { root, build } = await buildProject(FILES);
  await expect(build.write({ dir: join(root, 'out'), ...output })).rejects.toMatchObject({
    code: 'FILE_NAME_OUTSIDE_OUTPUT_DIRECTORY',
  });
  expect(readdirSync(root)).toEqual(['source']);
});

test('a full disk leaves the earlier output as it was', async () => {
  let written = 0;
  async function writeFile(path, content) {
    await fs.writeFile(path, content.slice(0, 5));
    if (++written === 2) throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  }
  const { root, build } = await buildProject(FILES, { fs: { ...fs, writeFile } });
  writeFiles(join(root, 'out'), EARLIER);
  await expect(build.write({ dir: join(root, 'out'), ...PLAIN_NAMES })).rejects.toThrow(
    /Cannot write ".*\.js": ENOSPC/,
  );
  expect(readFolder(join(root, 'out'))).toEqual(EARLIER);
});

test('Ctrl-C while writing leaves the earlier output and nothing else', () => {
  const root = createProject(FILES);
  writeFiles(join(root, 'out'), EARLIER);
  const script = `const fs = require('node:fs/promises');
    async function writeFile(path, content) {
      await fs.writeFile(path, content.slice(0, 5));
      process.kill(process.pid, 'SIGINT');
      await new Promise((resolve) => setTimeout(resolve, 60_000));
    }
    require(${CORE}).rollup({ input: 'source/main.js', fs: { ...fs, writeFile }, maxParallelFileOps: 1 })
      .then((build) => build.write({ dir: 'out', chunkFileNames: '[name].js' }));`;
  expect(spawnSync(process.execPath, ['-e', script], { cwd: root }).signal).toBe('SIGINT');
  expect(readFolder(join(root, 'out'))).toEqual(EARLIER);
});

test('hundreds of files are written under a low limit on open files', () => {
  const root = createProject({ 'main.js': 'log();' });
  const script = `const buildStart = function () {
      for (let n = 0; n < 500; n++) this.emitFile({ type: 'asset', fileName: 'a/' + n, source: 'text' });
    };
    require(${CORE}).rollup({ input: 'source/main.js', plugins: [{ buildStart }] }).then((build) => build.write({ dir: 'out' }));`;
  const { status } = spawnSync('sh', ['-c', 'ulimit -n 64 && exec "$0" -e "$1"', process.execPath, script], {
    cwd: root,
  });
  expect([status, readdirSync(join(root, 'out/a')).length]).toEqual([0, 500]);
});

test('a file keeps its permissions, and a link to it stays a link', async () => {
  const { root, build } = await buildProject({ 'main.js': `log('new');` });
  writeFiles(root, { 'command.js': 'earlier' });
  chmodSync(join(root, 'command.js'), 0o700);
  symlinkSync(join(root, 'command.js'), join(root, 'link.js'));
  await build.write({ file: join(root, 'link.js') });
  expect(readFileSync(join(root, 'command.js'), 'utf8')).toBe(`log('new');\n`);
  expect(statSync(join(root, 'command.js')).mode & 0o777).toBe(0o700);
  expect(lstatSync(join(root, 'link.js')).isSymbolicLink()).toBe(true);
});

test('a pipe is written to, not replaced', async () => {
  const { root, build } = await buildProject({ 'main.js': `log('new');` });
  const file = join(root, 'pipe');
  spawnSync('mkfifo', [file]);
  const [text] = await Promise.all([fs.readFile(file, 'utf8'), build.write({ file })]);
  expect([text, statSync(file).isFIFO()]).toEqual([`log('new');\n`, true]);
});

test('a failing plugin writes nothing, and what plugins change in the bundle is written', async () => {
  const { root, build } = await buildProject(FILES);
  const dir = join(root, 'out');
  const fail = { generateBundle: () => Promise.reject(new Error('no')) };
  await expect(build.write({ dir, plugins: [fail] })).rejects.toMatchObject({ code: 'PLUGIN_ERROR' });
  expect(existsSync(dir)).toBe(false);
  function generateBundle(_, bundle) {
    bundle['main.js'].code = 'code';
    bundle['main.js.map'].source = 'map';
    delete bundle['lazy.js'];
    delete bundle['lazy.js.map'];
  }
  await build.write({ dir, sourcemap: true, ...PLAIN_NAMES, plugins: [{ generateBundle }] });
  expect(readFolder(dir)).toEqual({ 'main.js': 'code', 'main.js.map': 'map' });
});

test('a large file that is cut short by a size limit is not left behind', () => {
  const names = Array.from({ length: 100 }, (_, index) => `m${index}.js`);
  const modules = Object.fromEntries(names.map((name) => [name, `log('${'é'.repeat(200)}');`]));
  const root = createProject({ ...modules, 'main.js': names.map((name) => `import './${name}';`).join('') });
  writeFiles(join(root, 'out'), EARLIER);
  const script = `require(${CORE}).rollup({ input: 'source/main.js' }).then((build) => build.write({ dir: 'out' }))
    .catch((error) => console.log(error.code, error.cause.code));`;
  const command = ['-c', 'ulimit -f 8 && exec "$0" -e "$1"', process.execPath, script];
  expect(spawnSync('sh', command, { cwd: root, encoding: 'utf8' }).stdout).toBe('WRITE_FAILED EFBIG\n');
  expect(readFolder(join(root, 'out'))).toEqual(EARLIER);
});

const MANY_NAMES = Array.from({ length: 40 }, (_, index) => `${index}.txt`);

function emitMany(folder, source = 'text') {
  return {
    generateBundle() {
      for (const name of MANY_NAMES) this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });
    },
  };
}

const manyFiles = (source) => Object.fromEntries(MANY_NAMES.map((name) => [name, source]));

test('many files arrive in a new folder, with nothing left beside it', async () => {
  const { root, build } = await buildProject({ 'main.js': 'log();' });
  await build.write({ dir: join(root, 'deep/out/'), plugins: [emitMany('a')] });
  expect(readdirSync(join(root, 'deep'))).toEqual(['out']);
  expect(readdirSync(join(root, 'deep/out')).toSorted()).toEqual(['a', 'main.js']);
  expect(readFolder(join(root, 'deep/out/a'))).toEqual(manyFiles('text'));
});

test('outputs that are written into one new folder at once keep all their files', async () => {
  const { root, build } = await buildProject({ 'main.js': 'log();' });
  const dir = join(root, 'out');
  const names = ['a', 'b', 'c'];
  await Promise.all(
    names.map((name) => build.write({ dir, entryFileNames: `${name}.js`, plugins: [emitMany(name, name)] })),
  );
  expect(readdirSync(root).toSorted()).toEqual(['out', 'source']);
  expect(readdirSync(dir).toSorted()).toEqual(names.flatMap((name) => [name, `${name}.js`]));
  for (const name of names) expect(readFolder(join(dir, name))).toEqual(manyFiles(name));
});

test('a new folder of many files is not made if one of them cannot be written', async () => {
  const { root, build } = await buildProject({ 'main.js': 'log();' });
  const output = { dir: join(root, 'out'), entryFileNames: `${'n'.repeat(300)}.js`, plugins: [emitMany('a')] };
  await expect(build.write(output)).rejects.toThrow(/Cannot write ".*out\/n+\.js": ENAMETOOLONG/);
  expect(readdirSync(root)).toEqual(['source']);
});
