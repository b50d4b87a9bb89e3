import { inspectBuild, type Plugin, type RollupBuild } from '@roll/core';
import { expect, test } from 'vitest';
import { BuildMemory } from '../../packages/core/dist/build/memory.js';
import { startBuild } from '../../packages/core/dist/build/start-build.js';
import { createWorkspace } from '../support/command.js';
import { buildInMemory } from '../support/in-memory.js';

const FILES = { 'main.js': `export { value } from './lib.js';`, 'lib.js': `export const value = 1;` };

function spy(more: Partial<Plugin> = {}) {
  const transformed: string[] = [];
  const plugin: Plugin = {
    name: 'spy',
    transform(code, id) {
      transformed.push(id);
      this.emitFile({ type: 'asset', fileName: `${id}.txt`, source: code });
      return { code: code.replace('= 1', '= 10'), map: null, meta: { spy: id } };
    },
    ...more,
  };
  return { transformed, plugins: [plugin] };
}

const summariesOf = (build: RollupBuild) => inspectBuild(build).graph.modules.map(({ summary }) => summary);

test('only changed modules are transformed and analysed again', async () => {
  const first = await buildInMemory(FILES, spy());
  const { transformed, plugins } = spy();
  const second = await buildInMemory(
    { ...FILES, 'main.js': `export * from './lib.js';` },
    { plugins, cache: first.build.cache },
  );
  expect(transformed).toEqual(['main.js']);
  expect(summariesOf(second.build)[0]).toBe(summariesOf(first.build)[0]);
  expect((await second.generate()).map(({ fileName }) => fileName).sort()).toEqual([
    'lib.js.txt',
    'main.js',
    'main.js.txt',
  ]);
});

test('a cache survives JSON, and shouldTransformCachedModule can refuse a module', async () => {
  const cache = JSON.parse(JSON.stringify((await buildInMemory(FILES, spy())).build.cache));
  const { transformed, plugins } = spy({
    shouldTransformCachedModule: ({ meta, resolvedSources }) => meta.spy === 'main.js' && './lib.js' in resolvedSources,
  });
  expect(await (await buildInMemory(FILES, { plugins, cache })).run()).toMatchObject({ value: 10 });
  expect(transformed).toEqual(['main.js']);
});

test('cached code still finds its file when a module that emitted the same one is gone', async () => {
  const files = {
    'main.js': `import './a.js'; import './b.js';`,
    'a.js': `console.log(URL);`,
    'b.js': `console.log(URL);`,
  };
  const plugin: Plugin = {
    name: 'url',
    transform(code) {
      return code.replace(
        'URL',
        () => `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'same.txt', source: '' })}`,
      );
    },
  };
  const { cache } = (await buildInMemory(files, { plugins: [plugin] })).build;
  const [chunk, asset] = await (
    await buildInMemory({ ...files, 'main.js': `import './b.js';` }, { plugins: [plugin], cache })
  ).generate();
  expect(chunk.code).toContain(asset.fileName);
});

test('a module is transformed again when it is imported with other attributes', async () => {
  const files = (type: string) => ({
    'main.js': `export { default } from './data' with { type: '${type}' };`,
    data: '',
  });
  const plugin: Plugin = {
    name: 'typed',
    transform: (_, id, options) => (id === 'data' ? `export default '${options!.attributes!.type}';` : null),
  };
  const { cache } = (await buildInMemory(files('text'), { plugins: [plugin] })).build;
  expect((await (await buildInMemory(files('bytes'), { plugins: [plugin], cache })).run()).default).toBe('bytes');
});

test("a plugin's cache lasts until it goes unused for too long", async () => {
  const seen: unknown[] = [];
  let cache;
  for (const action of ['set', 'get', 'idle', 'get', 'idle', 'idle', 'get']) {
    const plugin: Plugin = {
      name: 'keeper',
      buildStart() {
        if (action === 'set') this.cache.set('key', 1);
        if (action === 'get') seen.push(this.cache.get('key'));
      },
    };
    ({ cache } = (await buildInMemory(FILES, { plugins: [plugin], cache, experimentalCacheExpiry: 2 })).build);
  }
  expect(seen).toEqual([1, 1, undefined]);
  expect((await buildInMemory(FILES, { cache: false })).build.cache).toBeUndefined();
});

test("a watcher's rebuild reads and resolves only what changed, and outlives a failure", async () => {
  const workspace = createWorkspace({ ...FILES, 'main.js': `export { value } from './lib';` });
  const memory = new BuildMemory(() => true);
  const resolved: string[] = [];
  const plugins = [
    { name: 'spy', resolveId: (source: string, importer?: string) => void (importer && resolved.push(source)) },
  ];
  async function rebuild(files: Record<string, string>, event: 'create' | 'update' = 'update') {
    workspace.write(files);
    for (const name of Object.keys(files)) memory.invalidate(workspace.path(name), event);
    const build = await startBuild({ input: workspace.path('main.js'), plugins }, { memory });
    return (await build.generate({})).output[0].code;
  }
  await rebuild({});
  expect(memory.missingFiles).toContain(workspace.path('lib.mjs'));
  workspace.write({ 'main.js': 'Nobody was told of this change, so it is not read.' });
  await expect(rebuild({ 'lib.js': 'export const' })).rejects.toMatchObject({ code: 'PARSE_ERROR' });
  expect(await rebuild({ 'lib.js': 'export const value = 2;' })).toContain('= 2');
  expect(resolved).toEqual(['./lib']);
  expect(await rebuild({ 'lib.mjs': 'export const value = 3;' }, 'create')).toContain('= 3');
});
