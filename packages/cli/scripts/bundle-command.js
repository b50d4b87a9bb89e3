// Bundles the command with Roll itself. Node loads one file much faster than the hundreds that it is made of.
import { roll } from '@roll/core';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { licencesOf } from './licences.js';

const FOLDER = 'dist/command';

// Native libraries, and those that few builds load, stay packages.
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = Object.keys(dependencies).filter((name) => !name.startsWith('@roll/') && name !== 'picocolors');

/** acorn-jsx names the CommonJS build of acorn as a fallback that Roll never takes. That would be a second copy. */
const oneAcorn = {
  name: 'one-acorn',
  resolveId: (id, importer) => (id === 'acorn' && /acorn-jsx[/\\]index\.js$/.test(importer) ? '\0no-acorn' : null),
  load: (id) => (id === '\0no-acorn' ? 'export {};' : null),
};

/** Code that starts from bytecode cannot use `import()`, so it asks a file that Node has loaded itself. */
const importThroughNode = {
  name: 'import-through-node',
  renderDynamicImport: ({ targetChunk }) =>
    targetChunk ? null : { left: `require('./import.cjs').load(`, right: ')' },
};

const build = await roll({
  input: {
    main: 'dist/main.js',
    worker: fileURLToPath(new URL('threads/worker.js', import.meta.resolve('@roll/core'))),
  },
  builtins: { platform: 'node', minify: true },
  plugins: [oneAcorn, importThroughNode],
  external,
});
rmSync(FOLDER, { recursive: true, force: true });
const { output } = await build.write({
  dir: FOLDER,
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
});
await build.close();
writeFileSync(`${FOLDER}/import.cjs`, 'exports.load = (id) => import(id);\n');
// The name by which @roll/core starts its worker.
writeFileSync(`${FOLDER}/worker.js`, `import './worker.cjs';\n`);
writeFileSync(`${FOLDER}/LICENCES.txt`, licencesOf(output.flatMap((chunk) => chunk.moduleIds ?? [])));
