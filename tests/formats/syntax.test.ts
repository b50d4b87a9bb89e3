import { expect, test } from 'vitest';
import { buildProject, expectSameAsSource, generate, runEverywhere } from './project.ts';

test('es output is imports, declarations and one export list, with comments and layout kept', async () => {
  const [{ code }] = await generate({
    'main.js': `import { a } from './a.js';\nimport { x } from 'ext';\n\n// Adds.\nexport const sum  =  a + x;\nexport default /*#__PURE__*/ make(sum);\n`,
    'a.js': `/** Random. */\nexport const a = Math.random();\n`,
  });
  expect(code).toBe(
    `import { x } from 'ext';\n\n/** Random. */\nconst a = Math.random();\n\n// Adds.\nconst sum  =  a + x;\nvar main = /*#__PURE__*/ make(sum);\n\nexport { main as default, sum };\n`,
  );
});

test('indenting leaves strings and templates alone', () =>
  expectSameAsSource({ 'main.js': 'function f() {\r\n  return `a\r\n b${`\n`}\nc`;\r\n}\nlog(f(), "x\\\ny") // end' }));

test('modules without final semicolons do not run together', () =>
  expectSameAsSource(
    { 'main.js': `import './a.js'\n(log)(2) // last`, 'a.js': `log(1) // first` },
    { output: { compact: true, intro: '// intro', outro: '// outro', banner: '// banner', footer: '// footer' } },
  ));

test('the shebang of an entry comes first, and directives survive in preserved modules', async () => {
  const files = {
    'main.js': `#!/usr/bin/env node\r\nimport { a } from './a.js'; log(a);`,
    'a.js': `#!/bin/other\n"use client"\nexport const a = [1];`,
  };
  const [bundled] = await generate(files, { format: 'cjs', banner: '/* banner */' });
  expect(bundled.code).toMatch(/^#!\/usr\/bin\/env node\n\/\* banner \*\/\n'use strict';/);
  expect(bundled.code).not.toMatch(/other|use client/);
  const preserved = await generate(files, { preserveModules: true });
  expect(preserved[1].code).toContain('\n"use client";\n');
});

test('import.meta.url and the URLs of emitted files point into the output', async () => {
  const plugin = {
    transform(code) {
      return code.replace('ID', this.emitFile({ type: 'asset', fileName: 'a #1%.txt', source: 'text' }));
    },
  };
  const main = `const last = (url) => url.split('/').slice(-2).join('/');
    ((URL) => log(last(import.meta.url), last(import.meta.ROLLUP_FILE_URL_ID), import.meta.other))();`;
  const loaders = ['es', 'cjs', 'system', 'umd-cjs'];
  const results = await runEverywhere({ 'main.js': main }, { loaders, input: { plugins: [plugin] } });
  expect(Object.values(results)).toEqual(loaders.map((name) => [`${name}/main.js ${name}/a%20%231%25.txt undefined`]));
});

test('import attributes and phases are written for external modules', async () => {
  const files = {
    'main.js': `import data from 'ext' with { type: 'json' }; log(data, import('ext', { with: { type: 'json' } }));`,
  };
  expect((await generate(files))[0].code).toBe(
    `import data from 'ext' with { type: 'json' };\n\nlog(data, import('ext', { with: { type: 'json' } }));\n`,
  );
  expect((await generate(files, { importAttributesKey: 'assert' }))[0].code).toContain(`'ext' assert {`);
  expect((await generate(files, { externalImportAttributes: false }))[0].code).not.toContain('json');
  const [{ code }] = await generate({ 'main.js': `import source wasm from 'ext'; log(wasm);` });
  expect(code).toBe(`import source wasm from 'ext';\n\nlog(wasm);\n`);
});

test('top-level await runs in es and system', () =>
  expectSameAsSource(
    { 'main.js': `export const a = await [1];` },
    { loaders: ['es', 'system'], consumer: '(lib) => log(lib.a)' },
  ));

test.each([
  [`await log();`, { format: 'cjs' }, 'INVALID_TLA_FORMAT'],
  [`import source a from 'ext'; log(a);`, { format: 'amd' }, 'SOURCE_PHASE_FORMAT_UNSUPPORTED'],
  [`export const a = 1;`, { format: 'umd' }, 'MISSING_NAME_OPTION_FOR_IIFE_EXPORT'],
  [`export const a = 1;`, { format: 'iife', name: 'my-lib' }, 'ILLEGAL_IDENTIFIER_AS_NAME'],
  [`export const a = 1;`, { format: 'cjs', exports: 'default' }, 'INVALID_EXPORT_OPTION'],
  [`export { a } from 'ext';`, { interop: 'defaultOnly' }, 'UNEXPECTED_NAMED_IMPORT'],
  [`log();`, { format: 'esnext' }, 'INVALID_OPTION'],
  [`log();`, { entryFileNames: '[nmae].js' }, 'VALIDATION_ERROR'],
  [`log();`, { banner: () => Promise.reject(new Error('no')) }, 'ADDON_ERROR'],
])('%s with %j is refused', (main, output, code) =>
  expect(generate({ 'main.js': main }, output)).rejects.toMatchObject({ code }),
);

test('doubtful options and output get warnings', async () => {
  const { build, logs } = await buildProject({ 'main.js': `import { a } from 'ext'; export default a; export { a };` });
  await build.generate({ format: 'iife', sourceMap: true, validate: true, footer: '/*' });
  expect(logs.map(({ code }) => code).sort()).toEqual([
    'CHUNK_INVALID',
    'MISSING_GLOBAL_NAME',
    'MISSING_NAME_OPTION_FOR_IIFE_EXPORT',
    'MIXED_EXPORTS',
    'UNKNOWN_OPTION',
  ]);
  expect(logs[0].message).toContain('did you mean "sourcemap"');
});

test.each([
  [`import(true ? String(name) : 'b')`, `import('ext')`],
  [
    `import('ext', { with: { type: 'json', other: true ? name : 'b' } })`,
    `import('ext', { with: { type: 'json', other: name } })`,
  ],
])('the arguments of %s can be both replaced and pruned', async (source, expected) => {
  const plugins = [{ resolveDynamicImport: () => ({ id: 'ext', external: true }) }];
  const [{ code }] = await generate({ 'main.js': `log(${source});` }, {}, { plugins });
  expect(code).toBe(`log(${expected});\n`);
});

test.each([
  ['main.js', ['.', '..', './sibling.js', '../above.js']],
  ['nested/main.js', ['../.', '../..', '../sibling.js', '../../above.js']],
])('a relative external, even a bare folder, is reached from %s', async (entryFileNames, expected) => {
  const files = { 'main.js': `import './'; import '../'; import './sibling.js'; import '../above.js';` };
  const [{ code }] = await generate(files, { entryFileNames }, { external: (_, importer) => importer !== undefined });
  expect([...code.matchAll(/'(.*)'/g)].map(([, specifier]) => specifier)).toEqual(expected);
});

test('a chunk serialises with its keys in the same order in every hook', async () => {
  let rendered;
  const plugins = [{ renderChunk: (_code, chunk) => void (rendered = Object.keys(chunk)) }];
  const [chunk] = await generate({ 'main.js': 'log();' }, { plugins });
  expect(rendered.slice(-4)).toEqual(['importedBindings', 'imports', 'modules', 'referencedFiles']);
  expect(Object.keys(chunk)).toEqual([...rendered, 'code', 'map', 'preliminaryFileName', 'sourcemapFileName']);
});
