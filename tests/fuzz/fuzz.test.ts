import { expect, test } from 'vitest';
import { checkSeeds, formatResult, isFailure } from './check-seeds.js';

const COUNT = 400;

test.each(['shaking', 'splitting'])('bundles of random %s programs do what their sources do', async (generator) => {
  let compared = 0;
  for await (const result of checkSeeds({ generator, from: 0, count: COUNT, shrinks: true })) {
    if (isFailure(result)) expect.fail(formatResult(result));
    if (result.kind === 'same') compared++;
  }
  expect(compared).toBeGreaterThan(COUNT * 0.95);
});
