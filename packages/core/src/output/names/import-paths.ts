import { posix, relative } from 'node:path';
import type { ChunkRef } from '@roll/chunk/model';
import { withForwardSlashes } from '../../logs/paths.js';
import type { Output } from '../output.js';
import type { Layout } from './name-files.js';

/** A function of an id, or a table of ids. */
export function lookUp(option: Record<string, string> | ((id: string) => string), id: string): string | undefined {
  if (typeof option === 'function') return option(id);
  return Object.hasOwn(option, id) ? option[id] : undefined;
}

/** The way from one file of the output to another, which may lie above the output folder. */
export function pathBetween(importer: string, target: string): string {
  const fromRoot = posix.normalize(target);
  if (!importer.includes('/')) return fromRoot;
  const folders = posix.normalize(importer).split('/').slice(0, -1);
  const steps = fromRoot.split('/');
  let shared = 0;
  while (shared < folders.length && shared < steps.length - 1 && folders[shared] === steps[shared]) shared++;
  return '../'.repeat(folders.length - shared) + steps.slice(shared).join('/');
}

/** How the chunks of one output refer to one another and to external modules. */
export class ImportPaths {
  private readonly externals = new Map<number, { fileName: string; isRelative: boolean }>();

  constructor(
    private readonly layout: Layout,
    private readonly output: Output,
  ) {}

  /** As plugins see it, in `chunk.imports`. */
  fileName(target: ChunkRef): string {
    return target < 0 ? this.external(~target).fileName : this.layout.chunkFiles[target].fileName;
  }

  specifier(importer: number, target: ChunkRef): string {
    if (target < 0 && !this.external(~target).isRelative) return this.fileName(target);
    const path = pathBetween(this.fileName(importer), this.fileName(target));
    return /^\.\.?(?:\/|$)/.test(path) ? path : `./${path}`;
  }

  private external(index: number): { fileName: string; isRelative: boolean } {
    let known = this.externals.get(index);
    if (known === undefined) {
      const { id, isRelativePath } = this.output.build.graph.externals[index];
      const chosen = lookUp(this.output.options.paths, id);
      const fileName = chosen || (isRelativePath ? withForwardSlashes(relative(this.layout.inputBase, id)) : id);
      const isAbsolute = /^(?:\/|[a-z][\w+.-]*:)/i.test(fileName);
      this.externals.set(index, (known = { fileName, isRelative: isRelativePath && !isAbsolute }));
    }
    return known;
  }
}
