// Runs in a package before it is packed. The packages inline one another's `const enum`s for speed, but a project with
// `isolatedModules` may not use a declared one. The JavaScript keeps the enums as objects, so the types can say so.
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

for (const name of readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.d.ts'))) {
  const file = join('dist', name);
  const text = readFileSync(file, 'utf8');
  if (!text.includes('declare const enum')) continue;
  writeFileSync(`${file}.${process.pid}`, text.replaceAll('declare const enum', 'declare enum'));
  renameSync(`${file}.${process.pid}`, file);
}
