import { SourceMap } from 'node:module';
import { expect, test } from 'vitest';
import { buildInMemory } from '../support/in-memory.js';

const RUNTIMES = {
  react: `export default { createElement: (...all) => ['h', ...all], Fragment: 'F' };`,
  'react/jsx-runtime': `export const jsx = (...all) => ['jsx', ...all], jsxs = (...all) => ['jsxs', ...all], Fragment = 'F';`,
};
const PRELUDE = `const Tag = 'T', ui = { tag: 'U' }, rest = { r: 1 }, list = [1, 2], jsx = 0, React = 0;`;

async function evaluate(source: string, jsx: 'react' | 'react-jsx') {
  return (await (await buildInMemory({ 'main.js': `${PRELUDE} export default ${source}`, ...RUNTIMES }, { jsx })).run())
    .default;
}

test.each([
  [`<a/>`, ['h', 'a', null], ['jsx', 'a', {}]],
  [
    `<Tag on x-y="&lt;\\" {...rest}/>`,
    ['h', 'T', { on: true, 'x-y': '<\\', r: 1 }],
    ['jsx', 'T', { on: true, 'x-y': '<\\', r: 1 }],
  ],
  [`<ui.tag n:s={(0, 1)}>{/* none */}</ui.tag>`, ['h', 'U', { 'n:s': 1 }], ['jsx', 'U', { 'n:s': 1 }]],
  [
    `<>\r\n  one\r\n\r\n  two&nbsp;\r\n</>`,
    ['h', 'F', null, 'one two\u00a0'],
    ['jsx', 'F', { children: 'one two\u00a0' }],
  ],
  [`<p> {1} </p>`, ['h', 'p', null, ' ', 1, ' '], ['jsxs', 'p', { children: [' ', 1, ' '] }]],
  [`<p>{...list}</p>`, ['h', 'p', null, 1, 2], ['jsxs', 'p', { children: [1, 2] }]],
  [
    `<p><b/><i/></p>`,
    ['h', 'p', null, ['h', 'b', null], ['h', 'i', null]],
    [
      'jsxs',
      'p',
      {
        children: [
          ['jsx', 'b', {}],
          ['jsx', 'i', {}],
        ],
      },
    ],
  ],
  [
    `<p key={<b/>} a=<i/>>x</p>`,
    ['h', 'p', { key: ['h', 'b', null], a: ['h', 'i', null] }, 'x'],
    ['jsx', 'p', { a: ['jsx', 'i', {}], children: 'x' }, ['jsx', 'b', {}]],
  ],
  [`<Tag key={list[0]}/>`, ['h', 'T', { key: 1 }], ['jsx', 'T', {}, 1]],
  [`<p {...rest} key="k"/>`, ['h', 'p', { r: 1, key: 'k' }], ['h', 'p', { r: 1, key: 'k' }]],
  [`1 /<a/> // no line break`, NaN, NaN],
])('%s', async (source, classic, automatic) => {
  expect(await evaluate(source, 'react')).toEqual(classic);
  expect(await evaluate(source, 'react-jsx')).toEqual(automatic);
});

test('unused elements are shaken, and expressions in the others stay mapped', async () => {
  const files = {
    'main.js': `const unused = <dropped/>;\nexport default <ul>\n  <li id={marker}/>\n</ul>;`,
    ...RUNTIMES,
  };
  const { build } = await buildInMemory(files, { jsx: 'react-jsx' });
  const [{ code, map }] = (await build.generate({ sourcemap: true })).output;
  expect(code).not.toContain('dropped');
  const before = code.slice(0, code.indexOf('marker')).split('\n');
  const entry = new SourceMap(map as never).findEntry(before.length - 1, before.at(-1)!.length);
  expect(entry).toMatchObject({ originalLine: 2, originalColumn: 10 });
});

test("preserve keeps JSX, and the factory in scope under the factory's name", async () => {
  const files = {
    'main.js': `import './other.js'; export default <a/>;`,
    'other.js': `const React = Math.random(); console.log(React);`,
  };
  const [{ code }] = await (await buildInMemory(files, { jsx: 'preserve-react', external: 'react' })).generate();
  expect(code).toContain('<a/>');
  expect(code).toMatch(/import React from ['"]react['"]/);
  expect(code).not.toContain('const React =');
});

test('errors name the line of the source', async () => {
  await expect(evaluate('<a>\n</b>', 'react')).rejects.toMatchObject({ code: 'PARSE_ERROR', loc: { line: 2 } });
  await expect(evaluate('<a\nb\n/>;\nimport { absent } from "react"; absent();', 'react')).rejects.toMatchObject({
    loc: { line: 4 },
  });
  await expect(buildInMemory({ 'main.js': 'export default <a/>', react: '' }, { jsx: 'react' })).rejects.toMatchObject({
    code: 'MISSING_JSX_EXPORT',
  });
});
