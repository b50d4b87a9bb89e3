import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, measure, median, minifiedSize, run } from '../measure.js';
import { duration, kilobytes, printHead, printRow, ratio, toolCells } from '../table.js';
import { commands, LABELS, TOOLS } from '../tools.js';
import { editThree, lodash, rxjs, three, three10, tiny } from '../workloads/libraries.js';
import { reactApp, reactServer } from '../workloads/react.js';
import { lazyRoutes, manyExports } from '../workloads/synthetic.js';
import { check, generate } from '../workloads/workload.js';

const clearCache = (folder) => rmSync(join(folder, 'node_modules/.cache'), { recursive: true, force: true });

/**
 * `against` names a row to compare Roll's time with, and `sameBytes` demands that row's output.
 * `prepare` runs before each of a tool's runs, outside the time.
 */
const rows = [
  { name: 'tiny', workload: tiny },
  { name: 'lodash', workload: lodash },
  { name: 'three', workload: three },
  { name: 'three10', workload: three10 },
  { name: 'three10, source maps', workload: three10, job: { maps: true } },
  {
    name: 'three10, filling the cache',
    workload: three10,
    job: { cache: true },
    tools: ['roll'],
    against: 'three10',
    sameBytes: true,
    prepare: clearCache,
  },
  {
    name: 'three10, warm cache, one edit',
    workload: three10,
    job: { cache: true },
    tools: ['roll', 'rolldown', 'esbuild'],
    prepare(folder, round, command) {
      if (round === 0 && command.tool === 'roll') {
        clearCache(folder);
        run(command.words, folder);
      }
      editThree(folder, `edit${round}`);
    },
    restore: (folder) => editThree(folder),
  },
  {
    name: 'three10, oxc-parser',
    workload: three10,
    job: { parser: 'oxc-parser' },
    tools: ['roll'],
    against: 'three10',
    sameBytes: true,
  },
  { name: '10,000 exports', workload: manyExports(10_000) },
  { name: '100,000 exports', workload: manyExports(100_000), against: '10,000 exports' },
  { name: 'React server, same plugins', workload: reactServer, tools: ['roll', 'rollup'] },
  { name: 'React app', workload: reactApp },
  { name: 'rxjs from source', workload: rxjs },
  { name: '300 routes', workload: lazyRoutes(300), showSize: true },
  { name: '3,000 routes', workload: lazyRoutes(3000), showSize: true, against: '300 routes' },
  { name: '300 routes with effects', workload: lazyRoutes(300, { effects: true }), showSize: true },
  { name: '3,000 routes with effects', workload: lazyRoutes(3000, { effects: true }), showSize: true },
];

/** The tools take turns, so that a slow minute of the machine falls on all of them. */
function measureRow(row, tools, runs) {
  const folder = generate(row.workload);
  const samples = Object.fromEntries(tools.map((tool) => [tool, []]));
  for (let round = 0; round < runs; round++) {
    for (const tool of tools.filter((name) => samples[name] !== null)) {
      const job = { entry: 'main.js', outDir: `out/${tool}`, ...row.workload.job, ...row.job };
      const words = commands[tool](job);
      samples[tool] = attempt(`${row.name}: ${tool}`, () => {
        row.prepare?.(folder, round, { tool, words });
        rmSync(join(folder, job.outDir), { recursive: true, force: true });
        return [...samples[tool], measure(words, folder)];
      });
    }
  }
  row.restore?.(folder);
  const summaryOf = (tool) =>
    attempt(`${row.name}: ${tool}`, () => summarise(row, samples[tool], join(folder, 'out', tool)));
  return Object.fromEntries(tools.map((tool) => [tool, samples[tool] && summaryOf(tool)]));
}

function summarise(row, samples, outDir) {
  check(row.workload, outDir);
  return {
    seconds: median(samples.map(({ seconds }) => seconds)),
    megabytes: median(samples.map(({ megabytes }) => megabytes)),
    bytes: row.showSize ? minifiedSize(outDir) : null,
    output: readFileSync(join(outDir, 'main.js')),
  };
}

function describe(result, roll) {
  const part = (text, key) => (roll ? `${text} (${ratio(result[key], roll[key])})` : text);
  const parts = [part(duration(result.seconds), 'seconds'), part(`${result.megabytes.toFixed(0)} MB`, 'megabytes')];
  return [...parts, ...(result.bytes ? [part(kilobytes(result.bytes), 'bytes')] : [])].join(', ');
}

function compare({ name, against, sameBytes }, roll, base) {
  if (!roll || !base) return '';
  const text = `${ratio(roll.seconds, base.seconds)} the time of "${against}"`;
  if (!sameBytes) return text;
  if (roll.output.equals(base.output)) return `${text}, same bytes`;
  console.error(`${name}: the output differs from that of "${against}"`);
  process.exitCode = 1;
  return `${text}, different bytes`;
}

export const coldBuilds = {
  title: 'Builds',
  legend:
    'Whole processes: median time, peak memory and, for routes, minified size. In brackets, as a multiple of Roll. ' +
    'Every bundle is run and checked.',
  rows,
  run(chosen, { tools, runs }) {
    printHead(['Workload', ...tools.map((tool) => LABELS[tool]), 'Roll against itself']);
    const rollResults = new Map();
    for (const row of chosen) {
      if (row.against && tools.includes('roll') && !rollResults.has(row.against)) {
        const base = rows.find(({ name }) => name === row.against);
        rollResults.set(base.name, measureRow(base, ['roll'], runs).roll);
      }
      const taking = tools.filter((tool) => (row.tools ?? TOOLS).includes(tool));
      const results = measureRow(row, taking, runs);
      rollResults.set(row.name, results.roll);
      printRow([
        row.name,
        ...toolCells(tools, results, describe),
        compare(row, results.roll, rollResults.get(row.against)),
      ]);
    }
  },
};
