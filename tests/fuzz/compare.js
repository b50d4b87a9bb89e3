import { posix } from 'node:path';
import { rollup } from '@roll/core';
import { observe } from './observe.js';

const ROOT = '/program/';

export async function bundle({ files, entries, input, output, withoutEffects = [] }) {
  const inMemory = {
    name: 'in-memory',
    resolveId: (specifier) => posix.join(ROOT, specifier),
    load: (id) => files[id.slice(ROOT.length)],
  };
  const treeshake = { moduleSideEffects: (id) => !withoutEffects.includes(id.slice(ROOT.length)) };
  const build = await rollup({ ...input, treeshake, input: entries, plugins: [inMemory], onLog() {} });
  const manualChunks = output.manualChunks && ((id) => output.manualChunks[id.slice(ROOT.length)]);
  const result = await build.generate({ exports: 'named', ...output, manualChunks, chunkFileNames: 'chunk-[name].js' });
  return Object.fromEntries(result.output.map(({ fileName, code }) => [fileName, code]));
}

/** `same`, `invalid` if the source itself is no fair test, or how the bundle differs from it. */
export async function compare(program, seed, afterSource = () => {}) {
  let expected;
  try {
    expected = await observe(program.files, 'es', program, seed);
  } catch (error) {
    return { kind: 'invalid', message: String(error) };
  }
  // How deep the stack goes is not the bundler's to keep.
  const excess = expected.lines.find((line) => /RangeError|timed out/.test(line));
  if (excess) return { kind: 'invalid', message: excess };

  await afterSource();
  let files;
  let actual;
  try {
    files = await bundle(program);
    actual = await observe(files, program.output.format, { ...program, exportNames: expected.exportNames }, seed);
  } catch (error) {
    return {
      kind: files ? 'broken output' : `failed build (${error.code ?? error.name})`,
      message: error.stack,
      files,
    };
  }
  const at = [...expected.lines, undefined].findIndex((line, index) => line !== actual.lines[index]);
  if (at < 0) return { kind: 'same' };
  const context = expected.lines.slice(Math.max(0, at - 12), at).join('\n');
  return {
    kind: 'different',
    message: `${context}\nsource: ${expected.lines[at]}\nbundle: ${actual.lines[at]}`,
    files,
  };
}
