import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const ROLL = fileURLToPath(new URL('../../packages/cli/bin/roll.js', import.meta.url));

const { FORCE_COLOR: _, NO_COLOR: __, NODE_PATH: ___, ...ENV } = process.env;

/** A folder with the given files, in which a test runs the command as a user does. It goes when the test ends. */
export function createWorkspace(files: Record<string, string | Uint8Array> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'roll-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  const path = (name: string) => join(root, name);

  function write(more: Record<string, string | Uint8Array>) {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    }
  }

  function run(program: string, args: string[], { input = '', env = {}, cwd = '' } = {}) {
    const options = { cwd: path(cwd), input, env: { ...ENV, ...env }, maxBuffer: 2 ** 30, timeout: 100_000 };
    return spawnSync(program, args, { ...options, encoding: 'utf8' });
  }

  /** Starts a command that goes on running. */
  function start(...args: string[]) {
    const child = spawn(process.execPath, [ROLL, ...args], {
      cwd: root,
      env: ENV,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = new Promise((resolve) => child.on('close', resolve));
    onTestFinished(async () => {
      child.kill('SIGKILL');
      await exited;
    });
    let unread = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (unread += text));
    /** Waits for a message, and returns what was printed up to its end. */
    const until = (text: string) =>
      vi.waitFor(
        () => {
          if (!unread.includes(text)) throw new Error(`"${text}" was not printed. Got:\n${unread}`);
          const read = unread.slice(0, unread.indexOf(text) + text.length);
          unread = unread.slice(read.length);
          return read;
        },
        { timeout: 30_000, interval: 10 },
      );
    return { child, exited, until };
  }

  write(files);
  return {
    root,
    path,
    write,
    run,
    start,
    has: (name: string) => existsSync(path(name)),
    read: (name: string) => readFileSync(path(name), 'utf8'),
    remove: (name: string) => rmSync(path(name), { recursive: true }),
    roll: (...args: string[]) => run(process.execPath, [ROLL, ...args]),
    /** What Node prints for a file. */
    node(...args: string[]) {
      const { stdout, stderr } = run(process.execPath, args);
      return (stdout + stderr).trim();
    },
    /** What Node prints for the text of an ES module. */
    evaluate(code: string) {
      const { stdout, stderr } = run(process.execPath, ['--input-type=module'], { input: code });
      return (stdout + stderr).trim();
    },
  };
}
