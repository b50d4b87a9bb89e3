import { fork } from 'node:child_process';
import { on } from 'node:events';

const SEEDS_PER_PROCESS = 500;

/** Yields `{ seed, kind }` for each seed, and for a failure also its `message`, `program` and output `files`. */
export async function* checkSeeds({ generator, from, count, shrinks = false, prints = false }) {
  for (let next = from; next < from + count;) {
    const to = Math.min(next + SEEDS_PER_PROCESS, from + count);
    let sourceHasRun = -1;
    const child = fork(new URL('worker.js', import.meta.url), {
      execArgv: ['--experimental-vm-modules', '--no-warnings'],
    });
    try {
      child.send({ generator, from: next, to, shrinks, prints });
      for await (const [result] of on(child, 'message', { close: ['close'] })) {
        if (result.kind === undefined) sourceHasRun = result.seed;
        else {
          next = result.seed + 1;
          yield result;
        }
      }
    } finally {
      child.kill();
    }
    // V8 aborts on some valid programs, such as an import of a member of an asynchronous cycle that has failed.
    if (next < to)
      yield { seed: next, kind: sourceHasRun === next++ ? 'crash' : 'invalid', message: 'The process ended.' };
  }
}

export function isFailure({ kind }) {
  return kind !== 'same' && kind !== 'invalid';
}

export function formatResult({ seed, kind, message = '', program, files = {} }) {
  const { files: sources = {}, ...settings } = program ?? {};
  const list = (title, texts) => Object.entries(texts).map(([name, code]) => `--- ${title} ${name}\n${code.trim()}`);
  return [
    `=== seed ${seed}: ${kind}`,
    JSON.stringify(settings),
    ...list('source', sources),
    ...list('output', files),
    '---',
    message,
  ].join('\n');
}
