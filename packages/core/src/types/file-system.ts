export type BufferEncoding =
  | 'ascii'
  | 'base64'
  | 'base64url'
  | 'binary'
  | 'hex'
  | 'latin1'
  | 'ucs2'
  | 'utf16le'
  | 'utf8';

interface FileKind {
  isDirectory(): boolean;
  isFile(): boolean;
  isSymbolicLink(): boolean;
}

export interface RollupDirectoryEntry extends FileKind {
  name: string;
}

export interface RollupFileStats extends FileKind {
  size: number;
  atime: Date;
  birthtime: Date;
  ctime: Date;
  mtime: Date;
}

interface ReadOptions {
  flag?: string | number;
  signal?: AbortSignal;
}

interface WriteOptions {
  encoding?: BufferEncoding | null;
  flag?: string | number;
  mode?: string | number;
}

/** The part of `node:fs/promises` that the `fs` option has to provide. */
export interface RollupFsModule {
  readFile(path: string, options?: ReadOptions & { encoding?: null }): Promise<Uint8Array>;
  readFile(path: string, options?: ReadOptions & { encoding: BufferEncoding }): Promise<string>;
  readdir(path: string, options?: { withFileTypes?: false }): Promise<string[]>;
  readdir(path: string, options?: { withFileTypes: true }): Promise<RollupDirectoryEntry[]>;
  realpath(path: string): Promise<string>;
  stat(path: string): Promise<RollupFileStats>;
  lstat(path: string): Promise<RollupFileStats>;
  writeFile(path: string, data: string | Uint8Array, options?: WriteOptions): Promise<void>;
  appendFile(path: string, data: string | Uint8Array, options?: WriteOptions): Promise<void>;
  copyFile(source: string, destination: string, mode?: string | number): Promise<void>;
  rename(oldPath: string, newPath: string): Promise<void>;
  unlink(path: string): Promise<void>;
  mkdir(path: string, options?: { recursive?: boolean; mode?: string | number }): Promise<void>;
  mkdtemp(prefix: string): Promise<string>;
  rmdir(path: string, options?: { recursive?: boolean }): Promise<void>;
}
