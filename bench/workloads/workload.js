import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { runAlone } from '../measure.js';

export const GENERATED = join(import.meta.dirname, '../generated');

/**
 * @typedef {object} Workload
 * @property {string} name
 * @property {Partial<import('../tools.js').Job>} job
 * @property {() => Record<string, string>} files Texts by path.
 * @property {Record<string, string>} [copies] Folders of installed packages, by path.
 * @property {boolean} [marksCopies] Each copied script ends in its own path, so that a cache cannot serve one for all.
 * @property {(exports: any) => unknown} probe Runs on a bundle's exports, in a process of its own.
 * @property {unknown} expected What the probe must give.
 */

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Writes a workload, unless it is there already, and gives its folder. */
export function generate({ name, files, copies = {}, marksCopies = false }) {
  const folder = join(GENERATED, name);
  const texts = files();
  const stampFile = join(folder, '.stamp');
  const stamp = JSON.stringify([texts, copies, marksCopies, readFileSync(join(GENERATED, '../package.json'), 'utf8')]);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return folder;

  rmSync(folder, { recursive: true, force: true });
  // With a `node_modules` of its own, a workload has a disk cache of its own.
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  for (const [path, source] of Object.entries(copies)) {
    const filter = (file) => !/(package|tsconfig.*)\.json$/.test(file);
    cpSync(join(GENERATED, '../node_modules', source), join(folder, path), {
      recursive: true,
      dereference: true,
      filter,
    });
    const scripts = readdirSync(join(folder, path), { recursive: true }).filter((file) => file.endsWith('.js'));
    for (const file of marksCopies ? scripts : []) appendFileSync(join(folder, path, file), `\n// ${path}/${file}\n`);
  }
  writeFiles(folder, { 'package.json': '{ "type": "module" }\n', ...texts, '.stamp': stamp });
  return folder;
}

/** Throws unless the bundle loads and computes what the workload expects. */
export function check({ probe, expected }, outDir) {
  // React leaves a message port open, so the process is ended by hand.
  const script = `console.log(JSON.stringify(await (${probe})(await import('./main.js')))); process.exit()`;
  const actual = runAlone(outDir, ['--input-type=module', '-e', script]).trim();
  if (actual !== JSON.stringify(expected))
    throw new Error(`${outDir} gives ${actual}, not ${JSON.stringify(expected)}`);
}

export const range = (length) => Array.from({ length }, (_, index) => index);
export const lines = (length, line) => `${range(length).map(line).join('\n')}\n`;
