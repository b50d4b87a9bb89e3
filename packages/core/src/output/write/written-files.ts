import { hash } from 'node:crypto';
import { lstatSync } from 'node:fs';
import type { Content } from './contents.js';

interface WrittenFile {
  readonly content: string | readonly Uint8Array[];
  /** Changes with any write to the file. */
  readonly stamp: string | null;
}

/** What a watcher has left on the local disk, so that a rebuild need not write the files that are the same. */
export class WrittenFiles {
  private earlier = new Map<string, WrittenFile>();
  private current = new Map<string, WrittenFile>();

  /** Forgets the files that the last write did not have. */
  startWrite(): void {
    [this.earlier, this.current] = [this.current, new Map()];
  }

  isUpToDate(path: string, content: Content): boolean {
    const known = this.earlier.get(path);
    if (!known?.stamp || !isSameContent(known.content, toLasting(content)) || known.stamp !== stampOf(path))
      return false;
    this.current.set(path, known);
    return true;
  }

  remember(path: string, content: Content): void {
    this.current.set(path, { content: toLasting(content), stamp: stampOf(path) });
  }
}

/** Bytes belong to a plugin, which may change them in place. */
function toLasting(content: Content): WrittenFile['content'] {
  return content instanceof Uint8Array ? [hash('sha256', content, 'buffer')] : content;
}

function isSameContent(a: WrittenFile['content'], b: WrittenFile['content']): boolean {
  if (typeof a === 'string' || typeof b === 'string') return a === b;
  return a.length === b.length && a.every((block, at) => block === b[at] || Buffer.compare(block, b[at]) === 0);
}

function stampOf(path: string): string | null {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats === undefined ? null : `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
}
