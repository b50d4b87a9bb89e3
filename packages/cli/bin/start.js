// Loads the bundled command. Compiling it takes longer than a small build, so it comes with its bytecode.
const { existsSync, readFileSync } = require('node:fs');
const Module = require('node:module');
const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const FOLDER = join(__dirname, '..', 'dist', 'command');

/** Bytecode suits only the engine that made it. */
const bytecodeOf = (file) => `${file}.${process.platform}-${process.arch}-${process.versions.v8}.bytecode`;

/**
 * Node 20 has nothing between its baseline compiler and its slow optimising one, whose queue is full for the whole of
 * a build. These flags keep lukewarm code out of that queue, and skip its costliest passes. Other engines lack some.
 */
const NODE_20_FLAGS = [
  '--interrupt-budget=150000',
  '--no-turbo-escape',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  '--no-turbo-loop-variable',
  '--no-turbo-move-optimization',
  '--no-turbo-store-elimination',
];

/** A build is over before heavy inlining pays off, and meanwhile hot code waits its turn to be optimised. */
function tuneEngine() {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  if (process.versions.v8.startsWith('11.3.')) for (const flag of NODE_20_FLAGS) setFlagsFromString(flag);
}

function compile(file, cachedData) {
  return new Script(Module.wrap(readFileSync(file, 'utf8')), { filename: file, cachedData });
}

const requireFromChunk = Module.createRequire(join(FOLDER, 'main.cjs'));

function load(id) {
  const file = join(FOLDER, id);
  const isNewChunk = id.startsWith('./') && id !== './import.cjs' && !(file in require.cache);
  if (!isNewChunk || !existsSync(bytecodeOf(file))) return requireFromChunk(id);
  const script = compile(file, readFileSync(bytecodeOf(file)));
  const chunk = (require.cache[file] = Object.assign(new Module(file), { filename: file, loaded: true }));
  script.runInThisContext()(chunk.exports, load, chunk, file, FOLDER);
  return chunk.exports;
}

/** Node's own bytecode suits only its default flags, so what every build needs of Node is loaded under those. */
function loadNode() {
  for (const name of ['crypto', 'fs/promises', 'os', 'timers/promises', 'worker_threads', 'zlib'])
    require(`node:${name}`);
  void process.stderr;
}

function main(args, command) {
  loadNode();
  tuneEngine();
  // From 22.1 on, Node keeps bytecode itself for whatever has none: all of it, on another engine than the build's.
  Module.enableCompileCache?.();
  return load('./main.cjs').main(args, command);
}

module.exports = { bytecodeOf, compile, FOLDER, main, tuneEngine };
