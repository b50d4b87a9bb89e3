import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';

const PROGRAM = {
  'main.js': `import { area } from './src/shapes.js';\nimport 'tracker';\nexport const room = area(2);\n`,
  'src/shapes.js': `const square = (x) => x * x;\nexport const area = (r) => Math.PI * square(r);\nexport const volume = () => 0;\n`,
  'node_modules/tracker/index.js': `export {};\nglobalThis.track('loaded');\n`,
};

test('follows a name from the export that needs it', () => {
  const space = createWorkspace(PROGRAM);
  const { stdout, status } = space.roll('why', 'square', 'main.js');
  expect(stdout).toMatch(
    /^square \(src\/shapes\.js\) is kept:\n.*main\.js:3 .*shapes\.js:2 .*Math\.PI \* square\(r\)/s,
  );
  expect(status).toBe(0);
});

test('says when code is removed, and takes the usual config without writing', () => {
  const space = createWorkspace({
    ...PROGRAM,
    'roll.config.mjs': `export default { input: 'main.js', output: { dir: 'out' } };`,
  });
  expect(space.roll('why', 'volume').stdout).toMatch(/^volume \(src\/shapes\.js\) is removed/);
  expect(space.has('out')).toBe(false);
});

test.each(['node_modules/tracker/index.js', 'tracker/index.js', 'tracker'])(
  'names the effect that keeps %s',
  (subject) => {
    const [{ isKept, steps }] = JSON.parse(createWorkspace(PROGRAM).roll('why', subject, 'main.js', '--json').stdout);
    expect(isKept).toBe(true);
    expect(steps).toContainEqual(
      expect.objectContaining({
        kind: 'effect',
        line: 2,
        code: `globalThis.track('loaded');`,
        advice: expect.any(String),
      }),
    );
  },
);

test('suggests a near name', () => {
  const { status, stderr } = createWorkspace(PROGRAM).roll('why', 'volune', 'main.js');
  expect(stderr).toContain('Did you mean "volume"?');
  expect(status).toBe(1);
});
