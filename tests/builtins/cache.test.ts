import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMAND, project } from './project.js';

const FILES = {
  'main.ts': `import { a } from './a.js'; import b from './b.cjs'; console.log(a as number, b, MODE);`,
  'a.js': `export const a = 1, unused = 2;`,
  'b.cjs': `module.exports = require('./c.json');`,
  'c.json': `"c"`,
};

function cachedProject(files: Record<string, string> = FILES) {
  const app = project(files);
  const cacheDirectory = join(app.root, '.cache');
  const [entry] = Object.keys(files);
  const build = (options = {}, MODE = '0') => app.bundle(entry, { define: { MODE } }, { cacheDirectory, ...options });
  const pack = () => join(cacheDirectory, readdirSync(cacheDirectory)[0]);
  return { ...app, cacheDirectory, build, pack };
}

test('a warm build gives the same bytes and maps, and writes nothing', async () => {
  const app = cachedProject();
  const output = { sourcemap: true };
  const cold = await app.build({ output, cacheDirectory: false });
  await app.build();
  utimesSync(app.pack(), 1, 1);
  const warm = await app.build({ output });
  expect([warm.code, warm.chunk.map!.toString()]).toEqual([cold.code, cold.chunk.map!.toString()]);
  expect(statSync(app.pack()).mtimeMs).toBe(1000);
});

test('an edit is seen though size and time stay, and is appended', async () => {
  const app = cachedProject();
  utimesSync(join(app.root, 'a.js'), 1, 1);
  await app.build();
  const before = readFileSync(app.pack());
  app.write({ 'a.js': FILES['a.js'].replace('1', '7') });
  utimesSync(join(app.root, 'a.js'), 1, 1);
  expect((await app.build()).run()).toBe('7 c 0\n');
  const after = readFileSync(app.pack());
  expect(after.subarray(0, before.length).equals(before)).toBe(true);
  expect(after.length - before.length).toBeLessThan(before.length / 2);
});

test('changed options and tsconfig are seen', async () => {
  const app = cachedProject({ 'main.ts': `class A { a?: 1 } console.log(Object.keys(new A()).length, MODE);` });
  expect((await app.build()).run()).toBe('1 0\n');
  app.write({ 'tsconfig.json': '{ "compilerOptions": { "useDefineForClassFields": false } }' });
  expect((await app.build({}, '5')).run()).toBe('0 5\n');
});

test('a plugin runs in every build, but for what it memoizes', async () => {
  const app = cachedProject({ 'main.js': `console.log('a');` });
  const calls = { hook: 0, work: 0 };
  const plugin = {
    name: 'counting',
    transform(this: { memoize(key: string[], compute: () => string): string }, code: string) {
      calls.hook++;
      return this.memoize([code], () => (calls.work++, code.replace(`'a'`, `'b'`)));
    },
  };
  await app.build({ plugins: [plugin] });
  expect((await app.build({ plugins: [plugin] })).run()).toBe('b\n');
  expect(calls).toEqual({ hook: 2, work: 1 });
});

test('texts that differ only in a lone surrogate are kept apart', async () => {
  const app = cachedProject({ 'main.js': '' });
  const loading = (text: string) => ({
    plugins: [{ name: 'load', load: () => `export default '${text}' === '\\ud800' ? 'one' : 'other';` }],
  });
  await app.build(loading('\ud800'));
  expect((await app.build(loading('\ud801'))).code).toBe(
    (await app.build({ ...loading('\ud801'), cacheDirectory: false })).code,
  );
});

test('any damage costs no correctness, and is mended', async () => {
  const app = cachedProject();
  const { code } = await app.build();
  const whole = readFileSync(app.pack());
  const place = fc.nat(whole.length - 1);
  const damage = fc.oneof(
    place.map((end) => whole.subarray(0, end)),
    place.map((start) => whole.subarray(start)),
    fc
      .tuple(place, fc.integer({ min: 1, max: 255 }))
      .map(([at, bits]) => whole.map((byte, index) => (index === at ? byte ^ bits : byte))),
    fc.uint8Array().map((junk) => Buffer.concat([whole, junk])),
  );
  const property = fc.asyncProperty(damage, async (bytes) => {
    writeFileSync(app.pack(), bytes);
    expect((await app.build()).code).toBe(code);
    const mended = readFileSync(app.pack());
    await app.build();
    expect(readFileSync(app.pack()).equals(mended)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a cache that cannot be written does not fail the build', async () => {
  const app = cachedProject();
  expect((await app.build({ cacheDirectory: join(app.root, 'a.js', 'cache') })).run()).toBe('1 c 0\n');
});

test('builds that share a cache at the same time are all right', async () => {
  const app = project({ ...FILES, 'package.json': '{}', 'node_modules/.keep': '' });
  const build = async (mode: number) => {
    const flags = ['main.ts', '-o', `out${mode}.mjs`, '--define', `MODE=${mode}`, '--silent'];
    await once(spawn(process.execPath, [COMMAND, ...flags], { cwd: app.root, stdio: 'ignore' }), 'exit');
    expect(app.node(`out${mode}.mjs`)).toBe(`1 c ${mode}\n`);
  };
  await Promise.all([1, 2, 3].map(build));
  await Promise.all([3, 4, 5].map(build));
  expect(readdirSync(join(app.root, 'node_modules/.cache/roll'))).toHaveLength(1);
});

test('a pack stays bounded over many edits, and the folder over many projects', async () => {
  const app = cachedProject({ 'main.ts': '' });
  app.write({ '.cache/notes.txt': 'mine' });
  for (let index = 0; index < 300; index++)
    app.write({ [`.cache/${'0'.repeat(16)}-${String(index).padStart(16, '0')}.pack`]: '' });
  for (let edit = 0; edit < 40; edit++) {
    app.write({ 'main.ts': `export default '${String(edit % 10).repeat(200_000 + edit)}';` });
    await app.build();
  }
  const names = readdirSync(app.cacheDirectory);
  expect(names).toContain('notes.txt');
  expect(names).toHaveLength(201);
  expect(names.reduce((size, name) => size + statSync(join(app.cacheDirectory, name)).size, 0)).toBeLessThan(4e6);
});

test('the number of threads changes no byte, and their summaries can be cached', async () => {
  const names = Array.from({ length: 400 }, (_, index) => `m${index}`);
  const functions = (name: string) =>
    Array.from(
      { length: 100 },
      (_, index) =>
        `export function f${index}(value) { return value > ${index} ? [value, '${name}é'] : { other: f${index >> 1} }; } // ${'-'.repeat(30)}\n`,
    );
  const app = cachedProject({
    'main.mjs': names.map((name, index) => `export { f${index % 100} as ${name} } from './${name}.mjs';`).join('\n'),
    ...Object.fromEntries(names.map((name) => [`${name}.mjs`, functions(name).join('')])),
  });
  const { code } = await app.build({ threads: false, cacheDirectory: false });
  expect((await app.build({ threads: 3 })).code).toBe(code);
  expect((await app.build({ threads: 1 })).code).toBe(code);
});
