import { join } from 'node:path';
import { attempt, median, run } from '../measure.js';
import { duration, printHead, printRow, ratio, toolCells } from '../table.js';
import { LABELS } from '../tools.js';
import { EDITS, editThree, three, three10 } from '../workloads/libraries.js';
import { check, generate } from '../workloads/workload.js';

const SESSION = join(import.meta.dirname, 'watch-session.js');
/** A person edits many times in one sitting, and the first few rebuilds still run in code that is not optimised. */
const EDITS_PER_RUN = 3;

function measureSession({ workload, place }, tool, runs) {
  const folder = generate(workload);
  try {
    const seconds = JSON.parse(
      run([process.execPath, SESSION, tool, String(runs * EDITS_PER_RUN), place], folder).stdout,
    );
    check(workload, join(folder, 'out', tool));
    return { first: seconds[0], median: median(seconds) };
  } finally {
    editThree(folder);
  }
}

export const watch = {
  title: 'Rebuilds',
  legend:
    'Median time from saving one file to written output, and that of the first edit. esbuild is told of the edit, through `rebuild()`. ' +
    'In brackets, as a multiple of Roll.',
  rows: [three, three10].flatMap((workload) =>
    Object.keys(EDITS).map((place) => ({ name: `watch ${workload.name}, a ${place}`, workload, place })),
  ),
  run(rows, { tools, runs }) {
    printHead(['Workload', ...tools.map((tool) => LABELS[tool])]);
    const describe = (result, roll) =>
      `${duration(result.median)}${roll ? ` (${ratio(result.median, roll.median)})` : ''}, first ${duration(result.first)}`;
    for (const row of rows) {
      const { name } = row;
      const entries = tools.map((tool) => [tool, attempt(`${name}: ${tool}`, () => measureSession(row, tool, runs))]);
      printRow([name, ...toolCells(tools, Object.fromEntries(entries), describe)]);
    }
  },
};
