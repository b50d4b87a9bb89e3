import type { Plugin } from '@roll/core';
import { describe, expect, test } from 'vitest';
import { chunkOf, createProject, FORMATS, loud } from './project.js';

const SHARED = 'export let count = 0; export const bump = () => ++count;';

describe.each(FORMATS)('%s', (format) => {
  test('entries share a chunk, and see its live bindings', async () => {
    const project = createProject(
      {
        'shared.js': SHARED,
        'main.js': "export { count } from './shared.js';",
        'other.js': "import { bump, count } from './shared.js'; bump(); console.log(count);",
      },
      { input: ['main', 'other'] },
    );
    const bundle = await project.build({ format });
    expect(bundle.names).toHaveLength(3);
    expect(
      bundle.run("const main = await load('main'); await load('other'); console.log(main.count, Object.keys(main))"),
    ).toBe("1\n1 [ 'count' ]");
  });

  test('a lazy chunk takes what is already loaded from the entry, and keeps only the exports that are used', async () => {
    const project = createProject({
      'shared.js': SHARED,
      'main.js':
        "import { bump } from './shared.js'; bump(); import('./page.js').then(({ title }) => console.log(title()));",
      'page.js':
        "import { count } from './shared.js'; export const title = () => count; export const unused = 'dropped';",
    });
    const bundle = await project.build({ format });
    expect(bundle.names).toEqual(['chunk-page.js', 'main.js']);
    expect(bundle.code).not.toContain('dropped');
    expect(bundle.run()).toBe('1');
  });

  test('import() gives the same namespace as a static import, from any chunk', async () => {
    const project = createProject({
      'shared.js': SHARED,
      'main.js': `import * as eager from './shared.js';
        Promise.all([import('./shared.js'), import('./page.js').then((page) => page.again())])
          .then((all) => console.log(all.map((lazy) => lazy === eager).join(), Object.keys(eager).join()));`,
      'page.js': "export const again = () => import('./shared.js');",
    });
    expect((await project.build({ format })).run()).toBe('true,true bump,count');
  });
});

describe('entry signatures', () => {
  const files = {
    'shared.js': 'export const shared = (globalThis.seed = Math.random());',
    'main.js': "import { shared } from './shared.js'; export const value = shared + 1; import('./page.js');",
    'page.js': "import { shared } from './shared.js'; console.log(shared < 1);",
  };

  test.each([
    ['strict', ['value'], 3],
    ['exports-only', ['value'], 3],
    ['allow-extension', ['shared', 'value'], 2],
    [false, ['shared'], 2],
  ] as const)('%s', async (preserveEntrySignatures, exports, fileCount) => {
    const bundle = await createProject(files, { preserveEntrySignatures }).build({ minifyInternalExports: false });
    expect(bundle.chunks.find(({ isEntry }) => isEntry)!.exports).toEqual(exports);
    expect(bundle.names).toHaveLength(fileCount);
    expect(bundle.run()).toBe('true');
  });
});

describe('options', () => {
  const files = {
    'leaf.js': 'export const leaf = Math.random();',
    'middle.js': "import { leaf } from './leaf.js'; export const middle = () => leaf;",
    'main.js': "import { middle } from './middle.js'; console.log(typeof middle());",
    'other.js': "import { middle } from './middle.js'; console.log(middle() < 1);",
    'third.js': "import { leaf } from './leaf.js'; console.log(leaf >= 0);",
  };
  const project = () => createProject(files, { input: ['main', 'other', 'third'] });
  const RUN_ALL = "await load('main'); await load('other'); await load('third')";

  test.each([
    [true, ['chunk-leaf.js', 'chunk-middle.js']],
    [false, ['chunk-middle.js']],
  ])('hoistTransitiveImports: %s', async (hoistTransitiveImports, imports) => {
    const { chunks } = await project().build({ hoistTransitiveImports });
    expect(chunks[0].imports).toEqual(imports);
  });

  test.each([
    ['es', true, ['default']],
    ['system', true, ['l']],
    ['es', false, ['leaf']],
  ] as const)('in %s, minifyInternalExports: %s', async (format, minifyInternalExports, exports) => {
    const { chunks } = await project().build({ format, minifyInternalExports });
    expect(chunks.find(({ name }) => name === 'leaf')!.exports).toEqual(exports);
  });

  test('experimentalMinChunkSize merges a small chunk, but never adds an effect to a load', async () => {
    const bundle = await project().build({ experimentalMinChunkSize: 1000 });
    expect(bundle.names).toHaveLength(4);
    expect(bundle.run("await load('third')")).toBe('true');
    expect(bundle.run(RUN_ALL)).toBe('number\ntrue\ntrue');
  });

  test.each([
    [false, ['leaf.js', 'middle.js']],
    [true, ['middle.js']],
  ])('manualChunks with onlyExplicitManualChunks: %s', async (onlyExplicitManualChunks, members) => {
    const bundle = await project().build({ manualChunks: chunkOf('vendor', /middle/), onlyExplicitManualChunks });
    const vendor = bundle.chunks.find(({ name }) => name === 'vendor')!;
    expect(vendor.moduleIds.map((id) => id.split(/[/\\]/).at(-1))).toEqual(members);
    expect(bundle.run(RUN_ALL)).toBe('number\ntrue\ntrue');
  });
});

test('a plugin’s chunk that is implicitly loaded after an entry takes its modules from that entry', async () => {
  const emit: Plugin = {
    name: 'emit',
    buildStart({ input }) {
      const [main] = input as string[];
      this.emitFile({ type: 'chunk', id: main.replace(/main\.js$/, 'late.js'), implicitlyLoadedAfterOneOf: [main] });
    },
  };
  const files = {
    'shared.js': SHARED,
    'main.js': "import { bump } from './shared.js'; bump();",
    'late.js': "import { count } from './shared.js'; console.log(count);",
  };
  const bundle = await createProject(files, { plugins: [emit] }).build();
  expect(bundle.names).toEqual(['chunk-late.js', 'main.js']);
  expect(bundle.run("await load('main'); await load('chunk-late')")).toBe('1');
});

describe('no file is written for nothing', () => {
  const TWO_ENTRIES = { input: ['main', 'other'] };
  const BOTH = "console.log({ ...(await load('main')) }, { ...(await load('other')) })";

  test('the quiet dependencies of one manual chunk share a file', async () => {
    const files = {
      'one.js': 'export const one = [1];',
      'two.js': 'export const two = [2];',
      'lib-a.js': "import { one } from './one.js'; export const a = () => one;",
      'lib-b.js': "import { two } from './two.js'; export const b = () => two;",
      'main.js': "import { a } from './lib-a.js'; export const value = a();",
      'other.js': "import { b } from './lib-b.js'; export const value = b();",
    };
    const project = createProject(files, TWO_ENTRIES);
    const bundle = await project.build({ manualChunks: chunkOf('lib', /lib-/), onlyExplicitManualChunks: true });
    expect(bundle.names).toEqual(['chunk-lib.js', 'chunk-two.js', 'main.js', 'other.js']);
    expect(bundle.run(BOTH)).toBe(project.run(BOTH));
  });

  test('small entries are not merged, since each would need a facade', async () => {
    const files = { 'main.js': 'export const a = 1;', 'other.js': 'export const b = 2;' };
    const project = createProject(files, TWO_ENTRIES);
    const bundle = await project.build({ experimentalMinChunkSize: 1000 });
    expect(bundle.names).toEqual(['main.js', 'other.js']);
    expect(bundle.run(BOTH)).toBe(project.run(BOTH));
  });

  test('the runtime goes in a chunk that all its users import', async () => {
    const files = {
      'slow.js': "console.log('slow'); await 0; console.log('slow done');",
      'quick.js': loud('quick'),
      'main.js': loud('main', 'slow', 'quick'),
      'other.js': loud('other', 'slow', 'quick'),
    };
    const project = createProject(files, TWO_ENTRIES);
    const bundle = await project.build();
    expect(bundle.code.match(/deferModule = /g)).toHaveLength(1);
    expect(bundle.names).toHaveLength(3);
    expect(bundle.run(BOTH)).toBe(project.run(BOTH));
  });
});

test('a module that is not shaken keeps its imports of modules without code', async () => {
  const plugins = [
    {
      name: 'keep',
      transform: (_: string, id: string) =>
        id.endsWith('main.js') ? { moduleSideEffects: 'no-treeshake' as const } : null,
    },
  ];
  const project = createProject({ 'empty.js': '', 'main.js': loud('main', 'empty') }, { plugins });
  const bundle = await project.build({ preserveModules: true });
  expect(bundle.code).toContain("import './empty.js'");
  expect(bundle.run()).toBe('main');
});
