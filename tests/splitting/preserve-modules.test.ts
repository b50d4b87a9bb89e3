import { join } from 'node:path';
import { rollup } from '@roll/core';
import { expect, test } from 'vitest';
import { createProject, FORMATS } from './project.js';

const LIBRARY = {
  'main.js':
    "export * from './widgets/index.js'; export * as maths from './maths.js'; export const lazy = () => import('./maths.js');",
  'widgets/index.js': "export { default as Button } from './button.js';",
  'widgets/button.js':
    "'use client';\nimport { double } from '../maths.js'; export default function Button(size) { return `button ${double(size)}`; }",
  'maths.js': "export const double = (n) => n * 2; export const halve = (n) => 'halved ' + n / 2;",
};

test.each(FORMATS)('a library keeps its files, names and directives in %s', async (format) => {
  const bundle = await createProject(LIBRARY).build({ format, preserveModules: true });
  expect(bundle.names).toEqual(['main.js', 'maths.js', 'widgets/button.js']);
  expect(bundle.chunks.find(({ name }) => name === 'widgets/button')!.code).toMatch(
    /(^|'use strict';)\s*'use client';/,
  );
  const script = `const { Button, maths, lazy } = await load('main');
    console.log(Button(2), maths.halve(2), (await lazy()).double(1), (await load('maths')).double(3))`;
  expect(bundle.run(script)).toBe('button 4 halved 1 2 6');
});

test('the next bundler shakes the output as well as the source', async () => {
  const project = createProject(LIBRARY);
  const { folder } = await project.build({ preserveModules: true });
  const consume = async (library: string) => {
    project.workspace.write({
      'app.js': `import { maths } from ${JSON.stringify(join(library, 'main.js'))}; console.log(maths.double);`,
    });
    const { output } = await (await rollup({ input: project.workspace.path('app.js') })).generate({});
    return output.map((file) => file.type === 'chunk' && file.code).join();
  };
  const fromOutput = await consume(folder);
  expect(fromOutput).not.toMatch(/halved|button/);
  expect(fromOutput).toBe(await consume(project.workspace.path('src')));
});
