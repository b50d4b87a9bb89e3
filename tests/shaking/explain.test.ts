import { inspectBuild } from '@roll/core';
import { explain } from '@roll/treeshake';
import { expect, test } from 'vitest';
import { buildInMemory } from '../support/in-memory.js';

const FILES = {
  'main.js': `import './setup.js';\nexport { area } from './shapes.js';`,
  'shapes.js': `const PI = Math.PI;\nexport function area(r) {\n  return PI * r * r;\n}\nexport const unused = 1;`,
  'setup.js': `const defaults = {};\nfunction install(value) {\n  window.defaults = value;\n}\ninstall(defaults);`,
};

async function ask(question: Parameters<typeof explain>[2]) {
  const { graph, liveness } = inspectBuild((await buildInMemory(FILES)).build);
  return explain(graph, liveness, question);
}

test('a chain leads from an export to a binding', async () => {
  const [{ isKept, steps }] = await ask({ name: 'PI' });
  expect(isKept).toBe(true);
  expect(steps.map(({ kind, module, line, code }) => [kind, module, line, code])).toEqual([
    ['export', 'shapes.js', 2, 'export function area(r) {'],
    ['use', 'shapes.js', 3, 'return PI * r * r;'],
  ]);
});

test('a chain from an effect names the operation, and what to do', async () => {
  const [{ steps }] = await ask({ name: 'defaults' });
  expect(steps.map(({ kind, line }) => [kind, line])).toEqual([
    ['effect', 5],
    ['call', 3],
    ['use', 5],
  ]);
  expect(steps[0].reason).toContain('global');
  expect(steps[0].advice).toContain('typeof');
});

test('removed code has no chain, and a module has that of a statement in it', async () => {
  expect(await ask({ name: 'unused' })).toMatchObject([{ isKept: false, steps: [] }]);
  expect((await ask({ module: 'setup.js' }))[0].steps[0]).toMatchObject({ kind: 'effect', line: 5 });
});
