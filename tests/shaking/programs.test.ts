import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { rollup } from '@roll/core';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';

const FIXTURES = fileURLToPath(new URL('fixtures/', import.meta.url));

test.each(readdirSync(FIXTURES).filter((name) => name !== 'package.json'))('%s', async (name) => {
  const input = `${FIXTURES}${name}/main.js`;
  const space = createWorkspace({ 'package.json': '{ "type": "module" }' });
  await (await rollup({ input, logLevel: 'silent' })).write({ dir: space.path('out') });
  const run = (file: string) => space.run(process.execPath, [file]);
  const { stdout, status } = run(input);
  expect(stdout).not.toBe('');
  expect(run('out/main.js')).toMatchObject({ stdout, status });
});
