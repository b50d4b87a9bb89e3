import { join } from 'node:path';
import { attempt, median, run } from '../measure.js';
import { duration, printHead, printRow, ratio } from '../table.js';

const PASSES = join(import.meta.dirname, 'scope-passes.js');
const ANALYSERS = ['@roll/scope', '@roll/scope/eslint', 'eslint-scope'];

export const scopes = {
  title: 'Scope analysis',
  legend:
    "Median time to analyse espree's trees of all files, after a warm-up. A fresh tree is analysed right after it is " +
    'parsed, as in a linter; kept trees are all parsed first. In brackets, as a multiple of `@roll/scope`.',
  rows: [
    { name: 'scopes of three', folders: ['three/src'], sourceType: 'module' },
    { name: 'scopes of lodash-es', folders: ['lodash-es'], sourceType: 'module' },
    { name: 'scopes of React', folders: ['react/cjs', 'react-dom/cjs'], sourceType: 'commonjs' },
  ].flatMap((row) => ['fresh', 'kept'].map((trees) => ({ ...row, name: `${row.name}, ${trees}`, trees }))),
  run(rows, { runs }) {
    printHead(['Trees', ...ANALYSERS.map((name) => `\`${name}\``)]);
    for (const { name, trees, folders, sourceType } of rows) {
      const times = ANALYSERS.map((analyser) => {
        const command = [process.execPath, PASSES, analyser, String(runs), trees, sourceType, ...folders];
        return attempt(`${name}: ${analyser}`, () => median(JSON.parse(run(command).stdout)));
      });
      const describe = (seconds, index) => duration(seconds) + (index > 0 ? ` (${ratio(seconds, times[0])})` : '');
      printRow([name, ...times.map((seconds, index) => (seconds === null ? 'failed' : describe(seconds, index)))]);
    }
  },
};
