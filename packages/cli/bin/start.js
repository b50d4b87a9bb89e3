// Loads the bundled command. Compiling it takes longer than a small build, so it comes with its bytecode.
const { existsSync, readFileSync } = require('node:fs');
const Module = require('node:module');
const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const FOLDER = join(__dirname, '..', 'dist', 'command');

/** Bytecode suits only the engine that made it. */
const bytecodeOf = (file) => `${file}.${process.platform}-${process.arch}-${process.versions.v8}.bytecode`;

/** With `onScript`, every chunk is compiled afresh and handed to it, so that its bytecode can be saved. */
function loadCommand(onScript) {
  // A build is over before heavy inlining pays off, and meanwhile hot code waits its turn to be optimised.
  // Bytecode is valid only under the flags that it was made with, so this comes first.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  const requireFromChunk = Module.createRequire(join(FOLDER, 'main.cjs'));
  function load(id) {
    const file = join(FOLDER, id);
    const isNewChunk = id.startsWith('./') && id !== './import.cjs' && !(file in require.cache);
    if (!isNewChunk || !(onScript || existsSync(bytecodeOf(file)))) return requireFromChunk(id);
    const cachedData = onScript ? undefined : readFileSync(bytecodeOf(file));
    const script = new Script(Module.wrap(readFileSync(file, 'utf8')), { filename: file, cachedData });
    onScript?.(script, bytecodeOf(file));
    const chunk = (require.cache[file] = Object.assign(new Module(file), { filename: file, loaded: true }));
    script.runInThisContext()(chunk.exports, load, chunk, file, FOLDER);
    return chunk.exports;
  }
  return load('./main.cjs');
}

exports.loadCommand = loadCommand;

exports.main = (args, command) => {
  // From 22.1 on, Node keeps bytecode itself for whatever has none: all of it, on another engine than the build's.
  Module.enableCompileCache?.();
  return loadCommand().main(args, command);
};
