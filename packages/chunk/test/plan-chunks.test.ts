import { analyse } from '@roll/analyse';
import { createLoader } from '@roll/graph';
import { treeshake } from '@roll/treeshake';
import { expect, test } from 'vitest';
import { type ChunkOptions, planChunks } from '../src/index.js';

async function plan(
  files: Record<string, string>,
  entries: string[],
  options: (indexOf: (id: string) => number) => ChunkOptions = () => ({}),
) {
  const loader = createLoader({
    resolve: ({ specifier }) => ({ id: specifier }),
    load: ({ id }) => ({ code: files[id], summary: analyse(files[id]) }),
  });
  for (const id of entries) loader.addEntry({ target: { id } });
  const graph = await loader.finish();
  const { chunks, deferral, problems } = planChunks(
    graph,
    treeshake(graph, {}),
    options((id) => graph.modules.findIndex((module) => module.id === id)),
  );
  const idOf = (module: number) => graph.modules[module].id;
  return {
    chunks: chunks.map(({ modules }) => modules.map(idOf).join(' ')).sort(),
    deferred: [...deferral.modules.keys()].map(idOf),
    codes: problems.map(({ code }) => code),
  };
}

const loud = (...imports: string[]) => `${imports.map((id) => `import '${id}';`).join('')} console.log();`;
const range = (count: number) => [...Array(count).keys()];

test('a lazy root relies only on what every way to it has loaded', async () => {
  const files = {
    a: `${loud('both', 'one')} import('page');`,
    b: `${loud('both')} import('page');`,
    page: loud('both', 'one'),
    both: loud(),
    one: loud(),
  };
  expect((await plan(files, ['a', 'b'])).chunks).toEqual(['a', 'b', 'both', 'one', 'page']);
  expect((await plan(files, ['a'])).chunks).toEqual(['both one a', 'page']);
});

test('a chunk is cut only where a shared module has to run in between', async () => {
  const files = {
    a: loud('x', 'y', 'shared', 'z'),
    b: loud('shared'),
    x: loud(),
    y: loud(),
    z: loud(),
    shared: loud(),
  };
  expect(await plan(files, ['a', 'b'])).toMatchObject({ chunks: ['b', 'shared', 'x y', 'z a'], deferred: [] });
});

test('of a manual chunk, only the modules that would run too early are deferred', async () => {
  const files = { main: loud('first', 'setup', 'second'), first: loud(), setup: loud(), second: loud() };
  const result = await plan(files, ['main'], (indexOf) => ({
    manualChunks: [{ name: 'vendor', modules: [indexOf('first'), indexOf('second')], takesDependencies: true }],
  }));
  expect(result).toEqual({ chunks: ['second first', 'setup main'], deferred: ['second'], codes: [] });
});

test('manual chunks that import one another are reported', async () => {
  const files = { main: loud('a'), a: loud('b'), b: loud('c'), c: loud() };
  const { codes } = await plan(files, ['main'], (indexOf) => ({
    manualChunks: [{ name: 'ends', modules: [indexOf('a'), indexOf('c')], takesDependencies: false }],
  }));
  expect(codes).toEqual(['CIRCULAR_CHUNK']);
});

test('a module whose names eval pins is deferred only if they clash', async () => {
  const files = { main: loud('a', 'b', 'c'), a: 'let x; eval("x");', b: 'let y; eval("y");', c: 'let x; eval("x");' };
  expect((await plan(files, ['main'])).deferred).toEqual(['c']);
});

test('a chain of 20,000 imports is planned', async () => {
  const files = Object.fromEntries(range(20_000).map((n) => [`m${n}`, n === 19_999 ? loud() : loud(`m${n + 1}`)]));
  expect((await plan(files, ['m0', 'm10000'])).chunks).toHaveLength(2);
});

test('3,000 routes that share a pool need no deferral', async () => {
  const files: Record<string, string> = {
    main: range(3000)
      .map((n) => `import('route${n}');`)
      .join(''),
  };
  for (const n of range(3000)) {
    Object.assign(files, {
      [`route${n}`]: loud(`own${n}`, `pool${n % 1500}`, `pool${(n * 7 + 1) % 1500}`),
      [`own${n}`]: loud(),
      [`pool${n % 1500}`]: loud(),
    });
  }
  const { chunks, deferred } = await plan(files, ['main']);
  expect([chunks.length, deferred]).toEqual([1 + 3000 * 2 + 1500, []]);
});
