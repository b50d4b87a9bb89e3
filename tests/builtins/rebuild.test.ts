import { join } from 'node:path';
import { watch } from '@roll/core';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, project } from './project.js';

test('a watcher follows changes of format, exports and configuration', async () => {
  const app = project({
    'main.ts': `import * as a from '@/a'; import b from './b.cjs'; console.log(a.value, b.value);`,
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./one/*"] } } }',
    'one/a.js': `export const value = 1;`,
    'two/a.js': `export const value = 5;`,
    'b.cjs': `module.exports = require('./c.js');`,
    'c.js': `exports.value = 2;`,
  });
  const watcher = watch({
    input: join(app.root, 'main.ts'),
    output: { file: join(app.root, 'out.mjs') },
    builtins: true,
    onLog() {},
  });
  onTestFinished(() => watcher.close());
  const printed = () => expect.poll(() => app.spawn('out.mjs').stdout, { timeout: 30_000, interval: 200 });

  await printed().toBe('1 2\n');
  app.write({ 'one/a.js': `exports.value = 3;` });
  await printed().toBe('3 2\n');
  app.write({ 'c.js': `export const value = 4;` });
  await printed().toBe('3 4\n');
  app.write({ 'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./two/*"] } } }' });
  await printed().toBe('5 4\n');
});

test('plain ES modules load no native library, and cached TypeScript loads no compiler', () => {
  const app = project({
    'main.js': `import { a } from './a.js'; console.log(a);`,
    'a.js': `export const a = 1;`,
    'typed.ts': `export const a: number = 1;`,
    'node_modules/.keep': '',
    'spy.cjs': `const { dlopen } = process; process.dlopen = (...all) => (console.log(all[1]), dlopen(...all));`,
  });
  const loadedBy = (entry: string) => app.node('-r', './spy.cjs', COMMAND, entry, '-o', 'out.js');
  expect(loadedBy('main.js')).toBe('');
  expect(loadedBy('typed.ts')).toContain('transform');
  expect(loadedBy('typed.ts')).not.toContain('transform');
});
