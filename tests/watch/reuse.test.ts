import { type OutputOptions, rollup, type RollupBuild } from '@roll/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BuildMemory } from '../../packages/core/dist/build/memory.js';
import { inspectBuild } from '../../packages/core/dist/build/rollup-build.js';
import { startBuild } from '../../packages/core/dist/build/start-build.js';
import { explain } from '../../packages/treeshake/dist/index.js';
import { EditedBodies } from './edited-bodies.js';

const SEEDS = Number(process.env.ROLL_EDIT_SEEDS ?? 40);
const EDITS = 40;
const OUTPUTS: OutputOptions[] = [
  { format: 'es' },
  { format: 'es', sourcemap: true },
  { format: 'cjs', exports: 'named' },
  { format: 'amd', exports: 'named', sourcemap: true },
  { format: 'system' },
  { format: 'es', preserveModules: true },
  { format: 'es', experimentalMinChunkSize: 300 },
];

/** All that a user sees of a build. */
async function observe(
  start: (options) => Promise<RollupBuild>,
  program: EditedBodies,
  output: OutputOptions,
  asksWhy: boolean,
) {
  const files = program.files();
  const logs: unknown[] = [];
  const build = await start({
    input: program.entries,
    experimentalLogSideEffects: true,
    onLog: (_, { code, message, pos }) => logs.push([code, message, pos]),
    plugins: [{ name: 'memory', resolveId: (id) => id.replace('./', ''), load: (id) => files[id] }],
  });
  const { graph, liveness } = inspectBuild(build);
  const texts = (await build.generate(output)).output.map((file) => [file.fileName, file.code ?? file.source]);
  return { texts, logs, why: asksWhy && explain(graph, liveness, { name: 'helper' }) };
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'a rebuild that keeps its links, liveness, plan or chunks gives what a cold build gives (seed %i)',
  async (seed) => {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 2000 });
    const program = new EditedBodies((limit) => numbers.pop()! % limit);
    const output = OUTPUTS[seed % OUTPUTS.length];
    const memory = new BuildMemory(() => true);
    for (let count = 0; count < EDITS; count++, program.edit()) {
      const rebuilt = await observe((options) => startBuild(options, { memory }), program, output, count % 8 === 7);
      expect(rebuilt, `edit ${count}`).toEqual(await observe(rollup, program, output, count % 8 === 7));
    }
  },
);
