import { posix } from 'node:path';
import { type Plugin, rollup, type RollupLog, type RollupOptions } from '@roll/core';

/** Serves modules from an object. An id is a key of it, such as `lib/a.js`, and relative imports work. */
export function inMemory(files: Record<string, string>): Plugin {
  return {
    name: 'in-memory',
    resolveId(source, importer = '') {
      const id = source.startsWith('.') ? posix.join(posix.dirname(importer), source) : source;
      return Object.hasOwn(files, id) ? id : null;
    },
    load: (id) => (Object.hasOwn(files, id) ? files[id] : null),
  };
}

/** Builds `main.js` of the given files, after the given plugins, and collects the logs. */
export async function buildInMemory(files: Record<string, string>, options: RollupOptions = {}) {
  const logs: RollupLog[] = [];
  const build = await rollup({
    input: 'main.js',
    onLog: (_, log) => logs.push(log),
    ...options,
    plugins: [options.plugins, inMemory(files)],
  });
  const generate = async () => (await build.generate({ format: 'es' })).output;
  return { build, logs, generate, run: async () => runCommonJs((await build.generate(ONE_FILE)).output[0].code) };
}

const ONE_FILE = { format: 'cjs', exports: 'named', inlineDynamicImports: true } as const;

/** The exports of a CommonJS bundle. `externals` are what it can require. */
export function runCommonJs(code: string, externals: Record<string, unknown> = {}) {
  const module = { exports: {} as Record<string, unknown> };
  new Function('module', 'exports', 'require', code)(module, module.exports, (id: string) => externals[id]);
  return module.exports;
}
