// Compiles every function of the bundled command, and saves the bytecode. See bin/start.js.
import { readdirSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { bytecodeOf, compile, FOLDER, tuneEngine } from '../bin/start.js';

/** This chunk evaluates the text after `-p`, which may use `import()`. Code that starts from bytecode cannot. */
const EVALUATES_TEXT = 'load-plugins-';

tuneEngine();
for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.cjs') && !file.startsWith(EVALUATES_TEXT))) {
  const file = `${FOLDER}/${name}`;
  setFlagsFromString('--no-lazy');
  const script = compile(file);
  // Bytecode records the flags that are in force when it is saved.
  setFlagsFromString('--lazy');
  writeFileSync(bytecodeOf(file), script.createCachedData());
}
