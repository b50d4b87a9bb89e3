import { readdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';

export interface Directory {
  readonly realPath: string;
  /** Plain files only. A link needs a closer look. */
  readonly files: ReadonlySet<string>;
}

export interface FoundFile {
  readonly kind: 'file';
  readonly path: string;
  readonly directory: string;
}

/** What the relative imports of one directory's modules have led to, by specifier. */
export interface Imports {
  readonly base: string;
  /** By the part of a specifier up to its last slash. */
  readonly folders: Map<string, string>;
  readonly found: Map<string, FoundFile | null>;
}

/** Lists each directory once, which costs far less than asking about its files one by one. */
export class Directories {
  private readonly listings = new Map<string, Directory | null>();
  private readonly imports = new Map<string, Imports>();
  /** A module's imports are resolved one after another. */
  private latest: { readonly importer: string; readonly imports: Imports } | null = null;

  importsOf(importer: string): Imports {
    if (this.latest?.importer !== importer) {
      const base = dirname(importer);
      let imports = this.imports.get(base);
      if (imports === undefined) this.imports.set(base, (imports = { base, folders: new Map(), found: new Map() }));
      this.latest = { importer, imports };
    }
    return this.latest.imports;
  }

  /** `null` if it cannot be listed, which leaves the question to the full resolver. */
  get(path: string): Directory | null {
    let directory = this.listings.get(path);
    if (directory === undefined) this.listings.set(path, (directory = list(path)));
    return directory;
  }
}

function list(path: string): Directory | null {
  try {
    const files = new Set<string>();
    for (const entry of readdirSync(path, { withFileTypes: true })) if (entry.isFile()) files.add(entry.name);
    return { realPath: realpathSync.native(path), files };
  } catch {
    return null;
  }
}
