import { type OutputOptions, rollup, type RollupBuild, type RollupOptions } from '@roll/core';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createWorkspace } from '../support/command.js';
import { EditedProgram } from './edited-program.js';
import { startWatcher, WAIT } from './watcher.js';

const SEEDS = Number(process.env.ROLL_EDIT_SEEDS ?? 6);
const EDITS = 30;
const FORMATS = ['es', 'cjs', 'system'] as const;

function textsOf(files) {
  return Object.fromEntries(files.map((file) => [file.fileName, file.code ?? file.source]));
}

/** Which of several mistakes is met first is not promised. */
const FAILED = { failed: true };

async function buildOnce(options: RollupOptions, output: OutputOptions) {
  let build: RollupBuild | undefined;
  try {
    build = await rollup(options);
    return textsOf((await build.generate(output)).output);
  } catch (error) {
    if (!/^(?:PARSE_ERROR|ILLEGAL_REASSIGNMENT|MISSING_EXPORT|UNRESOLVED_IMPORT)$/.test(error.code)) throw error;
    return FAILED;
  } finally {
    await build?.close();
  }
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'after each edit, the watcher and the disk cache give what a cold build gives (seed %i)',
  async (seed) => {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: EDITS * 40 });
    const program = new EditedProgram((limit) => numbers.pop()! % limit);
    let files = program.files();
    const space = createWorkspace(files);
    const options = { input: program.entries.map(space.path), builtins: seed % 2 === 1, logLevel: 'silent' as const };
    const output = { dir: space.path('out'), format: FORMATS[seed % FORMATS.length], sourcemap: seed % 4 !== 3 };

    let watched: object | undefined;
    const recorder = { name: 'recorder', writeBundle: (_, bundle) => void (watched = textsOf(Object.values(bundle))) };
    const { watcher, nextRun } = startWatcher({ ...options, output: { ...output, plugins: [recorder] } });
    watcher.on('event', ({ code }) => void (code === 'ERROR' && (watched = FAILED)));
    await nextRun();

    let successes = 0;
    for (let count = 0; count < EDITS; count++) {
      const edit = `edit ${count}: ${program.edit()}`;
      const next = program.files();
      for (const name of Object.keys(files)) if (!(name in next)) space.remove(name);
      for (const name of Object.keys(next)) if (next[name] !== files[name]) space.write({ [name]: next[name] });
      files = next;

      const cold = await buildOnce(options, output);
      expect(await buildOnce({ ...options, cacheDirectory: space.path('cache') }, output), edit).toEqual(cold);
      await vi.waitFor(() => expect(watched, edit).toEqual(cold), WAIT);
      if (cold === FAILED) continue;
      successes++;
      for (const [name, text] of Object.entries(cold)) expect(space.read(`out/${name}`), edit).toBe(text);
    }
    expect(successes).toBeGreaterThan(EDITS / 2);
  },
);
