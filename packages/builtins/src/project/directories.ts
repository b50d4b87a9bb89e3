import { readdirSync, realpathSync } from 'node:fs';

export interface Directory {
  readonly realPath: string;
  /** Plain files only. A link needs a closer look. */
  readonly files: ReadonlySet<string>;
  readonly links: ReadonlySet<string>;
}

/** Lists each directory once, which costs far less than asking about its files one by one. */
export class Directories {
  private readonly listings = new Map<string, Directory | null>();

  get(path: string): Directory | null {
    let directory = this.listings.get(path);
    if (directory === undefined) this.listings.set(path, (directory = list(path)));
    return directory;
  }

  has(path: string, name: string): boolean {
    const directory = this.get(path);
    return directory !== null && (directory.files.has(name) || directory.links.has(name));
  }
}

function list(path: string): Directory | null {
  try {
    const files = new Set<string>();
    const links = new Set<string>();
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (entry.isFile()) files.add(entry.name);
      else if (entry.isSymbolicLink()) links.add(entry.name);
    }
    return { realPath: realpathSync.native(path), files, links };
  } catch {
    return null;
  }
}
