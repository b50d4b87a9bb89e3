// node tests/fuzz/run.js shaking|splitting [--from SEED] [--count N] [--failures N] [--no-shrink] [--print]
import { parseArgs } from 'node:util';
import { checkSeeds, formatResult, isFailure } from './check-seeds.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: 'string', default: '0' },
    count: { type: 'string', default: '1000' },
    failures: { type: 'string', default: '3' },
    'no-shrink': { type: 'boolean', default: false },
    print: { type: 'boolean', default: false },
  },
});
const shrinks = !values['no-shrink'];
const range = { generator: positionals[0] ?? 'shaking', from: Number(values.from), count: Number(values.count) };
const totals = {};
let failures = 0;
for await (const result of checkSeeds({ ...range, shrinks, prints: values.print })) {
  totals[result.kind] = (totals[result.kind] ?? 0) + 1;
  if (values.print || (shrinks && isFailure(result))) console.log(formatResult(result));
  else if (isFailure(result)) console.log(`seed ${result.seed}: ${result.kind}`);
  if (isFailure(result) && ++failures >= Number(values.failures)) break;
}
console.log(totals);
process.exitCode = failures > 0 ? 1 : 0;
