import { basename, dirname, join, resolve } from 'node:path';
import { isAbsolutePath } from '../logs/paths.js';
import { andThen, orElse } from '../maybe-promise.js';
import type { MaybePromise, RollupDirectoryEntry } from '../types/index.js';
import type { FileAccess } from './file-access.js';

const ENDINGS = ['', '.mjs', '.js'];

interface Folder {
  readonly realPath: string;
  readonly entries: ReadonlyMap<string, RollupDirectoryEntry>;
}

/**
 * Resolution without plugins: paths only, as written or with `.mjs` or `.js`. It looks names up in a listing of
 * their folder, which takes one call for many files and tells `a.js` from `A.js` on any file system.
 */
export class FileFinder {
  private readonly found = new Map<string, string>();
  private readonly folders = new Map<string, MaybePromise<Folder>>();

  constructor(
    private readonly access: FileAccess,
    private readonly preservesSymlinks: boolean,
    private readonly onMissing: (path: string) => void,
  ) {}

  find(source: string, importer: string | undefined): MaybePromise<string | null> {
    if (importer !== undefined && source[0] !== '.' && !isAbsolutePath(source)) return null;
    const path = importer === undefined ? resolve(source) : resolve(dirname(importer), source);
    return (
      this.found.get(path) ??
      andThen(this.tryEndings(path, 0, false), (listed) =>
        // A plugin may have written the file since its folder was listed.
        andThen(listed ?? this.tryEndings(path, 0, true), (file) => {
          if (file !== null) this.found.set(path, file);
          return file;
        }),
      )
    );
  }

  private tryEndings(path: string, index: number, mayBeNew: boolean): MaybePromise<string | null> {
    if (index === ENDINGS.length) return null;
    const candidate = path + ENDINGS[index];
    return andThen(mayBeNew ? this.lookUpAnew(candidate) : this.lookUp(candidate), (file) => {
      if (file !== null) return file;
      this.onMissing(candidate);
      return this.tryEndings(path, index + 1, mayBeNew);
    });
  }

  private lookUp(path: string): MaybePromise<string | null> {
    const name = basename(path);
    return andThen(this.folderAt(dirname(path)), ({ realPath, entries }) => {
      const entry = entries.get(name);
      if (entry?.isFile()) return join(realPath, name);
      return entry?.isSymbolicLink() ? this.followLink(path) : null;
    });
  }

  private lookUpAnew(path: string): MaybePromise<string | null> {
    const stats = orElse(
      () => this.access.lstat(path),
      () => undefined,
    );
    return andThen(stats, (found) => {
      if (!found || found.isDirectory()) return null;
      this.folders.delete(dirname(path));
      return this.lookUp(path);
    });
  }

  private followLink(path: string): MaybePromise<string | null> {
    const follow = (): MaybePromise<string | null> =>
      andThen(this.access.realpath(path), (target) =>
        andThen(this.access.lstat(target), (stats) =>
          stats?.isFile() ? (this.preservesSymlinks ? path : target) : null,
        ),
      );
    return orElse(follow, () => null);
  }

  private folderAt(path: string): MaybePromise<Folder> {
    let folder = this.folders.get(path);
    if (!folder) {
      folder = orElse(
        () => this.readFolder(path),
        (error) => {
          // Any other failure, such as too many open files, must not pass for a missing file.
          if (
            !/^(?:ENOENT|ENOTDIR|ELOOP|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/.test(
              (error as { code?: string }).code ?? 'ENOENT',
            )
          )
            throw error;
          return { realPath: path, entries: new Map() };
        },
      );
      this.folders.set(path, folder);
    }
    return folder;
  }

  private readFolder(path: string): MaybePromise<Folder> {
    return andThen(this.access.list(path), (list) =>
      andThen(this.preservesSymlinks ? path : this.access.realpath(path), (realPath) => ({
        realPath,
        entries: new Map(list.map((entry) => [entry.name, entry])),
      })),
    );
  }
}
