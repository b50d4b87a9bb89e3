import { expect, test } from 'vitest';
import { generate } from './project.ts';

const FILES = {
  'main.js': `import('./a.js'); import('./b.js');`,
  'a.js': `log('a'); import('./leaf.js');`,
  'b.js': `log('b'); export const again = () => import('./c.js').then(log); log(again);`,
  'c.js': `log('c'); log(() => import('./b.js').then(log));`,
  'leaf.js': `log('leaf');`,
};
const HASHED = { entryFileNames: '[name]-[hash].js' };

async function changedChunks(files, output = {}) {
  const before = new Set((await generate(FILES, HASHED)).map(({ fileName }) => fileName));
  const after = await generate({ ...FILES, ...files }, { ...HASHED, ...output });
  return after.flatMap(({ fileName, name }) => (before.has(fileName) ? [] : name)).sort();
}

test('hashes do not depend on the folder', async () => expect(await changedChunks({})).toEqual([]));

test('a change reaches the chunk and its importers only', async () => {
  expect(await changedChunks({ 'leaf.js': `log('new');` })).toEqual(['a', 'leaf', 'main']);
  expect(await changedChunks({ 'c.js': `${FILES['c.js']} log(1);` })).toEqual(['b', 'c', 'main']);
});

test('a new chunk leaves the hashes of the others alone', async () => {
  const files = { 'main.js': `import('./new.js'); ${FILES['main.js']}`, 'new.js': `log('new');` };
  expect(await changedChunks(files)).toEqual(['main', 'new']);
});

test.each([
  { renderChunk: (code, { name }) => (name === 'a' ? `${code}\nlog();` : null) },
  { augmentChunkHash: ({ name }) => (name === 'a' ? 'salt' : undefined) },
])('hashes cover what plugins add', async (plugin) => {
  expect(await changedChunks({}, { plugins: [plugin] })).toEqual(['a', 'main']);
});

test('no placeholder is left, and what plugins put on a chunk stays', async () => {
  const renderChunk = (code, chunk) => ((chunk.note = 'kept'), `${code}\n// ${chunk.fileName}`);
  const output = await generate(FILES, { ...HASHED, sourcemap: true, plugins: [{ renderChunk }] });
  const chunks = output.filter(({ type }) => type === 'chunk');
  expect(JSON.stringify(output.map((file) => ({ ...file, preliminaryFileName: '', modules: {} })))).not.toContain(
    '!~{',
  );
  for (const { code, fileName, note, dynamicImports } of chunks) {
    expect([note, code.includes(`// ${fileName}`)]).toEqual(['kept', true]);
    expect(chunks.map((chunk) => chunk.fileName)).toEqual(expect.arrayContaining(dynamicImports));
  }
});

test.each([
  ['hex', /^[\da-f]{12}$/],
  ['base36', /^[\da-z]{12}$/],
  ['base64', /^[\w-]{12}$/],
])('hashes can be written in %s', async (hashCharacters, shape) => {
  const [{ fileName }] = await generate(FILES, { hashCharacters, entryFileNames: '[hash:12]' });
  expect(fileName).toMatch(shape);
});

test.each(['[name].js', '[name]-[hash].js'])(
  'chunks that would share a name under %s get their own',
  async (chunkFileNames) => {
    const files = {
      'main.js': `import('./a/x.js'); import('./b/X.js'); import('./c/x.js');`,
      'a/x.js': 'log()',
      'b/X.js': 'log()',
      'c/x.js': 'log()',
    };
    const output = await generate(files, { chunkFileNames });
    expect(new Set(output.map(({ fileName }) => fileName.toLowerCase())).size).toBe(4);
  },
);
