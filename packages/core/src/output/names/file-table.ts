import { extname } from 'node:path';
import type { OutputBundle } from '../../types/index.js';

/** The bundle, and the names that are taken in it. Names that differ only in case are one file on many systems. */
export class FileTable {
  private readonly taken = new Set<string>();
  private readonly lastNumber = new Map<string, number>();

  /** The bundle without its proxy, through which listing is slow. */
  readonly contents: OutputBundle = Object.create(null);

  /** A plugin that deletes a file frees its name. */
  readonly bundle: OutputBundle = new Proxy(this.contents, {
    deleteProperty: (bundle, fileName) => {
      if (typeof fileName === 'string') this.taken.delete(fileName.toLowerCase());
      return Reflect.deleteProperty(bundle, fileName);
    },
  });

  /** Takes the name, and tells whether it was free. */
  reserve(fileName: string): boolean {
    const { size } = this.taken;
    return this.taken.add(fileName.toLowerCase()).size > size;
  }

  /** The name itself if it is free, and otherwise the name with the first free number: `index2.js`. */
  freeNameLike(fileName: string): string {
    const key = fileName.toLowerCase();
    if (!this.taken.has(key)) return fileName;
    const extension = extname(fileName);
    const stem = fileName.slice(0, fileName.length - extension.length);
    let number = this.lastNumber.get(key) ?? 2;
    while (this.taken.has(`${stem}${number}${extension}`.toLowerCase())) number++;
    this.lastNumber.set(key, number);
    return `${stem}${number}${extension}`;
  }
}
