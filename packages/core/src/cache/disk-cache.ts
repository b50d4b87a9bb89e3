import { hash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { andThen } from '../maybe-promise.js';
import type { MaybePromise } from '../types/index.js';
import { decode, encode, encodeInPieces } from './encoding.js';
import { evict } from './evict.js';
import { fingerprint } from './fingerprint.js';
import { Pack } from './pack.js';

const MAX_DIRECTORY_BYTES = 512 * 1024 * 1024;

let ownFingerprint: string | undefined;

/** Results of pure functions, by a hash of their inputs. Each set of entries has a file of its own. */
export class DiskCache {
  private readonly directory: string;
  private readonly path: string;
  private readonly pack: Pack;

  /** `scope` only chooses the file, so that a small build need not read a large one's records. */
  constructor(directory: string, scope: string) {
    this.directory = resolve(directory);
    ownFingerprint ??= fingerprint();
    this.path = join(this.directory, `${ownFingerprint}-${hash('sha256', scope).slice(0, 16)}.pack`);
    this.pack = new Pack(this.path, MAX_DIRECTORY_BYTES);
  }

  /** `kind` says what is computed and under which options, and must not contain a NUL. */
  keyOf(kind: string, text: string): string {
    const input = `${ownFingerprint}${kind}\0${text}`;
    // UTF-8 would make every lone surrogate the same character.
    return hash('sha256', input.isWellFormed() ? input : Buffer.from(input, 'utf16le'), 'binary');
  }

  get<T extends object>(key: string): T | undefined {
    const bytes = this.pack.get(key);
    return bytes && decode<T>(bytes);
  }

  set(key: string, value: object, encoded?: Uint8Array): void {
    this.pack.set(key, encoded ? [encoded] : encodeInPieces(value));
  }

  /** The value has to be plain JSON. The lengths keep `['ab', 'c']` apart from `['a', 'bc']`. */
  memoize<Value>(parts: readonly string[], compute: () => MaybePromise<Value>): MaybePromise<Value> {
    const key = this.keyOf(`memo ${parts.map((part) => part.length).join()}`, parts.join(''));
    const stored = this.get<{ value: Value }>(key);
    if (stored) return stored.value;
    return andThen(compute(), (value) => {
      const encoded = encode({ value });
      this.pack.set(key, [encoded]);
      // The first build gets what later ones will, even of a value that JSON changes.
      return decode<{ value: Value }>(encoded).value;
    });
  }

  close(isComplete: boolean): void {
    try {
      if (this.pack.save(isComplete)) evict(this.directory, this.path, MAX_DIRECTORY_BYTES);
    } catch {
      // A read-only or full disk costs the next build time, and this one nothing.
    }
  }
}
