import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');

// The package manager that runs the tests leaves its settings and module paths in the environment. A user has neither.
const FROM_TEST_RUN =
  /^(NODE_PATH|NODE_ENV|TURBO_.*|npm_(package|lifecycle)_.*|npm_config_(user_agent|frozen_lockfile))$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_TEST_RUN.test(name)));

/** Gives the command's standard output. A failure shows all that it printed. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    const options = { cwd, env: { ...env, NO_COLOR: '1', TURBO_TELEMETRY_DISABLED: '1' }, maxBuffer: Infinity };
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function writeFiles(folder: string, files: Record<string, string | object>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

/** A folder outside the checkout, which lasts as long as the test file. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'roll-packaging-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function codeBlocks(markdown: string, language: string): string[] {
  return [...markdown.matchAll(/^```(\w*)\n([^]*?)^```$/gm)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);
}
