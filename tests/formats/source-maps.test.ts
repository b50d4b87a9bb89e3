import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eachMapping, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import MagicString from 'magic-string';
import { expect, test } from 'vitest';
import { buildProject, generate } from './project.ts';

const FILES = {
  'main.js': `import { fail } from './lib.js';\nconst reason = ['main'];\nlog(reason);\n  fail(reason);\n`,
  'lib.js': `// é😀\r\nconst reason = ['lib'];\r\nexport function unused() {}\r\nexport function fail(other) {\r\n\tlog(reason); throw new Error(other);\r\n}\r\n`,
};

function shift(code) {
  const text = new MagicString(code).prepend('/* one */\n/* two */ ');
  return { code: text.toString(), map: text.generateMap({ hires: true }) };
}

function positionOf(code, text) {
  const lines = code.slice(0, code.indexOf(text)).split('\n');
  return { line: lines.length, column: lines.at(-1).length };
}

test.each([
  [{ format: 'es' }, []],
  [{ format: 'cjs', sourcemap: 'inline', banner: '// a\n// b', intro: 'var intro;' }, []],
  [{ format: 'iife', compact: true }, []],
  [
    { format: 'umd', sourcemapFileNames: 'maps/[name] #[hash].map' },
    [{ transform: shift }, { transform: shift, renderChunk: shift }],
  ],
])('a stack trace leads to the source (%j)', async (output, plugins) => {
  const { root, build } = await buildProject(FILES, { plugins });
  const file = join(root, 'out', output.format === 'es' ? 'bundle.mjs' : 'bundle.cjs');
  await build.write({ file, sourcemap: true, outro: 'function log() {}', ...output });
  const { stderr } = spawnSync(process.execPath, ['--enable-source-maps', file], { encoding: 'utf8' });
  expect(stderr).toContain(`${join(root, 'source/lib.js')}:5:21`);
  expect(stderr).toContain(`${join(root, 'source/main.js')}:4:3`);
});

test.each(['es', 'amd', 'system'])('each segment of a %s map joins the same token', async (format) => {
  const [{ code, map }] = await generate(FILES, { format, sourcemap: true });
  const word = (text, line, column) => /^(?:\w+|.)/u.exec(text.split('\n')[line - 1].slice(column))[0];
  const words = new Set();
  eachMapping(new TraceMap(map), ({ source, generatedLine, generatedColumn, originalLine, originalColumn }) => {
    const original = word(map.sourcesContent[map.sources.indexOf(source)], originalLine, originalColumn);
    expect(word(code, generatedLine, generatedColumn)).toBe(original);
    words.add(original);
  });
  expect([...words]).toEqual(expect.arrayContaining(['reason', 'other', 'Error', 'new', 'throw', 'fail']));
  expect(originalPositionFor(new TraceMap(map), positionOf(code, 'reason$1'))).toMatchObject({
    name: 'reason',
    line: 2,
  });
});

test('the map of a loader is followed, in sections too', async () => {
  const section = (line, source) => ({
    offset: { line, column: 0 },
    map: { version: 3, sourceRoot: 'src', sources: [source], sourcesContent: [source], names: [], mappings: 'AAIE' },
  });
  const map = { version: 3, sections: [section(0, 'a.ts'), section(1, 'b.ts')] };
  const { root, build } = await buildProject(FILES, {
    plugins: [{ load: () => ({ code: 'first();\nsecond();', map }) }],
  });
  const [chunk] = (await build.generate({ dir: root, sourcemap: true })).output;
  const position = originalPositionFor(new TraceMap(chunk.map), positionOf(chunk.code, 'second'));
  expect(position).toMatchObject({ source: 'source/src/b.ts', line: 5, column: 2 });
});

test('a plugin that changes code without a map is named once', async () => {
  const { build, logs } = await buildProject(FILES, { plugins: [{ name: 'lossy', transform: (code) => `;${code}` }] });
  await build.generate({ sourcemap: true });
  expect(logs).toMatchObject([{ code: 'SOURCEMAP_BROKEN', plugin: 'lossy' }]);
});

test('the options shape the map and its comment', async () => {
  const { root, build } = await buildProject(FILES);
  const { output } = await build.write({
    dir: join(root, 'out'),
    sourcemap: true,
    sourcemapBaseUrl: 'https://example.com/maps',
    sourcemapDebugIds: true,
    sourcemapExcludeSources: true,
    sourcemapIgnoreList: (source) => source.endsWith('lib.js'),
    sourcemapPathTransform: (source) => source.replace('../source', 'app'),
  });
  const map = JSON.parse(readFileSync(join(root, 'out/main.js.map'), 'utf8'));
  expect(map).toMatchObject({ file: 'main.js', sources: ['app/lib.js', 'app/main.js'], x_google_ignoreList: [0] });
  expect(map).not.toHaveProperty('sourcesContent');
  expect(map).toEqual(JSON.parse(output[0].map.toString()));
  expect(output[0].code.split('\n').slice(-3)).toEqual([
    `//# debugId=${map.debugId}`,
    '//# sourceMappingURL=https://example.com/maps/main.js.map',
    '',
  ]);
});
