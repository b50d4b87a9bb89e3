import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lazy, andThen, type Awaitable } from '../plugin.js';
import { displayPath, relativePath } from './paths.js';

const loadPicomatch = lazy(async () => (await import('picomatch')).default);

interface Manifest {
  readonly type?: unknown;
  readonly browser?: unknown;
  readonly sideEffects?: unknown;
}

/** What a package.json says about the files below it. */
export class Package {
  readonly type: unknown;
  /** Its `browser` field swaps files for others. */
  readonly mapsBrowserFiles: boolean;
  readonly manifestPath: string;
  private readonly sideEffects: unknown;
  private matchesEffects: ((path: string) => boolean) | undefined;

  constructor(manifestPath: string) {
    const manifest = readManifest(manifestPath);
    this.manifestPath = manifestPath;
    this.type = manifest.type;
    this.mapsBrowserFiles = typeof manifest.browser === 'object';
    this.sideEffects = manifest.sideEffects;
  }

  /** Whether `sideEffects` declares the file free of them. */
  isPure(file: string): Awaitable<boolean> {
    const { sideEffects } = this;
    if (!Array.isArray(sideEffects)) return sideEffects === false;
    if (sideEffects.length === 0) return true;
    return andThen(loadPicomatch(), (picomatch) => {
      this.matchesEffects ??= picomatch(sideEffects.map(String).filter(Boolean).map(toGlob), { dot: true });
      return !this.matchesEffects(relativePath(dirname(this.manifestPath), file));
    });
  }
}

/** A pattern without a slash names a file in any folder. */
function toGlob(pattern: string): string {
  return pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`;
}

function readManifest(path: string): Manifest {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path))) ?? {};
  } catch (cause) {
    const message = `Could not read ${displayPath(path)}: ${(cause as Error).message}`;
    throw Object.assign(new Error(message, { cause }), { code: 'INVALID_PACKAGE_JSON', id: path });
  }
}

export class Packages {
  private readonly byDirectory = new Map<string, Package | null>();

  /** The nearest package. As in Node, the search ends at a `node_modules` folder. */
  of(directory: string): Package | null {
    let found = this.byDirectory.get(directory);
    if (found === undefined) this.byDirectory.set(directory, (found = this.find(directory)));
    return found;
  }

  private find(directory: string): Package | null {
    if (basename(directory) === 'node_modules') return null;
    const manifestPath = join(directory, 'package.json');
    if (existsSync(manifestPath)) return new Package(manifestPath);
    const parent = dirname(directory);
    return parent === directory ? null : this.of(parent);
  }
}
