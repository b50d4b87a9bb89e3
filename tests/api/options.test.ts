import { analyse, parse } from '../../packages/analyse/dist/index.js';
import { inspectBuild, rollup } from '@roll/core';
import { expect, test } from 'vitest';
import { buildInMemory } from '../support/in-memory.js';

const FILES = { 'main.js': `import './effect.js'; export const self = this;`, 'effect.js': `globalThis.ran = true;` };

test.each([
  [{ treeshake: 'smalest' }, 'did you mean "smallest"?'],
  [{ treeshake: { moduleSideEffects: 'some' } }, '"treeshake.moduleSideEffects"'],
  [{ input: [1] }, '"input"'],
  [{ external: 3 }, '"external"'],
  [{ jsx: { factory: 'alert(1)' } }, '"jsx.factory"'],
  [{ stages: { analyse: true } }, '"stages.analyse"'],
  [{ threads: -1 }, '"threads"'],
  [{ plugins: ['json'] }, '"plugins"'],
  [{ entry: 'main.js', dest: 'out.js' }, '"entry" is now "input", and "dest" is now "output.file"'],
])('refuses %j', async (options, message) => {
  await expect(buildInMemory(FILES, options as object)).rejects.toMatchObject({
    code: 'INVALID_OPTION',
    message: expect.stringContaining(message),
  });
});

test('needs options, and an entry', async () => {
  await expect(rollup(undefined as never)).rejects.toThrow('options object');
  await expect(rollup({})).rejects.toThrow('options.input');
});

test('an unknown option is reported with the nearest name', async () => {
  const { logs } = await buildInMemory({ 'main.js': '' }, { externals: [], treeshake: { anotations: true } } as object);
  expect(logs.map(({ message }) => message)).toEqual([
    'Unknown input options: externals (did you mean "external"?).',
    'Unknown "treeshake" options: anotations (did you mean "annotations"?).',
  ]);
});

test('context and moduleContext give the top-level this', async () => {
  expect((await buildInMemory(FILES)).logs).toMatchObject([
    { code: 'THIS_IS_UNDEFINED', loc: { line: 1, column: 42 } },
  ]);
  expect((await (await buildInMemory(FILES, { context: 'Math' })).run()).self).toBe(Math);
  expect((await (await buildInMemory(FILES, { context: 'Math', moduleContext: () => 'JSON' })).run()).self).toBe(JSON);
});

test.each([
  [true, true],
  ['smallest', false],
  [{ preset: 'smallest', moduleSideEffects: ['effect.js'] }, true],
  [{ moduleSideEffects: (id: string) => id !== 'effect.js' }, false],
] as const)('treeshake %j', async (treeshake, isKept) => {
  const [{ code }] = await (await buildInMemory(FILES, { treeshake } as object)).generate();
  expect(code.includes('globalThis.ran')).toBe(isKept);
});

test('experimentalLogSideEffects points at the first effect', async () => {
  const { logs } = await buildInMemory(
    { 'main.js': `const a = 1;\nconsole.log(a);` },
    { experimentalLogSideEffects: true },
  );
  expect(logs).toMatchObject([{ code: 'FIRST_SIDE_EFFECT', loc: { line: 2 } }]);
});

test('a stage and the parser can be swapped, and the result inspected', async () => {
  const calls: string[] = [];
  const { build } = await buildInMemory(FILES, {
    parser: (code, options) => (calls.push('parse'), parse(code, options)),
    stages: { analyse: (code, options) => (calls.push('analyse'), analyse(code, options)) },
  });
  expect(calls).toEqual(['analyse', 'parse', 'analyse', 'parse']);
  const { graph, liveness } = inspectBuild(build);
  expect(graph.modules.map(({ id, index }) => [id, liveness.modules[index].isIncluded])).toEqual([
    ['effect.js', true],
    ['main.js', true],
  ]);
});

test("another parser's error names the file and the place", async () => {
  const parser = () => {
    throw Object.assign(new SyntaxError('Refused'), { pos: 7 });
  };
  await expect(buildInMemory(FILES, { parser })).rejects.toMatchObject({
    code: 'PARSE_ERROR',
    message: 'main.js (1:7): Refused',
  });
});

test('perf times each stage and each hook', async () => {
  expect((await buildInMemory(FILES)).build.getTimings).toBeUndefined();
  const { build } = await buildInMemory(FILES, { perf: true });
  expect(Object.keys(build.getTimings!())).toEqual(
    expect.arrayContaining(['# BUILD', '- analyse', '## shake', '- plugin 0 (in-memory) - load']),
  );
});
