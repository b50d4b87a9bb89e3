import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';

/** Runs a command to its end and gives its output. Throws if it fails. */
export function run([program, ...args], cwd) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (error) throw error;
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')}\n${(stderr || stdout).slice(-1500)}`);
  return { stdout, stderr };
}

/** Runs Node on a copy of a bundle's folder, from where it cannot import what it failed to include. */
export function runAlone(outDir, nodeArguments) {
  const copy = mkdtempSync(join(tmpdir(), 'roll-bench-'));
  try {
    cpSync(outDir, copy, { recursive: true, filter: (file) => !file.endsWith('.map') });
    writeFileSync(join(copy, 'package.json'), '{ "type": "module" }');
    return run([process.execPath, ...nodeArguments], copy).stdout;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** The wall time in seconds and the peak memory in MB of a whole process, through GNU time. */
export function measure(command, cwd) {
  const start = performance.now();
  const { stderr } = run(['time', '--format=\n%M', ...command], cwd);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The bytes of all scripts in a folder, once esbuild has minified them. */
export function minifiedSize(folder) {
  let bytes = 0;
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'))) {
    const options = { minify: true, format: 'esm', legalComments: 'none', logLevel: 'silent' };
    bytes += Buffer.byteLength(transformSync(readFileSync(join(folder, name), 'utf8'), options).code);
  }
  return bytes;
}

/** The result of `work`, or null after reporting its failure, so that one cell does not end a long run. */
export function attempt(label, work) {
  try {
    return work();
  } catch (error) {
    console.error(`${label} failed: ${error.message}`);
    process.exitCode = 1;
    return null;
  }
}
