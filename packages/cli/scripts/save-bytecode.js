// Compiles every function of the bundled command, and saves the bytecode. See bin/start.js.
import { readdirSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { bytecodeOf, compile, FOLDER, tuneEngine } from '../bin/start.js';

tuneEngine();
for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.cjs'))) {
  const file = `${FOLDER}/${name}`;
  setFlagsFromString('--no-lazy');
  const script = compile(file);
  // Bytecode records the flags that are in force when it is saved.
  setFlagsFromString('--lazy');
  writeFileSync(bytecodeOf(file), script.createCachedData());
}
