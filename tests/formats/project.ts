import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rollup } from '@roll/core';
import { expect, onTestFinished } from 'vitest';

export const SPLITTING_LOADERS = ['es', 'cjs', 'amd', 'system'];
export const ALL_LOADERS = [...SPLITTING_LOADERS, 'iife', 'umd', 'umd-cjs', 'umd-amd'];

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A folder that holds `files` under `source/`, and goes when the test ends. */
export function createProject(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'roll-formats-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(join(root, 'source'), { 'package.json': '{ "type": "module" }', ...files });
  return root;
}

export async function buildProject(files, input = {}) {
  const root = createProject(files);
  const logs = [];
  const onLog = (_level, log) => logs.push(log);
  const build = await rollup({ input: join(root, 'source/main.js'), external: ['ext'], onLog, ...input });
  return { root, build, logs };
}

export async function generate(files, output = {}, input = {}) {
  const { build } = await buildProject(files, input);
  return (await build.generate(output)).output;
}

/** What the program logs under each loader. `consumer` is the source of a function that uses its exports. */
export async function runEverywhere(
  files,
  { consumer = '() => {}', loaders = ALL_LOADERS, output, input, external } = {},
) {
  const { root, build } = await buildProject(files, input);
  if (external) writeFiles(root, { 'node_modules/ext/index.js': external });
  for (const loader of loaders.filter((name) => name !== 'source')) {
    const dir = join(root, loader);
    const format = loader.split('-')[0];
    const name = format === 'system' ? undefined : 'Bundle';
    await build.write({ dir, format, name, globals: { ext: 'Ext' }, exports: 'named', ...output });
    writeFiles(dir, { 'package.json': JSON.stringify({ type: format === 'es' ? 'module' : 'commonjs' }) });
  }
  const script = fileURLToPath(new URL('load.js', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, root, consumer, ...loaders], { encoding: 'utf8' }));
}

/** The bundle must log what the unbundled program logs in Node. */
export async function expectSameAsSource(files, { loaders = ALL_LOADERS, ...options } = {}) {
  const { source, ...bundled } = await runEverywhere(files, { ...options, loaders: ['source', ...loaders] });
  expect(source).not.toEqual([]);
  expect(source.join()).not.toContain('failed:');
  expect(bundled).toEqual(Object.fromEntries(loaders.map((loader) => [loader, source])));
}
