import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { roll } from '@roll/core';
import { expect, onTestFinished } from 'vitest';

export type Files = Record<string, string | Uint8Array>;

export const COMMAND = join(import.meta.dirname, '../../packages/cli/bin/roll.js');

/** A temporary project. With `installed`, it can import the dependencies of this folder. */
export function project(files: Files, { installed = false, name = 'app' } = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'roll-')));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const root = join(base, name);
  const write = (more: Files) => {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  };
  write(files);
  if (installed) symlinkSync(join(import.meta.dirname, 'node_modules'), join(root, 'node_modules'), 'junction');

  const spawn = (...args: string[]) => spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  const node = (...args: string[]) => {
    const { status, stdout, stderr } = spawn(...args);
    expect(status, stderr).toBe(0);
    return stdout;
  };

  /** The output lies outside the project, where none of its packages can be found. */
  async function bundle(entry: string, builtins = {}, { output, ...options }: Record<string, unknown> = {}) {
    const logs: { pluginCode?: unknown; message: string }[] = [];
    const build = await roll({
      input: join(root, entry),
      builtins,
      onLog: (_, log) => void logs.push(log),
      ...options,
    });
    const settings = { format: 'es', dir: join(base, 'out'), ...(output as object) } as const;
    const extension = settings.format === 'es' ? 'mjs' : 'cjs';
    const result = await build.write({
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `[name]-[hash].${extension}`,
      ...settings,
    });
    await build.close();
    const [chunk] = result.output;
    const file = join(settings.dir, chunk.fileName);
    return { chunk, code: chunk.code, file, logs, run: (...flags: string[]) => node(...flags, file) };
  }

  return { root, write, node, spawn, bundle };
}

/** Bundles a program, checks that it prints what Node prints for the source, and returns the bundle. */
export async function expectSameAsNode(files: Files, builtins = {}, options = {}) {
  const app = project(files);
  const [entry] = Object.keys(files);
  const expected = app.node(entry);
  expect(expected).not.toBe('');
  const bundle = await app.bundle(entry, builtins, options);
  expect(bundle.run()).toBe(expected);
  return bundle;
}
