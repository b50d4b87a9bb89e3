import { describe, expect, test } from 'vitest';
import { createProject, loud } from './project.js';

const ticking = (name: string, ticks: number, ...imports: string[]) =>
  loud(name, ...imports) +
  Array.from({ length: ticks }, (_, tick) => `await 0; console.log('${name} ${tick}');\n`).join('');

const PROGRAMS = {
  'siblings take turns': {
    'a.js': ticking('a', 3),
    'b.js': ticking('b', 1),
    'c.js': ticking('c', 2, 'b'),
    'main.js': loud('main', 'a', 'c'),
  },
  'a sibling ends the wait of another': {
    'signal.js': 'export let open; export const opened = new Promise((resolve) => (open = resolve));',
    'a.js': "import { opened } from './signal.js'; console.log(await opened);",
    'b.js': "import { open } from './signal.js'; open('opened');",
    'main.js': loud('main', 'a', 'b'),
  },
  'an error stops the importers, but not the siblings': {
    'a.js': "await 0; throw new Error('a');",
    'b.js': loud('b', 'a'),
    'c.js': ticking('c', 1),
    'main.js': loud('main', 'b', 'c'),
  },
  'siblings that waited together do not share an error': {
    'a.js': 'await 0;',
    'b.js': "import './a.js'; throw new Error('b');",
    'c.js': loud('c', 'a'),
    'main.js': loud('main', 'b', 'c'),
  },
  'a member of the awaiting entry’s cycle runs before its sibling': {
    'a.js': loud('a', 'main'),
    'b.js': loud('b'),
    'main.js': `${loud('main', 'a', 'b')}await 0;`,
  },
  'an awaiting module in a cycle has its functions hoisted': {
    'a.js': "import './b.js'; await 0; export const late = 1; export function early() { return 'hoisted'; }",
    'b.js':
      "import { early, late } from './a.js'; console.log(early()); try { late; } catch (error) { console.log(error.name); } await 0;",
    'main.js': loud('main', 'a', 'c'),
    'c.js': loud('c'),
  },
  'two ways lead to one waiting chunk': {
    'slow.js': "export const value = await new Promise((resolve) => setTimeout(resolve, 0, 'late'));",
    'user.js': "import { value } from './slow.js'; console.log(value);",
    'page.js': loud('page', 'slow'),
    'other-page.js': loud('other page', 'user'),
    'main.js': "import './user.js'; await import('./page.js'); await import('./other-page.js');",
  },
  'an awaited import() shares a module with its importer': {
    'shared.js': `${loud('shared')}export const list = [];`,
    'page.js': "import { list } from './shared.js'; list.push('page');",
    'main.js': "import { list } from './shared.js'; await import('./page.js'); console.log(list);",
  },
};

describe.each(['es', 'system'] as const)('%s', (format) => {
  test.each(Object.entries(PROGRAMS))('%s', async (_, files) => {
    const project = createProject(files);
    const expected = project.run();
    expect(expected).not.toBe('');
    for (const inlineDynamicImports of [false, true]) {
      expect((await project.build({ format, inlineDynamicImports })).run()).toBe(expected);
    }
  });
});

test('modules that cannot overlap are concatenated', async () => {
  const project = createProject({
    'a.js': loud('a'),
    'b.js': ticking('b', 1),
    'c.js': ticking('c', 1, 'b'),
    'main.js': loud('main', 'a', 'c'),
  });
  const bundle = await project.build();
  expect(bundle.code).not.toMatch(/function|=>/);
  expect(bundle.run()).toBe(project.run());
});

test('an inlined module may await in a format that has no top-level await', async () => {
  const project = createProject({
    'page.js': 'export default await "page";',
    'main.js': "import('./page.js').then((page) => console.log(page.default));",
  });
  expect((await project.build({ format: 'cjs', inlineDynamicImports: true })).run()).toBe('page');
});
