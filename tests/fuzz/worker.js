// Checks a range of seeds in a process of its own: `vm` modules need a flag, and are never collected.
import { compare } from './compare.js';
import { Random } from './random.js';
import { shakingProgram } from './shaking/index.js';
import { shrink } from './shrink.js';
import { splittingProgram } from './splitting/index.js';

const GENERATORS = { shaking: shakingProgram, splitting: splittingProgram };

const send = (message) => new Promise((resolve) => process.send(message, resolve));

// Generated programs leave rejected promises behind on purpose.
process.on('unhandledRejection', () => {});
process.once('message', async ({ generator, from, to, shrinks, prints }) => {
  for (let seed = from; seed < to; seed++) {
    let program = GENERATORS[generator](new Random(seed));
    let result = await compare(program, seed, () => send({ seed }));
    const hasFailed = result.kind !== 'same' && result.kind !== 'invalid';
    if (hasFailed && shrinks) {
      program = await shrink(program, seed, result.kind);
      result = await compare(program, seed);
    }
    await send(hasFailed || prints ? { seed, ...result, program } : { seed, kind: result.kind });
  }
  process.disconnect();
});
