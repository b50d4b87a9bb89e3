import { randomBytes } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writevSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { joinPieces, totalSize } from './encoding.js';

/** A record is its size, a checksum of the rest, a key, and a value of whole words. */
const enum Record {
  Size = 0,
  Checksum = 4,
  Key = 8,
  Value = 40,
}

/** Records that a build did not use are kept up to this size, for an edit that is undone or a branch that comes back. */
const SPARE_BYTES = 2 * 1024 * 1024;

/**
 * One file of records, read whole and appended to. Each record checks itself, so whatever happens to the file,
 * other builds' writes included, a value is either right or absent. Keys are 32 bytes, as Latin-1 text.
 */
export class Pack {
  private readonly path: string;
  private readonly maxBytes: number;
  private readonly stored: Buffer;
  private readonly offsets = new Map<string, number>();
  private readonly used = new Set<number>();
  private readonly added = new Map<string, readonly Uint8Array[]>();
  private isDamaged = false;

  constructor(path: string, maxBytes: number) {
    this.path = path;
    this.maxBytes = maxBytes;
    this.stored = readAligned(path);
    this.index();
  }

  get(key: string): Uint8Array | undefined {
    const offset = this.offsets.get(key);
    if (offset === undefined) return this.added.has(key) ? joinPieces(this.added.get(key)!) : undefined;
    const { buffer, byteOffset } = this.stored;
    const size = this.stored.readUInt32LE(offset + Record.Size);
    if (!this.used.has(offset)) {
      const checked = new Uint8Array(buffer, byteOffset + offset + Record.Key, size - Record.Key);
      if (crc32(checked) !== this.stored.readUInt32LE(offset + Record.Checksum)) {
        this.offsets.delete(key);
        this.isDamaged = true;
        return undefined;
      }
      this.used.add(offset);
    }
    return new Uint8Array(buffer, byteOffset + offset + Record.Value, size - Record.Value);
  }

  set(key: string, pieces: readonly Uint8Array[]): void {
    this.added.set(key, pieces);
  }

  /**
   * Writes what was added, and returns whether the file changed. Unused records are dropped only after a
   * complete build, which alone shows what is needed.
   */
  save(isComplete: boolean): boolean {
    if (this.added.size === 0 && !this.isDamaged) return false;
    const fresh = [...this.added].flatMap(([key, pieces]) => [recordHeader(key, pieces), ...pieces]);
    const kept = [...this.used].map((offset) =>
      this.stored.subarray(offset, offset + this.stored.readUInt32LE(offset)),
    );
    const freshBytes = totalSize(fresh);
    const neededBytes = totalSize(kept) + freshBytes;
    const appendedBytes = this.stored.length + freshBytes;
    if (neededBytes > this.maxBytes) return false;
    const isWasteful =
      appendedBytes > this.maxBytes || (isComplete && appendedBytes > neededBytes * 1.25 + SPARE_BYTES);
    mkdirSync(dirname(this.path), { recursive: true });
    if (this.isDamaged || isWasteful || this.stored.length === 0) replace(this.path, [...kept, ...fresh]);
    else write(this.path, 'a', [Buffer.concat(fresh)]);
    return true;
  }

  private index(): void {
    const { stored } = this;
    let offset = 0;
    while (offset + Record.Value <= stored.length) {
      const size = stored.readUInt32LE(offset + Record.Size);
      if (size <= Record.Value || size % 4 !== 0 || offset + size > stored.length) break;
      this.offsets.set(stored.toString('latin1', offset + Record.Key, offset + Record.Value), offset);
      offset += size;
    }
    this.isDamaged = offset !== stored.length;
  }
}

function readAligned(path: string): Buffer {
  try {
    const bytes = readFileSync(path);
    return bytes.byteOffset % 4 === 0 ? bytes : Buffer.from(Uint8Array.from(bytes).buffer);
  } catch {
    return Buffer.alloc(0);
  }
}

function recordHeader(key: string, pieces: readonly Uint8Array[]): Buffer {
  const header = Buffer.allocUnsafe(Record.Value);
  header.writeUInt32LE(Record.Value + totalSize(pieces), Record.Size);
  header.write(key, Record.Key, 'latin1');
  let checksum = crc32(header.subarray(Record.Key));
  // zlib starts afresh if it is given no memory at all.
  for (const piece of pieces) if (piece.length > 0) checksum = crc32(piece, checksum);
  header.writeUInt32LE(checksum, Record.Checksum);
  return header;
}

function replace(path: string, pieces: Uint8Array[]): void {
  const temporary = `${path}.${randomBytes(6).toString('hex')}.tmp`;
  try {
    write(temporary, 'wx', pieces);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function write(path: string, flags: string, pieces: Uint8Array[]): void {
  const descriptor = openSync(path, flags);
  try {
    writevSync(descriptor, pieces);
  } finally {
    closeSync(descriptor);
  }
}
