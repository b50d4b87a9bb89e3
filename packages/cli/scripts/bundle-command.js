// Bundles the command with Roll itself. Node loads one file much faster than the hundreds that it is made of.
import { roll } from '@roll/core';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { licencesOf } from './licences.js';

const FOLDER = 'dist/command';

// Native libraries, and those that few builds load, stay packages.
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = Object.keys(dependencies).filter((name) => !name.startsWith('@roll/') && name !== 'picocolors');

const build = await roll({
  input: {
    main: 'dist/main.js',
    worker: fileURLToPath(new URL('threads/worker.js', import.meta.resolve('@roll/core'))),
  },
  builtins: { platform: 'node' },
  external,
});
rmSync(FOLDER, { recursive: true, force: true });
const { output } = await build.write({ dir: FOLDER, chunkFileNames: '[name]-[hash].js' });
await build.close();
writeFileSync(`${FOLDER}/LICENCES.txt`, licencesOf(output.flatMap((chunk) => chunk.moduleIds ?? [])));
