// One watch session in the current folder: `node watch-session.js TOOL EDITS PLACE` prints the seconds that each edit took.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { editThree } from '../workloads/libraries.js';

const [tool, edits, place] = process.argv.slice(2);
const file = `out/${tool}/main.js`;
/** Lets a watcher finish setting up, as it would between two of a person's edits. */
const PAUSE_MS = 1000;

/** Starts a watcher, and gives a function that waits for its next build. */
async function startWatcher(specifier, options) {
  const { watch } = await import(specifier);
  let pending;
  const nextBuild = () => new Promise((resolve, reject) => (pending = { resolve, reject }));
  const first = nextBuild();
  watch({ input: 'main.js', output: { file, format: 'es' }, logLevel: 'silent', ...options }).on('event', (event) => {
    if (event.code === 'ERROR') pending.reject(event.error);
    if (event.code !== 'BUNDLE_END') return;
    pending.resolve();
    event.result.close();
  });
  await first;
  return nextBuild;
}

async function startEsbuild() {
  const { context } = await import('esbuild');
  const { rebuild } = await context({
    entryPoints: ['main.js'],
    bundle: true,
    format: 'esm',
    outfile: file,
    logLevel: 'error',
  });
  await rebuild();
  return rebuild;
}

const starters = {
  roll: () => startWatcher('@roll/core', { builtins: true }),
  rollup: () => startWatcher('rollup'),
  rolldown: () => startWatcher('rolldown'),
  esbuild: startEsbuild,
};

const nextBuild = await starters[tool]();
const seconds = [];
for (let edit = 0; edit < Number(edits); edit++) {
  await sleep(PAUSE_MS);
  const start = performance.now();
  editThree('.', `edit${edit}`, place);
  await nextBuild();
  seconds.push((performance.now() - start) / 1000);
  if (!readFileSync(file).includes(`this.edit${edit} =`)) throw new Error(`The output lacks edit ${edit}`);
}
console.log(JSON.stringify(seconds));
process.exit();
