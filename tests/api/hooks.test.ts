import { setTimeout as sleep } from 'node:timers/promises';
import { type Plugin, rollup } from '@roll/core';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';
import { buildInMemory, inMemory } from '../support/in-memory.js';

const TWO = { 'main.js': `export { value } from './lib.js';`, 'lib.js': `export const value = 'a';` };

test('build hooks run in order', async () => {
  const calls: string[] = [];
  const hooks = ['options', 'buildStart', 'resolveId', 'load', 'transform', 'moduleParsed', 'buildEnd', 'closeBundle'];
  const plugin = { name: 'spy', ...Object.fromEntries(hooks.map((hook) => [hook, () => void calls.push(hook)])) };
  const { build } = await buildInMemory({ 'main.js': '' }, { plugins: [plugin] });
  await build.close();
  await build.close();
  expect(calls).toEqual(hooks);
  await expect(build.generate({})).rejects.toMatchObject({ code: 'ALREADY_CLOSED' });
});

test('order moves a hook, and sequential makes the others wait', async () => {
  const calls: string[] = [];
  const step = (name: string, more = {}): Plugin => ({
    name,
    buildStart: { ...more, handler: async () => void (calls.push(`${name}(`), await sleep(1), calls.push(`)${name}`)) },
  });
  const plugins = [
    step('d', { order: 'post' }),
    step('b'),
    step('c', { sequential: true }),
    step('a', { order: 'pre' }),
  ];
  await buildInMemory(TWO, { plugins });
  expect(calls.join(' ')).toBe('a( b( )a )b c( )c d( )d');
});

test.each([
  [{ id: /lib/g }, ['lib.js']],
  [{ id: '**/main.js' }, ['main.js']],
  [{ id: { exclude: [/main/] } }, ['lib.js']],
  [{ code: 'const' }, ['lib.js']],
  [{ id: /lib/, code: { exclude: 'const' } }, []],
])('the filter %o', async (filter, expected) => {
  const seen: string[] = [];
  await buildInMemory(TWO, { plugins: [{ name: 'p', transform: { filter, handler: (_, id) => void seen.push(id) } }] });
  expect(seen).toEqual(expected);
});

test('transforms chain, whether they answer at once or later', async () => {
  const plugins: Plugin[] = [
    { name: 'one', transform: async (code) => code.replace(`'a'`, `'b'`) },
    { name: 'two', transform: () => ({ meta: { two: true } }) },
    { name: 'three', transform: (code) => ({ code: code.replace(`'b'`, `'c'`), map: null }) },
  ];
  expect((await (await buildInMemory(TWO, { plugins })).run()).value).toBe('c');
});

test('this.resolve skips its caller, also through another plugin', async () => {
  const forward = (name: string): Plugin => ({
    name,
    async resolveId(source, importer, options) {
      const resolved = await this.resolve(source, importer, options);
      return resolved && { ...resolved, meta: { ...resolved.meta, [name]: resolved.resolvedBy } };
    },
  });
  let meta;
  const reader: Plugin = { name: 'reader', moduleParsed: (info) => void (meta = info.meta) };
  await buildInMemory({ 'main.js': '' }, { plugins: [forward('a'), forward('b'), reader] });
  expect(meta).toEqual({ a: 'in-memory', b: 'in-memory' });
});

test('this.load can be awaited in resolveId and load, in a cycle and with one file operation at a time', async () => {
  const files = {
    'main.js': `export * from './a.js';`,
    'a.js': `import './main.js'; export { default as b } from 'proxy';`,
    'b.js': `export default 1;`,
  };
  const plugin: Plugin = {
    name: 'proxy',
    async resolveId(source, importer) {
      if (source === 'proxy') return '\0proxy';
      const { load, resolve } = this;
      return (await load((await resolve(source, importer))!)).id;
    },
    async load(id) {
      return id === '\0proxy' ? `export default ${(await this.load({ id: 'b.js' })).hasDefaultExport};` : null;
    },
  };
  expect((await (await buildInMemory(files, { plugins: [plugin], maxParallelFileOps: 1 })).run()).b).toBe(true);
});

test('an error in a module that a hook was loading keeps its own code', async () => {
  const plugin: Plugin = {
    name: 'eager',
    resolveId: async function (id) {
      await this.load({ id });
    },
  };
  await expect(buildInMemory({ 'main.js': 'let = ;' }, { plugins: [plugin] })).rejects.toMatchObject({
    code: 'PARSE_ERROR',
    originalMessage: expect.not.stringContaining('main.js'),
  });
});

test('module info', async () => {
  const files = {
    'main.js': `export * from './lib.js'; import 'fs'; export default () => import('./lazy.js');`,
    'lib.js': ``,
    'lazy.js': ``,
  };
  let infos;
  const plugin: Plugin = {
    name: 'info',
    buildEnd() {
      infos = Object.fromEntries([...this.getModuleIds()].map((id) => [id, { ...this.getModuleInfo(id) }]));
    },
  };
  await buildInMemory(files, { plugins: [plugin], external: 'fs' });
  expect(Object.keys(infos)).toEqual(['main.js', 'lib.js', 'fs', 'lazy.js']);
  expect(infos).toMatchObject({
    'main.js': {
      isEntry: true,
      ast: { type: 'Program' },
      exports: ['default', '*'],
      exportedBindings: { '.': ['default'], './lib.js': ['*'] },
      importedIds: ['lib.js', 'fs'],
      dynamicallyImportedIds: ['lazy.js'],
    },
    'lib.js': { importers: ['main.js'], isIncluded: false, hasDefaultExport: false },
    'lazy.js': { dynamicImporters: ['main.js'], importers: [] },
    fs: { isExternal: true, code: null, ast: null, isIncluded: null },
  });
});

test('a plugin can assign moduleSideEffects, and supply a tree', async () => {
  const files = { 'main.js': `import './noisy.js'; export const a = 1;`, 'noisy.js': `throw new Error('kept');` };
  const plugin: Plugin = {
    name: 'quiet',
    transform(code) {
      return { code, ast: this.parse(code), map: null };
    },
    moduleParsed: (info) => void (info.moduleSideEffects = false),
  };
  expect(await (await buildInMemory(files, { plugins: [plugin] })).run()).toMatchObject({ a: 1 });
});

test('resolveDynamicImport gets the node of an argument that is not a string', async () => {
  const files = { 'main.js': `export const load = (name) => import(name);`, 'fixed.js': `export const value = 1;` };
  const plugin: Plugin = {
    name: 'p',
    resolveDynamicImport: (node) =>
      typeof node === 'object' && node.type === 'Identifier' ? { id: 'fixed.js' } : null,
  };
  const { load } = await (await buildInMemory(files, { plugins: [plugin] })).run();
  expect((await load('anything')).value).toBe(1);
});

test('emitted assets, chunks and prebuilt chunks', async () => {
  const names: string[] = [];
  const references: string[] = [];
  const plugin: Plugin = {
    name: 'emit',
    buildStart() {
      references.push(
        this.emitFile({ type: 'asset', name: 'longer.txt', source: 'same' }),
        this.emitFile({ type: 'asset', name: 'a.txt' }),
        this.emitFile({ type: 'chunk', id: 'lib.js', name: 'worker' }),
        this.emitFile({ type: 'prebuilt-chunk', fileName: 'ready.js', code: '' }),
      );
      expect(() => this.getFileName(references[0])).toThrow(expect.objectContaining({ code: 'ASSET_NOT_FINALISED' }));
      expect(() => this.emitFile({ type: 'asset', fileName: '../out.txt' })).toThrow(
        expect.objectContaining({ code: 'VALIDATION_ERROR' }),
      );
      this.setAssetSource(references[1], new TextEncoder().encode('same'));
    },
    generateBundle() {
      names.push(...references.map(this.getFileName));
      expect(() => this.emitFile({ type: 'chunk', id: 'lib.js' })).toThrow(
        expect.objectContaining({ code: 'INVALID_ROLLUP_PHASE' }),
      );
    },
  };
  const output = await (await buildInMemory(TWO, { plugins: [plugin] })).generate();
  expect(names.map((name) => name.replace(/-.{8}\./, '.'))).toEqual([
    'assets/a.txt',
    'assets/a.txt',
    'worker.js',
    'ready.js',
  ]);
  expect(output.find((file) => file.type === 'asset')).toMatchObject({
    fileName: names[0],
    names: ['a.txt', 'longer.txt'],
  });
});

test("a plugin's error names the plugin, the hook, the module and the place, and reaches the closing hooks", async () => {
  const seen: unknown[] = [];
  const plugin: Plugin = {
    name: 'strict',
    transform(code, id) {
      if (id === 'lib.js') this.error({ code: 'NO_CONST', message: 'No const' }, code.indexOf('const'));
    },
    buildEnd: (error) => void seen.push(error),
    closeBundle: (error) => void seen.push(error),
  };
  const error = await buildInMemory(TWO, { plugins: [plugin] }).catch((error) => error);
  expect(error).toMatchObject({
    code: 'PLUGIN_ERROR',
    pluginCode: 'NO_CONST',
    plugin: 'strict',
    hook: 'transform',
    id: 'lib.js',
    message: '[plugin strict] lib.js (1:7): No const',
    frame: `1: export const value = 'a';\n          ^`,
  });
  expect(seen).toEqual([error, error]);
});

test.each([['a string'], [Object.freeze(new Error('frozen'))], [new DOMException('aborted')], [undefined]])(
  'a hook may throw %s',
  async (thrown) => {
    const plugin: Plugin = { name: 'odd', buildStart: () => Promise.reject(thrown) };
    await expect(buildInMemory(TWO, { plugins: [plugin] })).rejects.toMatchObject({
      code: 'PLUGIN_ERROR',
      plugin: 'odd',
    });
  },
);

test("an error in transformed code shows the author's line", async () => {
  const files = { 'main.js': `import { absent } from './lib.js'; // as written\nabsent();`, 'lib.js': '' };
  const plugin: Plugin = {
    name: 'indent',
    transform: (code) => ({ code: `\n\n${code.replace('as written', '')}`, map: { mappings: ';;AAAA,SAAS' } as never }),
  };
  await expect(buildInMemory(files, { plugins: [plugin] })).rejects.toMatchObject({
    code: 'MISSING_EXPORT',
    loc: { line: 1, column: 9 },
    frame: expect.stringContaining('as written'),
  });
});

test('logs pass the plugins, then onLog, then onwarn', async () => {
  const seen: string[] = [];
  const plugin: Plugin = {
    name: 'chatty',
    buildStart() {
      this.debug(() => expect.unreachable());
      this.info('raise');
      this.info('drop');
    },
    onLog(_, log) {
      if (log.message.includes('raise')) this.warn(log);
      return false;
    },
  };
  await rollup({
    input: 'main.js',
    plugins: [plugin, inMemory(TWO)],
    onLog: (level, log, next) => (seen.push(level), next(level, log)),
    onwarn: (log) => seen.push(`${log.code} ${log}`),
  });
  expect(seen).toEqual(['warn', 'PLUGIN_LOG [plugin chatty] raise']);
});

test('a hook that never settles is reported', () => {
  const workspace = createWorkspace({
    'main.js': '',
    'build.mjs': `import { rollup } from ${JSON.stringify(new URL('../../packages/core/dist/index.js', import.meta.url))};
      rollup({ input: 'main.js', plugins: [{ name: 'stuck', transform: () => new Promise(() => {}) }] }).catch((error) => console.log(error.message));`,
  });
  expect(workspace.node('build.mjs')).toMatch(/Unfinished hooks:\n\(stuck\) transform "main.js"/);
});
