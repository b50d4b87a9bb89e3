import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: join(import.meta.dirname, 'fixtures'),
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

test('unused-exports finds what only dead code uses, too', () => {
  expect(node('../unused-exports.js', 'app/main.js')).toEqual({
    status: 1,
    stdout: 'app/maths.js:2 double\napp/shapes.js:4 perimeter\napp/trace.dev.js:1 trace\n',
    stderr: '',
  });
  expect(node('../unused-exports.js', 'app/shapes.js')).toEqual({ status: 0, stdout: '', stderr: '' });
});

test.each([
  ['pure', 0, 'No side effects\n'],
  ['impure', 1, 'impure/register.js:2 may have a side effect\n'],
])('check-side-effects on the %s package', (name, status, stdout) => {
  expect(node('../check-side-effects.js', `${name}/index.js`)).toEqual({ status, stdout, stderr: '' });
});

test('swap-stage builds a program whose development code is dead', () => {
  const { stdout: bundle, stderr } = node('../swap-stage.js', 'app/main.js');
  expect(stderr).toBe('');
  expect(node('--input-type=module', '-e', bundle).stdout).toBe('4\n');
});

test('swap-stage refuses one that keeps it', () => {
  const { status, stderr } = node('../swap-stage.js', 'app/leaky.js');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^DEV_CODE_KEPT[^]*trace\('start'\)/);
});
