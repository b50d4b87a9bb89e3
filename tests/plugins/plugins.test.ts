import { symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type OutputOptions, rollup, type RollupOptions } from '@roll/core';
import alias from '@rollup/plugin-alias';
import { babel } from '@rollup/plugin-babel';
import commonjs from '@rollup/plugin-commonjs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import copy from 'rollup-plugin-copy';
import { dts } from 'rollup-plugin-dts';
import esbuild from 'rollup-plugin-esbuild';
import typescript2 from 'rollup-plugin-typescript2';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/command.js';

/** A project in which this folder's packages are installed. */
function createProject(files: Record<string, string>) {
  const workspace = createWorkspace({ 'package.json': '{ "type": "module" }', ...files });
  symlinkSync(fileURLToPath(new URL('node_modules', import.meta.url)), workspace.path('node_modules'));

  /** Writes `dist/`. A warning fails the build. */
  async function build(input: string, options: RollupOptions, output: OutputOptions = {}) {
    const onLog = (level, log, next) =>
      next(level === 'warn' && log.code !== 'CIRCULAR_DEPENDENCY' ? 'error' : level, log);
    const bundle = await rollup({ input: workspace.path(input), onLog, ...options });
    await bundle.write({ dir: workspace.path('dist'), ...output });
    await bundle.close();
    return bundle;
  }
  return { ...workspace, build, runBundle: () => workspace.node('--enable-source-maps', 'dist/main.js') };
}

/** Prints the place at which it runs, which source maps have to lead back to. */
const WHERE = String.raw`console.log(new Error().stack!.match(/\w+\.ts:\d+:\d+/)![0]);`;

const TYPESCRIPT = {
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      target: 'es2020',
      module: 'esnext',
      moduleResolution: 'bundler',
      strict: true,
      sourceMap: true,
      declaration: true,
      outDir: 'dist',
      types: [],
      skipLibCheck: true,
    },
    include: ['src'],
  }),
  'src/main.ts': `import { area, Kind, type Shape } from './shapes';\nconst shape: Shape = { kind: Kind.Square, side: 3 };\nconsole.log(area(shape));\n${WHERE}\nexport { area, type Shape };`,
  'src/shapes.ts': `export enum Kind { Square }\nexport interface Shape { kind: Kind; side: number }\nexport interface Unused { never: true }
    export function area(shape: Shape): number { return shape.side ** 2; }`,
};

test('alias and json', async () => {
  const project = createProject({
    'main.js': `import { used } from '@/data.json'; console.log(used.join());`,
    'src/data.json': '{ "used": [1, 2], "spare": "dropped" }',
  });
  await project.build('main.js', { plugins: [alias({ entries: { '@': project.path('src') } }), json()] });
  expect(project.runBundle()).toBe('1,2');
  expect(project.read('dist/main.js')).not.toContain('dropped');
});

test('replace, terser and copy', async () => {
  const project = createProject({
    'main.js': `const longVariableName = [MODE, Date.now()]; console.log(longVariableName[0]);`,
    'public/page.html': '<p>',
  });
  const targets = [{ src: project.path('public/*'), dest: project.path('dist') }];
  await project.build(
    'main.js',
    { plugins: [replace({ preventAssignment: true, MODE: '"live"' }), terser({ maxWorkers: 1 }), copy({ targets })] },
    { sourcemap: true },
  );
  expect(project.runBundle()).toBe('live');
  expect(project.read('dist/main.js')).not.toContain('longVariableName');
  expect(JSON.parse(project.read('dist/main.js.map')).names).toContain('longVariableName');
  expect(project.read('dist/page.html')).toBe('<p>');
});

test('babel, with its helpers bundled', async () => {
  const project = createProject({
    'main.js': `class A { get b() { return 1; } } class B extends A {} console.log(new B()?.b, [...'hi'].length);`,
  });
  await project.build(
    'main.js',
    { plugins: [babel({ cwd: project.root, babelHelpers: 'bundled', presets: ['@babel/preset-env'] })] },
    { sourcemap: true },
  );
  expect(project.runBundle()).toBe('1 2');
  expect(project.read('dist/main.js')).not.toContain('class A');
});

test('commonjs and node-resolve, cold and from the cache', async () => {
  const project = createProject({
    'app/main.js': `import a, { name } from './a.cjs'; import { used } from 'tidy'; console.log(name, a.other(), a.lazy(), used);`,
    'app/a.cjs': `exports.name = 'a'; const b = require('./b.cjs'); exports.other = () => b.saw; exports.lazy = () => require('./c.cjs');`,
    'app/b.cjs': `module.exports = { saw: Object.keys(require('./a.cjs')).join() }; return;`,
    'app/c.cjs': `console.log('c runs'); module.exports = typeof require('node:path').join;`,
    'app/node_modules/tidy/package.json': '{ "type": "module", "exports": "./index.js", "sideEffects": false }',
    'app/node_modules/tidy/index.js': `export * from './used.js'; export * from './spare.js';`,
    'app/node_modules/tidy/used.js': `export const used = 'used';`,
    'app/node_modules/tidy/spare.js': `globalThis.dropped = true; export const spare = 1;`,
  });
  const { cache } = await project.build('app/main.js', { plugins: [nodeResolve(), commonjs()] });
  const cold = project.read('dist/main.js');
  expect(project.runBundle()).toBe(project.node('app/main.js'));
  expect(cold).not.toContain('dropped');
  await project.build('app/main.js', { plugins: [nodeResolve(), commonjs()], cache });
  expect(project.read('dist/main.js')).toBe(cold);
});

test('React renders a page through commonjs, node-resolve and replace', async () => {
  const project = createProject({
    'main.js': `import { createElement as h, useState } from 'react'; import { renderToString } from 'react-dom/server';
      const Counter = ({ start }) => h('b', { className: 'n' }, useState(start)[0]);
      console.log(renderToString(h('main', null, [1, 2].map((start) => h(Counter, { key: start, start })))));`,
  });
  const production = replace({ preventAssignment: true, 'process.env.NODE_ENV': '"production"' });
  await project.build('main.js', { plugins: [production, nodeResolve({ exportConditions: ['node'] }), commonjs()] });
  expect(project.runBundle()).toBe('<main><b class="n">1</b><b class="n">2</b></main>');
  expect(project.read('dist/main.js')).not.toMatch(/from ['"]react|react\.development\.js/);
});

test.each([
  ['typescript', (root: string) => typescript({ tsconfig: `${root}/tsconfig.json`, filterRoot: root })],
  [
    'typescript2',
    (root: string) =>
      typescript2({
        cwd: root,
        tsconfig: `${root}/tsconfig.json`,
        include: `${root}/**/*.ts`,
        cacheRoot: `${root}/.cache`,
      }),
  ],
])('%s gives code, maps and declarations', async (_, plugin) => {
  const project = createProject(TYPESCRIPT);
  await project.build('src/main.ts', { plugins: [plugin(project.root)] }, { sourcemap: true });
  expect(project.runBundle()).toBe('9\nmain.ts:4:13');
  expect(project.read('dist/shapes.d.ts')).toContain('declare function area');
});

test('esbuild compiles and minifies', async () => {
  const project = createProject(TYPESCRIPT);
  await project.build(
    'src/main.ts',
    { plugins: [esbuild({ minify: true, tsconfig: project.path('tsconfig.json') })] },
    { sourcemap: true },
  );
  expect(project.runBundle()).toBe('9\nmain.ts:4:13');
});

test('dts bundles declarations that TypeScript accepts', async () => {
  const project = createProject({
    ...TYPESCRIPT,
    'src/index.ts': `import * as shapes from './shapes'; import type { Shape as Other } from './shapes';
      export interface Shape { inner: Other } export { area } from './shapes'; export declare const kind: shapes.Kind;
      export default class Box<T> { constructor(public value: T) {} }`,
    'use.ts': `import Box, { area, kind, type Shape } from './dist/index'; const shape: Shape = { inner: { kind, side: 1 } };
      export const size: number = area(new Box(shape).value.inner);
      // @ts-expect-error
      area(shape);`,
  });
  await project.build('src/index.ts', { plugins: [dts({ tsconfig: project.path('tsconfig.json') })] });
  expect(project.read('dist/index.d.ts')).not.toContain('Unused');
  expect(
    project.node(
      'node_modules/typescript/bin/tsc',
      '--noEmit',
      '--strict',
      '--lib',
      'es5',
      '--typeRoots',
      'none',
      'use.ts',
    ),
  ).toBe('');
});

test("plugins that are typed against Rollup fit Roll's types", () => {
  const project = createProject({
    'roll.config.ts': `import { defineConfig } from '@roll/core'; import { dts } from 'rollup-plugin-dts';
      export default defineConfig({ plugins: [dts()], output: { plugins: [dts()] } });
      // @ts-expect-error
      defineConfig({ plugins: [{ name: 'wrong', load: () => 1 }] });`,
  });
  const flags = [
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'preserve',
    '--target',
    'es2022',
    '--typeRoots',
    'none',
  ];
  expect(project.node('node_modules/typescript/bin/tsc', ...flags, 'roll.config.ts')).toBe('');
});
