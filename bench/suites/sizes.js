// Each script in `programs/` or `programs/more/` is a row. It prints something, and its bundle must print the same.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt, minifiedSize, run, runAlone } from '../measure.js';
import { kilobytes, printHead, printRow, ratio, toolCells } from '../table.js';
import { commands, LABELS } from '../tools.js';
import { generate, writeFiles } from '../workloads/workload.js';

/** A peer's size is fixed by the program and the pinned versions, so it is kept until those change. */
function sizeOf(folder, tool, production) {
  const outDir = `out/${tool}`;
  const record = join(folder, outDir, 'size.json');
  if (tool !== 'roll' && existsSync(record)) return JSON.parse(readFileSync(record, 'utf8'));
  rmSync(join(folder, outDir), { recursive: true, force: true });
  run(commands[tool]({ entry: 'main.js', outDir, platform: 'browser', production }), folder);
  const expected = run([process.execPath, 'main.js'], folder).stdout;
  const actual = runAlone(join(folder, outDir), ['main.js']);
  if (actual !== expected) throw new Error(`the bundle prints ${actual}but the source prints ${expected}`);
  const bytes = minifiedSize(join(folder, outDir));
  writeFiles(join(folder, outDir), { 'size.json': String(bytes) });
  return bytes;
}

function printSizes(rows, { tools }) {
  printHead(['Program', ...tools.map((tool) => LABELS[tool]), 'Roll over the smallest peer']);
  const ratios = [];
  for (const { name, workload, file, production } of rows) {
    const folder = generate({ name: workload, files: () => ({ 'main.js': readFileSync(file, 'utf8') }) });
    const results = Object.fromEntries(
      tools.map((tool) => [tool, attempt(`${name}: ${tool}`, () => sizeOf(folder, tool, production))]),
    );
    const { roll, ...peers } = results;
    const smallest = Math.min(...Object.values(peers).filter(Boolean));
    const isComparable = roll && smallest < Infinity;
    if (isComparable) ratios.push(roll / smallest);
    printRow([name, ...toolCells(tools, results, kilobytes), isComparable ? ratio(roll, smallest) : '']);
  }
  if (ratios.length === 0) return;
  const mean = ratios.reduce((a, b) => a * b) ** (1 / ratios.length);
  printRow([`Geometric mean of ${ratios.length}`, ...tools.map(() => ''), `${mean.toFixed(3)}x`]);
}

function rowsOf(prefix, path, production) {
  const folder = join(import.meta.dirname, '..', path);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.js'))
    .map((file) => basename(file, '.js'))
    .map((program) => ({
      name: `${prefix}: ${program}`,
      workload: `${path}/${program}`,
      file: join(folder, `${program}.js`),
      production,
    }));
}

export const sizes = {
  title: 'Sizes',
  legend: 'Each bundle is built for browsers, run and checked, and then minified by esbuild.',
  rows: rowsOf('size', 'programs', false),
  run: printSizes,
};

export const moreSizes = {
  title: 'Sizes with more libraries',
  legend: 'The same, with `process.env.NODE_ENV` defined as `"production"`.',
  rows: rowsOf('more sizes', 'programs/more', true),
  run: printSizes,
};
