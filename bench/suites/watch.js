import { join } from 'node:path';
import { attempt, median, run } from '../measure.js';
import { duration, printHead, printRow, ratio, toolCells } from '../table.js';
import { LABELS } from '../tools.js';
import { EDITS, editThree, three, three10 } from '../workloads/libraries.js';
import { check, generate } from '../workloads/workload.js';

const SESSION = join(import.meta.dirname, 'watch-session.js');

function measureSession({ workload, place }, tool, runs) {
  const folder = generate(workload);
  try {
    const seconds = JSON.parse(run([process.execPath, SESSION, tool, String(runs), place], folder).stdout);
    check(workload, join(folder, 'out', tool));
    return median(seconds);
  } finally {
    editThree(folder);
  }
}

export const watch = {
  title: 'Rebuilds',
  legend:
    'Median time from saving one file to written output. esbuild is told of the edit, through `rebuild()`. ' +
    'In brackets, as a multiple of Roll.',
  rows: [three, three10].flatMap((workload) =>
    Object.keys(EDITS).map((place) => ({ name: `watch ${workload.name}, a ${place}`, workload, place })),
  ),
  run(rows, { tools, runs }) {
    printHead(['Workload', ...tools.map((tool) => LABELS[tool])]);
    const describe = (seconds, roll) => duration(seconds) + (roll ? ` (${ratio(seconds, roll)})` : '');
    for (const row of rows) {
      const { name } = row;
      const entries = tools.map((tool) => [tool, attempt(`${name}: ${tool}`, () => measureSession(row, tool, runs))]);
      printRow([name, ...toolCells(tools, Object.fromEntries(entries), describe)]);
    }
  },
};
