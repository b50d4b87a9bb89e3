import { createRequire } from 'node:module';
import { type InputOptions, type OutputChunk, type OutputOptions, rollup } from '@roll/core';
import { createWorkspace } from '../support/command.js';

export const FORMATS = ['es', 'cjs', 'amd', 'system'] as const;
export type Format = (typeof FORMATS)[number];

const installed = (name: string) => JSON.stringify(createRequire(import.meta.url).resolve(name));

/** For each format, an expression for a function that loads a file of `folder` by its name. */
const LOADERS: Record<Format, string> = {
  es: '(name) => import(url(name))',
  cjs: 'async (name) => require(join(folder, `${name}.js`))',
  amd: `(name) => new Promise((resolve, reject) => require(${installed('requirejs')}).config({ baseUrl: folder })([name], resolve, reject))`,
  system: `(name) => require(${installed('systemjs')}).System.import(url(name))`,
};

/** Sources on disk, which a test runs as they are and as bundles. `script` gets the function `load(entryName)`. */
export function createProject(files: Record<string, string>, input: InputOptions = {}) {
  const sources = Object.fromEntries(Object.entries(files).map(([name, code]) => [`src/${name}`, code]));
  const workspace = createWorkspace({ ...sources, 'package.json': '{ "type": "module" }' });
  let builds = 0;

  function run(folder: string, format: Format, script: string) {
    workspace.write({
      'run.cjs': `const { join } = require('node:path');
        const folder = join(__dirname, '${folder}');
        const url = (name) => require('node:url').pathToFileURL(join(folder, name + '.js')).href;
        const load = ${LOADERS[format]};
        (async () => { ${script} })().catch((error) => console.log('failed:', error.message));`,
    });
    return workspace.node('run.cjs');
  }

  async function build(output: OutputOptions & { format?: Format } = {}) {
    const { format = 'es' } = output;
    const folder = `dist${++builds}`;
    const entries = ((input.input ?? ['main']) as string[]).map((name) => workspace.path(`src/${name}.js`));
    const bundle = await rollup({ onLog() {}, ...input, input: entries });
    const written = await bundle.write({
      dir: workspace.path(folder),
      chunkFileNames: 'chunk-[name].js',
      exports: 'named',
      ...output,
    });
    workspace.write({ [`${folder}/package.json`]: JSON.stringify({ type: format === 'es' ? 'module' : 'commonjs' }) });
    const chunks = written.output.filter((file): file is OutputChunk => file.type === 'chunk');
    return {
      folder: workspace.path(folder),
      chunks,
      names: chunks.map(({ fileName }) => fileName).sort(),
      code: chunks.map(({ code }) => code).join('\n'),
      run: (script = "await load('main')") => run(folder, format, script),
    };
  }

  return { workspace, build, run: (script = "await load('main')") => run('src', 'es', script) };
}

/** A module that says when it runs. */
export function loud(name: string, ...imports: string[]) {
  return `${imports.map((other) => `import './${other}.js';\n`).join('')}console.log('${name}');\n`;
}

/** Matches a manual chunk function against file names. */
export function chunkOf(name: string, pattern: RegExp) {
  return (id: string) => (pattern.test(id) ? name : null);
}
