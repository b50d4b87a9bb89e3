import { expect, test } from 'vitest';
import { project } from './project.js';

const CLEAN: Record<string, string> = {
  'main.tsx': `import data from './données.json';\nimport { größe } from './old.js';\nimport { text } from '@/名前';\nimport pure from 'pure';\nconst h = (tag: string, _: null, child: string) => tag + child;\nconsole.log(JSON.stringify([data, größe, text, pure, <b>\n  one\n  two\n</b>]));\n// end\n`,
  'données.json': `{\n  "é": "😀"\n}\n`,
  'old.js': `exports.größe = \`a\nb\`;\n// end\n`,
  'lib/名前.mjs': `export const text = 'a\\\nb';\n// end\n`,
  'tsconfig.json': `{\n  // comment\n  "compilerOptions": { "jsx": "react", "jsxFactory": "h", "paths": { "@/*": ["./lib/*"] } }\n}\n`,
  'node_modules/pure/package.json': `{\n  "type": "module",\n  "exports": "./main.js"\n}\n`,
  'node_modules/pure/main.js': `export default 1;\n`,
};
const EXPECTED = '[{"é":"😀"},"a\\nb","ab",1,"bone two"]\n';

const mapFiles = (change: (text: string, name: string) => string) =>
  Object.fromEntries(Object.entries(CLEAN).map(([name, text]) => [name, change(text, name)]));

test.each<[string, (text: string, name: string) => string]>([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['no final newline', (text) => text.trimEnd()],
  [
    'a shebang after a byte-order mark',
    (text, name) => (name.endsWith('json') ? text : `\uFEFF#!/usr/bin/env node\r\n${text}`),
  ],
])('files with %s give the same program', async (_, change) => {
  expect((await project(mapFiles(change)).bundle('main.tsx')).run()).toBe(EXPECTED);
});

test('the name of the folder changes nothing', async () => {
  const { code } = await project(CLEAN).bundle('main.tsx');
  for (const name of ['my app', 'C# 100%', 'a%20b', 'проект (1) [x]']) {
    const bundle = await project(CLEAN, { name }).bundle('main.tsx');
    expect(bundle.code).toBe(code);
  }
});

test.each(['a.js', 'a.ts', 'a.json', 'a.cjs'])('%s in Latin-1 is refused, not garbled', async (name) => {
  const app = project({ 'main.js': `import './${name}';`, [name]: Buffer.from('"café"', 'latin1') });
  await expect(app.bundle('main.js')).rejects.toThrow(new RegExp(`${name}.*UTF-8`, 's'));
});
