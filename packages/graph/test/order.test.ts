import { execFileSync } from 'node:child_process';
import { createLoader } from '@roll/graph';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportsOf, hostOf, load } from './load.js';

const idsOf = (graph) => graph.order.map((ref) => (ref < 0 ? graph.externals[~ref] : graph.modules[ref]).id);

test('sorts depth first, with what import() adds at the end', async () => {
  const graph = await load({
    main: `import('lazy'); import 'a'; import 'ext'; import 'c'; import 'a';`,
    a: `import 'b';`,
    b: `import 'a'; import 'slow';`,
    c: ``,
    slow: `await 0;`,
    lazy: `import 'c';`,
  });
  expect(idsOf(graph)).toEqual(['slow', 'b', 'a', 'ext', 'c', 'main', 'lazy']);
  expect(graph.cycles).toEqual([[2, 1, 2]]);
  expect(graph.modules.map(({ cycle }) => cycle)).toEqual([-1, 0, 0, -1, -1, -1]);
  expect(graph.modules.map(({ isAsync }) => isAsync)).toEqual([true, true, true, false, true, false]);
  expect(graph.modules[4].dependencies).toEqual([2, ~0, 3]);
});

/** Modules with random imports, stars and own exports, cycles included. */
const programs = fc
  .array(
    fc.record({
      imports: fc.array(fc.nat(5), { maxLength: 2 }),
      stars: fc.array(fc.nat(5), { maxLength: 2 }),
      own: fc.subarray([...'abcdefg'], { maxLength: 3 }),
    }),
    { minLength: 6, maxLength: 6 },
  )
  .map((modules) =>
    Object.fromEntries(
      modules.map(({ imports, stars, own }, index) => [
        `m${index}`,
        [
          ...imports.map((other) => `import 'm${other}';`),
          ...stars.map((other) => `export * from 'm${other}';`),
          ...own.map((name) => `export const ${name} = 'm${index}.${name}';`),
          `order.push('m${index}');`,
        ].join('\n'),
      ]),
    ),
  );

const RUN_IN_NODE = `
  import { readFileSync } from 'node:fs';
  import { SourceTextModule } from 'node:vm';
  const results = [];
  for (const files of JSON.parse(readFileSync(0, 'utf8'))) {
    globalThis.order = [];
    const modules = Object.fromEntries(Object.entries(files).map(([id, code]) => [id, new SourceTextModule(code)]));
    await modules.m0.link((id) => modules[id]);
    await modules.m0.evaluate();
    results.push({ order, exports: { ...modules.m0.namespace } });
  }
  console.log(JSON.stringify(results));`;

test('order and exports are those of Node', async () => {
  // V8 lets a name through that is ambiguous in a nested star. The specification does not, so those are left out.
  const samples = fc.sample(programs, { seed: 1, numRuns: 300 });
  const flags = ['--experimental-vm-modules', '--no-warnings', '--input-type=module', '-e', RUN_IN_NODE];
  const expected = JSON.parse(
    execFileSync(process.execPath, flags, { input: JSON.stringify(samples), encoding: 'utf8' }),
  );
  for (const [index, files] of samples.entries()) {
    const graph = await load(files, { entries: ['m0'] });
    for (const { details } of graph.problems) delete expected[index].exports[details!.binding as string];
    expect({ order: idsOf(graph), exports: exportsOf(graph, 'm0') }, JSON.stringify(files)).toEqual(expected[index]);
  }
});

test('the graph does not depend on the order in which the host answers', async () => {
  const property = fc.asyncProperty(programs, fc.scheduler(), async (files, scheduler) => {
    const delay = () => scheduler.schedule(Promise.resolve());
    const shuffled = await scheduler.waitFor(load(files, { entries: ['m0', 'm1'], delay }));
    expect(JSON.stringify(shuffled)).toBe(JSON.stringify(await load(files, { entries: ['m0', 'm1'] })));
  });
  await fc.assert(property, { seed: 2, numRuns: 20 });
});

test('an entry waits for other modules only if it is not a plain entry too', async () => {
  const loader = createLoader(hostOf({ main: '', both: '', late: '' }));
  for (const id of ['main', 'both']) loader.addEntry({ target: { id } });
  for (const id of ['both', 'late']) loader.addEntry({ target: { id }, loadedAfter: [{ id: 'main' }] });
  expect((await loader.finish()).entries.map(({ loadedAfter }) => loadedAfter)).toEqual([[], [], [], [0]]);
});

const LENGTH = 20_000;

test.each([
  ['imports', (next: string) => `import '${next}';`, 0],
  ['re-exports', (next: string) => `export { end } from '${next}';`, 1],
  [
    'stars',
    (next: string) => `export * from '${next}'; import { end } from '${next}'; export const ${next} = end;`,
    LENGTH + 1,
  ],
  ['defaults', (next: string) => `import x from '${next}'; export default x;`, 1],
  ['cycles', (next: string) => `import '${next}'; import 'm0';`, 0],
])('a chain of 20,000 %s', async (_, link, exportCount) => {
  const files = Object.fromEntries(Array.from({ length: LENGTH }, (_, index) => [`m${index}`, link(`m${index + 1}`)]));
  const graph = await load(
    { ...files, [`m${LENGTH}`]: `export const end = 1; export default end;` },
    { entries: ['m0'] },
  );
  expect(graph.problems).toEqual([]);
  expect(graph.exportsOf(LENGTH).names.size).toBe(exportCount);
  expect(graph.cycles.flat().length).toBeLessThan(LENGTH * 20);
});

test('a preloaded module pulls nothing in, and fails the graph only once it is imported', async () => {
  const host = hostOf({ main: ``, spare: `import 'unseen';`, unseen: ``, broken: `` });
  const loaded: string[] = [];
  const loader = createLoader({
    ...host,
    load(target) {
      loaded.push(target.id);
      if (target.id === 'broken') throw new Error('Broken');
      return host.load(target);
    },
  });
  loader.addEntry({ target: { id: 'main' } });
  await loader.preload({ id: 'spare' }, 'resolved');
  await expect(loader.preload({ id: 'broken' })).rejects.toThrow('Broken');
  expect(idsOf(await loader.finish())).toEqual(['main']);
  expect(loaded).not.toContain('unseen');

  loader.addEntry({ target: { id: 'spare' } });
  expect(idsOf(await loader.finish())).toEqual(['main', 'unseen', 'spare']);
  loader.addEntry({ target: { id: 'broken' } });
  await expect(loader.finish()).rejects.toThrow('Broken');
});
