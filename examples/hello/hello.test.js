import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import root from '../../package.json' with { type: 'json' };

test('the example builds with no config, runs, and loses what it does not use', () => {
  const printed = execSync(root.scripts.example, {
    cwd: join(import.meta.dirname, '../..'),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(printed).toMatch(/Hello, world!\n$/);
  expect(readFileSync(join(import.meta.dirname, 'dist/main.js'), 'utf8')).not.toMatch(/Goodbye|green/);
});
