import { describe, expect, test } from 'vitest';
import { expectSameAsNode, project } from './project.js';

const tsconfig = (compilerOptions: object) => JSON.stringify({ compilerOptions });

describe('TypeScript', () => {
  test('types go, and enums, namespaces and parameter properties run', async () => {
    const app = project({
      'main.ts': `import { Shape, Kind, Box, Space } from './shapes.js'; import type { Absent } from 'absent';
        const shape: Shape = new Box(2); console.log(shape, Kind[Kind.Round], Space.size satisfies number);`,
      'shapes.ts': `export interface Shape {} export enum Kind { Flat, Round }
        export class Box { constructor(private size: number) {} } export namespace Space { export const size = 3; }`,
    });
    expect((await app.bundle('main.ts')).run()).toBe('Box { size: 2 } Round 3\n');
  });

  test.each([
    [{ target: 'ES2020' }, 'set\n[]\n'],
    [{ target: 'ES2022' }, "[ 'a', 'b' ]\n"],
    [{ target: 'ES2020', useDefineForClassFields: true }, "[ 'a', 'b' ]\n"],
  ])('class fields follow %j through extends', async (options, expected) => {
    const app = project({
      'main.ts': `class A { set a(_) { console.log('set'); } } class B extends A { a = 1; b?: number } console.log(Object.keys(new B()));`,
      'tsconfig.json': `{ "extends": "./base.json" }`,
      'base.json': tsconfig(options),
    });
    expect((await app.bundle('main.ts')).run()).toBe(expected);
  });

  test('a type can be re-exported without saying so', async () => {
    const app = project({
      'main.ts': `import { B } from './a'; export { A, value } from './a'; export { B };`,
      'a.ts': `export interface A {} export type B = 1; export const value = 1;`,
    });
    expect((await app.bundle('main.ts')).chunk.exports).toEqual(['value']);
  });

  test('experimental decorators run without anything installed', async () => {
    const app = project({
      'main.ts': `const log = (_: object, key: string) => console.log(key); class A { @log method() {} }`,
      'tsconfig.json': tsconfig({ experimentalDecorators: true, emitDecoratorMetadata: true }),
    });
    expect((await app.bundle('main.ts')).run()).toBe('method\n');
  });

  test('standard decorators are kept, with a warning', async () => {
    const { logs } = await project({ 'main.ts': `export class A { @log method() {} }` }).bundle('main.ts');
    expect(logs.map((log) => log.pluginCode)).toEqual(['DECORATORS_KEPT']);
  });

  test('import, require and export = mix', async () => {
    const app = project({
      'main.ts': `import a from './a'; import b = require('./b.cjs'); export const c = require('./c.json'); console.log(a, b, c);`,
      'a.ts': `import { sep } from 'node:path'; export = { sep: sep.length };`,
      'b.cts': `const b: number = 2; module.exports = b;`,
      'c.json': `3`,
    });
    expect((await app.bundle('main.ts')).run()).toBe('{ sep: 1 } 2 3\n');
  });

  test.each([
    [{ jsx: 'react', jsxFactory: 'h' }, 'classic b'],
    [{ jsx: 'react-jsx', jsxImportSource: 'view' }, 'automatic b'],
  ])('JSX follows %j, in a referenced project', async (options, expected) => {
    const app = project({
      'src/main.tsx': `import { h } from 'view'; console.log(<b />);`,
      'tsconfig.json': JSON.stringify({ files: [], references: [{ path: './tsconfig.app.json' }] }),
      'tsconfig.app.json': JSON.stringify({ compilerOptions: options, include: ['src'] }),
      'node_modules/view/index.js': `exports.h = (tag) => 'classic ' + tag;`,
      'node_modules/view/jsx-runtime.js': `exports.jsx = (tag) => 'automatic ' + tag;`,
    });
    expect((await app.bundle('src/main.tsx')).run()).toBe(`${expected}\n`);
  });

  test('a stack trace maps to the line and column', async () => {
    const app = project({
      'main.ts': `type A = 1;\n\nconst f = (é: A, b: '😀'): A => { throw new Error(é + b); };\ntry { f(1, '😀'); } catch (e) { console.log(e.stack); }`,
    });
    const { run } = await app.bundle('main.ts', {}, { output: { sourcemap: true } });
    expect(run('--enable-source-maps')).toContain('main.ts:3:41');
  });

  test('errors name their place', async () => {
    const app = project({
      'main.ts': `// é😀\nconst é = 1, b: = 2;`,
      'bad/main.ts': '',
      'bad/tsconfig.json': '{ "a": ',
    });
    await expect(app.bundle('main.ts')).rejects.toMatchObject({ loc: { line: 2, column: 16 } });
    await expect(app.bundle('bad/main.ts')).rejects.toThrow(/Could not read .*tsconfig\.json: .* line 1/);
  });
});

describe('JSON', () => {
  test('unused keys are shaken out', async () => {
    const app = project({
      'main.js': `import { version, class as kind } from './data.json'; console.log(version, kind);`,
      'data.json': JSON.stringify({ version: '1', class: 2, secret: 'hidden', list: Array(999).fill('hidden') }),
    });
    const { code, run } = await app.bundle('main.js');
    expect(run()).toBe('1 2\n');
    expect(code).not.toContain('hidden');
  });

  test('odd values come out as JSON.parse gives them', async () => {
    await expectSameAsNode({
      'main.mjs': `import data from './data.json' with { type: 'json' }; console.log(data, Object.keys(data.inner));`,
      'data.json': String.raw`{ "a": 1, "a": -0, "2": 1e999, "": "\u2028\ud800", "JSON": null, "inner": { "__proto__": "'\\" }, "default": 1 }`,
    });
  });

  test.each(['{\n  "a": 1,\n  b: 2 }', '{\n  "a":\n  nope }'])('a fault names its line', async (text) => {
    const app = project({ 'main.js': `import './data.json';`, 'data.json': text });
    await expect(app.bundle('main.js')).rejects.toMatchObject({
      loc: { line: 3 },
      message: expect.stringContaining('Invalid JSON'),
    });
  });
});

describe('define', () => {
  test('replaces globals only, wherever they stand', async () => {
    const app = project({
      'main.mjs': `const log = console.log
        COUNT.toFixed(log('start'))
        log({ DEBUG }, ((DEBUG) => DEBUG)(1), 'DEBUG', { DEBUG: 2 }.DEBUG, COUNT ** 2, SETTINGS.a, import.meta.env.MODE);
        log(process?.env?.['NAME'], process.env.UNSET_NAME, ((Math) => PI)(0));
        process.env.NAME = 'written';`,
    });
    const define = {
      DEBUG: 'false',
      COUNT: '-2',
      SETTINGS: '{ a: 1 }',
      PI: 'Math.PI',
      'process.env.NAME': '"$&"',
      'import.meta.env.MODE': '"test"',
    };
    expect((await app.bundle('main.mjs', { define })).run()).toBe(
      `start\n{ DEBUG: false } 1 DEBUG 2 4 1 test\n$& undefined ${Math.PI}\n`,
    );
  });

  test('never copies the environment', async () => {
    const app = project({ 'main.mjs': `console.log(process.env.PATH, process.env.NODE_ENV);` });
    expect((await app.bundle('main.mjs', { platform: 'browser' })).code).toContain('process.env.PATH, "production"');
    expect((await app.bundle('main.mjs')).code).toContain('process.env.PATH, process.env.NODE_ENV');
  });

  test.each([{ 'a-b': '1' }, { A: 'two words' }, { A: '1), (2' }, { A: '' }])('refuses %j', async (define) => {
    await expect(project({ 'main.js': '' }).bundle('main.js', { define })).rejects.toThrow(/builtins\.define/);
  });
});

describe('minify', () => {
  const files = {
    'main.mjs': `/*! licence */
      function namedFunction(longParameter) { return longParameter; } class NamedClass {} const arrow = () => {};
      const noisy = { valueOf() { console.log('coerced'); return 1; }, get read() { console.log('read'); } };
      noisy + 1; noisy.read; try { early; } catch (error) { console.log(error.name); } let early;
      console.log(namedFunction.name, NamedClass.name, arrow.name, (({ fallback = () => {} }) => fallback.name)({}), namedFunction(1), ((seen) => eval('seen'))(2));`,
  };

  test.each(['es', 'cjs', 'iife'])('keeps names and effects in %s', async (format) => {
    const { code } = await expectSameAsNode(files, { minify: true }, { output: { format } });
    expect(code).toContain('/*! licence */');
    expect(code).not.toContain('longParameter');
  });

  test('keeps private names that eval can reach', async () => {
    const code = `class A { #secret = 1; read() { return eval('this.#secret'); } } console.log(new A().read());`;
    await expectSameAsNode({ 'main.mjs': code }, { minify: true });
  });

  test('keeps the source map', async () => {
    const app = project({ 'main.mjs': `const a = 1;\n\nconsole.log(  new Error(a).stack);` });
    const { run } = await app.bundle('main.mjs', { minify: true }, { output: { sourcemap: true } });
    expect(run('--enable-source-maps')).toContain('main.mjs:3:15');
  });
});

test.each([
  ['a.css', 'a { color: red }', /a\.css is a style sheet\. Add a plugin/],
  ['a.png', Uint8Array.of(0x89, 0x50, 0xff), /a\.png is an image\. Add a plugin/],
])('importing %s says what to add', async (name, content, message) => {
  const app = project({ 'main.js': `import './${name}';`, [name]: content });
  await expect(app.bundle('main.js')).rejects.toThrow(message);
});

test('a style sheet that a plugin handles is not refused, and one that it passes over is', async () => {
  const app = project({ 'main.js': `import css from './a.css'; console.log(css);`, 'a.css': 'a {}' });
  const handles = {
    name: 'css',
    transform: (code: string, id: string) => (id.endsWith('.css') ? `export default '${code}'` : null),
  };
  expect((await app.bundle('main.js', {}, { plugins: [handles] })).run()).toBe('a {}\n');
  await expect(app.bundle('main.js', {}, { plugins: [{ name: 'other', transform: () => null }] })).rejects.toThrow(
    /style sheet/,
  );
});
