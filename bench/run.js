import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { coldBuilds } from './suites/cold-builds.js';
import { scopes } from './suites/scopes.js';
import { moreSizes, sizes } from './suites/sizes.js';
import { watch } from './suites/watch.js';
import { TOOLS } from './tools.js';

const SUITES = [coldBuilds, watch, scopes, sizes, moreSizes];

const HELP = `Usage: pnpm bench [options]

  --only TEXT   Run the rows whose name contains TEXT, or is TEXT if it starts with "=". May be repeated.
  --runs N      How often to measure each cell (default 5).
  --tools A,B   Which of ${TOOLS.join(', ')} to run (default all).
  --list        Print the rows' names.`;

const { values } = parseArgs({
  options: {
    only: { type: 'string', multiple: true, default: [''] },
    runs: { type: 'string', default: '5' },
    tools: { type: 'string', default: TOOLS.join() },
    list: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});

function refuse(message) {
  console.error(`${message}\n\n${HELP}`);
  process.exit(1);
}

const isChosen = ({ name }) =>
  values.only.some((text) => (text[0] === '=' ? name === text.slice(1) : name.includes(text)));
const chosen = SUITES.map((suite) => ({ suite, rows: suite.rows.filter(isChosen) })).filter(
  ({ rows }) => rows.length > 0,
);
const settings = { runs: Number(values.runs), tools: values.tools.split(',') };

if (!Number.isInteger(settings.runs) || settings.runs < 1) refuse(`--runs needs a positive whole number.`);
for (const tool of settings.tools) if (!TOOLS.includes(tool)) refuse(`There is no tool "${tool}".`);
if (chosen.length === 0) refuse('No row matches --only.');

if (values.help) console.log(HELP);
else if (values.list) for (const { rows } of chosen) for (const { name } of rows) console.log(name);
else {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}, runs: ${settings.runs}`);
  for (const { suite, rows } of chosen) {
    console.log(`\n### ${suite.title}\n\n${suite.legend}\n`);
    await suite.run(rows, settings);
  }
}
