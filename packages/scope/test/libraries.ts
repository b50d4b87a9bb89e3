import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = [
  ['three/src', 'module'],
  ['lodash-es', 'module'],
  ['react/cjs', 'commonjs'],
  ['react-dom/cjs', 'commonjs'],
];
const SAMPLE_SIZE = 12;
const MAX_SAMPLE_LENGTH = 25_000;

/** A sample of each library's files, or all of them when `ALL_FILES` is set. */
export const libraryFiles = FOLDERS.flatMap(([folder, sourceType]) => {
  const root = join(import.meta.dirname, '../node_modules', folder);
  const files = readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .sort()
    .map((name) => ({ name: `${folder}/${name}`, sourceType, code: readFileSync(join(root, name), 'utf8') }));
  if (process.env.ALL_FILES) return files;
  const small = files.filter(({ code }) => code.length < MAX_SAMPLE_LENGTH);
  return small.filter((_, index) => index % Math.ceil(small.length / SAMPLE_SIZE) === 0);
});
