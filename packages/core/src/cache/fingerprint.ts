import { createHash, type Hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { endianness } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * Identifies this very build of Roll: its own code, and the versions of the libraries that it runs.
 * A version number would not do, since it stays the same while Roll is patched or worked on.
 */
export function fingerprint(): string {
  const hash = createHash('sha256').update(endianness());
  const folder = dirname(fileURLToPath(import.meta.url));
  const isBundled = basename(folder) !== 'cache';
  const manifest = findAbove(folder, 'package.json');
  if (isBundled) addCode(hash, folder, false);
  if (manifest !== undefined) addPackage(hash, manifest, !isBundled, new Set());
  return hash.digest('hex').slice(0, 16);
}

function addPackage(hash: Hash, manifest: string, withCode: boolean, seen: Set<string>): void {
  const root = dirname(manifest);
  const text = readFileSync(manifest, 'utf8');
  hash.update(text);
  if (withCode) addCode(hash, join(root, 'dist'), true);
  for (const name of Object.keys(JSON.parse(text).dependencies ?? {})) {
    const found = seen.has(name) ? undefined : findAbove(root, join('node_modules', name, 'package.json'));
    seen.add(name);
    if (found === undefined) continue;
    if (withCode && name.startsWith('@roll/')) addPackage(hash, realpathSync.native(found), true, seen);
    else hash.update(readFileSync(found));
  }
}

function addCode(hash: Hash, folder: string, recursive: boolean): void {
  for (const name of readdirSync(folder, { recursive, encoding: 'utf8' }).sort()) {
    if (/\.[cm]?js$/.test(name)) hash.update(readFileSync(join(folder, name)));
  }
}

function findAbove(folder: string, path: string): string | undefined {
  const candidate = join(folder, path);
  if (existsSync(candidate)) return candidate;
  return dirname(folder) === folder ? undefined : findAbove(dirname(folder), path);
}
