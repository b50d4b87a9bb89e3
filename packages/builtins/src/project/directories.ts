import { readdirSync, realpathSync } from 'node:fs';

export interface Directory {
  readonly realPath: string;
  /** Plain files only. A link needs a closer look. */
  readonly files: ReadonlySet<string>;
}

/** Lists each directory once, which costs far less than asking about its files one by one. */
export class Directories {
  private readonly listings = new Map<string, Directory | null>();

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
