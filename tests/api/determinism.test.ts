import { basename } from 'node:path';
import { type Plugin, rollup } from '@roll/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';

const PAGES = [0, 1, 2, 3];
const FILES = {
  'main.js': `import 'shared-external'; ${PAGES.map((page) => `import('./page${page}.js');`).join(' ')}`,
  'admin.js': `import { name } from './lib1.js'; import './page2.js'; console.log(name, this);`,
  ...Object.fromEntries(
    PAGES.flatMap((page) => [
      [
        `page${page}.js`,
        `import { name as a } from './lib${page}.js'; import { name as b } from './lib${(page + 1) % 4}.js'; console.log(a, b, ASSET);`,
      ],
      [`lib${page}.js`, `import 'external${page % 2}'; export const name = String(${page}); console.log(name);`],
      [`worker${page}/worker.js`, `import { name } from '../lib${page}.js'; postMessage(name);`],
    ]),
  ),
};

async function build(wait: () => Promise<unknown>) {
  const workspace = createWorkspace(FILES);
  const plugin: Plugin = {
    name: 'unhurried',
    resolveId: async () => void (await wait()),
    load: async () => void (await wait()),
    async transform(code, id) {
      await wait();
      const page = /page(\d)/.exec(basename(id))?.[1];
      if (!page) return null;
      this.emitFile({ type: 'chunk', id: `./worker${page}/worker.js`, importer: id });
      const asset = this.emitFile({ type: 'asset', name: 'picture.svg', source: `<svg id="${Number(page) % 3}"/>` });
      return { code: code.replace('ASSET', `import.meta.ROLLUP_FILE_URL_${asset}`), map: null };
    },
  };
  const input = [workspace.path('main.js'), workspace.path('admin.js')];
  const bundle = await rollup({ input, plugins: [plugin], external: /external/, logLevel: 'silent' });
  const names = { assetFileNames: '[name][extname]', chunkFileNames: '[name].js' };
  const outputs = [
    await bundle.generate({ dir: workspace.path('dist'), sourcemap: true }),
    await bundle.generate(names),
  ];
  return outputs.map(({ output }) =>
    Object.fromEntries(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source])),
  );
}

test('the bytes depend neither on the folder nor on the order in which plugins answer', async () => {
  const expected = await build(async () => {});
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat(4)), async (delays) => {
    expect(await build(() => new Promise((resolve) => setTimeout(resolve, delays.next().value)))).toEqual(expected);
  });
  await fc.assert(property, { seed: 3, numRuns: 15, endOnFailure: true });
});
