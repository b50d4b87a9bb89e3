import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND, project } from './project.js';

test('a module of 50 MB builds', async () => {
  const rows = Array.from(
    { length: 50_000 },
    (_, index) => `export const row${index} = [${index}, '${'x'.repeat(1024)}'];\n`,
  );
  const app = project({
    'main.mjs': `import { row49999 } from './data.mjs'; console.log(row49999[0]);`,
    'data.mjs': rows.join(''),
  });
  const { code, run } = await app.bundle('main.mjs');
  expect(run()).toBe('49999\n');
  expect(code.length).toBeLessThan(2000);
});

test('a larger module than the limit is refused by name', async () => {
  const app = project({ 'main.mjs': ' '.repeat(64 * 2 ** 20 + 1) });
  await expect(app.bundle('main.mjs')).rejects.toThrow(/main\.mjs.*64 MB/s);
});

test.each(['main.mjs', 'main.cjs', 'main.ts'])('an expression of 20,000 operands builds in %s', async (name) => {
  const app = project({
    [name]: `const a = process.argv.length; console.log(${Array(20_000).fill('a').join(' + ')});`,
  });
  expect((await app.bundle(name)).run()).toBe('40000\n');
});

const nested = (depth: number) => `export default ${'['.repeat(depth)}${']'.repeat(depth)};`;

test.each(['main.mjs', 'main.ts'])('10,000 levels of nesting build in %s', async (name) => {
  const { code } = await project({ [name]: nested(10_000) }).bundle(name);
  expect(code).toContain('['.repeat(10_000));
});

test.each(['main.mjs', 'main.ts'])('nesting past the limit is refused by name in %s', (name) => {
  const { status, stderr } = project({ [name]: nested(1_000_000) }).spawn(COMMAND, name, '--no-cache');
  expect(stderr).toContain(name);
  expect(stderr).toContain('10,000');
  expect(status).toBe(1);
});

test.skipIf(process.platform === 'win32')('a low limit on open files does not fail a build', () => {
  const names = Array.from({ length: 300 }, (_, index) => `m${index}`);
  const app = project({
    'package.json': '{ "type": "module" }',
    'main.ts': `Promise.all([${names.map((name) => `import('./${name}')`)}]).then((all) => console.log(all.length));`,
    ...Object.fromEntries(names.map((name) => [`${name}.ts`, `export const ${name}: number = 1;`])),
  });
  const script = 'ulimit -n 32 && exec "$@"';
  const command = [process.execPath, COMMAND, 'main.ts', '-d', 'dist', '-m'];
  const { status, stderr } = spawnSync('sh', ['-c', script, 'sh', ...command], { cwd: app.root, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  expect(app.node('dist/main.js')).toBe('300\n');
});
