import { describe, expect, test } from 'vitest';
import { chunkOf, createProject, FORMATS, loud } from './project.js';

const ORDERS = ["await load('main'); await load('other')", "await load('other'); await load('main')"];
const TWO_ENTRIES = { input: ['main', 'other'] };

describe.each(FORMATS)('%s', (format) => {
  test('entries that want opposite orders get separate chunks, and no runtime', async () => {
    const files = {
      'a.js': loud('a'),
      'b.js': loud('b'),
      'main.js': loud('main', 'a', 'b'),
      'other.js': loud('other', 'b', 'a'),
    };
    const project = createProject(files, TWO_ENTRIES);
    const bundle = await project.build({ format });
    expect(bundle.code).not.toContain('deferModule');
    for (const script of ORDERS) expect(bundle.run(script)).toBe(project.run(script));
  });

  test('a cycle entered at different members keeps its order, hoisting and dead zones', async () => {
    const member = (own: string, other: string) => `import { value as theirs, name } from './${other}.js';
      try { console.log('${own}', name(), theirs); } catch (error) { console.log('${own}', name(), error.name); }
      export const value = '${own}';
      function own() { return '${own}'; }
      export { own as name };`;
    const files = {
      'a.js': member('a', 'b'),
      'b.js': member('b', 'a'),
      'main.js': loud('main', 'a'),
      'other.js': loud('other', 'b'),
    };
    const project = createProject(files, TWO_ENTRIES);
    const bundle = await project.build({ format });
    expect(project.run(ORDERS[0])).toBe('b a ReferenceError\na b b\nmain\nother');
    for (const script of ORDERS) expect(bundle.run(script)).toBe(project.run(script));
  });

  test('entries that import each other stay two files, without a runtime', async () => {
    const entry = (own: string, other: string) => `import { report } from './${own}-report.js';
      export var ${own} = '${own}';
      report();
      export { ${other} as theirs } from './${other}.js';`;
    const reporter = (other: string) => `import './setup.js';
      import { ${other} } from './${other}.js';
      export const report = () => console.log('${other} is', ${other});`;
    const files = {
      'setup.js': loud('setup'),
      'main.js': entry('main', 'other'),
      'other.js': entry('other', 'main'),
      'main-report.js': reporter('other'),
      'other-report.js': reporter('main'),
    };
    const project = createProject(files, TWO_ENTRIES);
    const bundle = await project.build({ format });
    expect(bundle.names).toEqual(['chunk-setup.js', 'main.js', 'other.js']);
    expect(bundle.code).not.toContain('deferModule');
    expect(project.run(ORDERS[0])).toBe('setup\nmain is undefined\nother is other');
    for (const script of [...ORDERS, "console.log((await load('other')).theirs)"])
      expect(bundle.run(script)).toBe(project.run(script));
  });

  test('a cycle keeps its dead zones whether it is split into files or deferred', async () => {
    const entry = (own: string, other: string) => `import { ${other} } from './${other}.js';
      try { console.log(${other}); } catch (error) { console.log(error.name); }
      export const ${own} = '${own}';`;
    const project = createProject(
      { 'main.js': entry('main', 'other'), 'other.js': entry('other', 'main') },
      TWO_ENTRIES,
    );
    const bundle = await project.build({ format });
    expect(bundle.code.includes('deferModule')).toBe(format !== 'es');
    expect(project.run(ORDERS[0])).toBe('ReferenceError\nother');
    for (const script of ORDERS) expect(bundle.run(script)).toBe(project.run(script));
  });

  test('an entry in a manual chunk leaves out what another entry needs without it', async () => {
    const files = {
      'shared.js': loud('shared'),
      'main.js': loud('main', 'shared'),
      'other.js': loud('other', 'shared'),
    };
    const project = createProject(files, TWO_ENTRIES);
    const bundle = await project.build({ format, manualChunks: chunkOf('app', /main/) });
    expect(bundle.code).not.toContain('deferModule');
    for (const script of ORDERS) expect(bundle.run(script)).toBe(project.run(script));
  });

  test('modules in a manual chunk run when they are imported, not when the chunk is', async () => {
    const project = createProject({
      'lib-first.js': loud('first'),
      'lib-second.js': `${loud('second')}export let count = 0; export function bump() { for (count of [1, 2]); }`,
      'lib-lazy.js': loud('lazy'),
      'setup.js': loud('setup'),
      'page.js': loud('page', 'lib-lazy'),
      'main.js': `${loud('main', 'lib-first', 'setup')}export * from './lib-second.js'; export const open = () => import('./page.js');`,
    });
    const bundle = await project.build({ format, manualChunks: chunkOf('vendor', /lib-/) });
    const script = "const main = await load('main'); main.bump(); console.log(main.count); await main.open()";
    expect(bundle.run(script)).toBe('first\nsetup\nsecond\nmain\n2\nlazy\npage');
  });

  test('inlined imports run on demand, once, and remember their errors', async () => {
    const project = createProject({
      'page.js': `${loud('page')}export default 'title';`,
      'broken.js': `${loud('broken')}throw new Error('no');`,
      'main.js': `export async function open() {
        console.log('before');
        for (const _ of [1, 2]) console.log((await import('./page.js')).default, await import('./broken.js').catch((error) => error.message));
      }`,
    });
    const bundle = await project.build({ format, inlineDynamicImports: true });
    expect(bundle.names).toEqual(['main.js']);
    expect(bundle.run("await (await load('main')).open()")).toBe('before\npage\nbroken\ntitle no\ntitle no');
  });
});

test('an external module runs after the bundled module that comes before it', async () => {
  const files = {
    'setup.js': loud('setup'),
    'outside.js': loud('outside'),
    'main.js': loud('main', 'setup', 'outside'),
    'other.js': loud('other'),
  };
  const project = createProject(files, { ...TWO_ENTRIES, external: /outside/ });
  const bundle = await project.build({ paths: () => '../src/outside.js' });
  expect(bundle.run()).toBe('setup\noutside\nmain');
});

test('modules without effects impose no order', async () => {
  const user = (first: string, second: string) =>
    `import { ${first} } from './${first}.js'; import { ${second} } from './${second}.js'; console.log(a, b);`;
  const files = {
    'a.js': 'export const a = [];',
    'b.js': 'export const b = {};',
    'main.js': user('a', 'b'),
    'other.js': user('b', 'a'),
  };
  expect((await createProject(files, TWO_ENTRIES).build()).names).toHaveLength(3);
});

test.each(FORMATS)('a module that a cycle uses through its barrel runs in the barrel’s order in %s', async (format) => {
  const files = {
    'barrel.js': "export * from './user.js'; export * from './late.js';",
    'user.js': "import { hoisted } from './barrel.js'; console.log('user', hoisted());",
    'late.js': `${loud('late')}export function hoisted() { return 'hoisted'; }`,
    'main.js': loud('main', 'barrel'),
    'other.js': loud('other', 'late'),
  };
  const project = createProject(files, TWO_ENTRIES);
  const bundle = await project.build({ format });
  expect(project.run(ORDERS[0])).toBe('user hoisted\nlate\nmain\nother');
  for (const script of ORDERS) expect(bundle.run(script)).toBe(project.run(script));
});

test('merging an empty entry into another entry’s chunk keeps the order of both', async () => {
  const files = {
    'a.js': loud('a'),
    'b.js': loud('b'),
    'main.js': "import './b.js'; export { shared } from './other.js';",
    'other.js': "import './a.js'; import './b.js'; export function shared() {}",
  };
  const project = createProject(files, TWO_ENTRIES);
  const bundle = await project.build();
  for (const script of ORDERS) expect(bundle.run(script)).toBe(project.run(script));
});
