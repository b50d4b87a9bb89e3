// Runs the bundled command once, and saves the bytecode of all that this compiled. See bin/start.js.
import { rmSync, writeFileSync } from 'node:fs';
import { loadCommand } from '../bin/start.js';

const SCRATCH = 'dist/warm-up';

const scripts = new Map();
const { main } = loadCommand((script, path) => scripts.set(path, script));
// Plain modules without packages, so that only the chunks that every build needs are loaded.
const entries = ['dist/arguments/flags.js', 'dist/report/flatten-ranges.js', 'dist/terminal/quantities.js'];
await main([...entries, '-d', SCRATCH, '-m', '--cacheDirectory', `${SCRATCH}/cache`, '--silent'], 'roll');
rmSync(SCRATCH, { recursive: true });
for (const [path, script] of scripts) writeFileSync(path, script.createCachedData());
