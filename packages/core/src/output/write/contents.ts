import type { OutputAsset, OutputChunk } from '../../types/index.js';

export type Content = string | Uint8Array | Uint8Array[];

type File = OutputAsset | OutputChunk;

/** A text that stays the same for as long as `owner` lives, so that a rebuild need not encode it again. */
export interface LastingPart {
  readonly owner: object;
  text(): string;
}

export type Part = string | LastingPart;

/** The most bytes that a UTF-16 code unit takes. Memory that is never written to costs nothing. */
const MAX_BYTES_PER_UNIT = 3;
const MAX_SLAB = 1 << 23;
const FEW_PARTS = 64;

const partsOfFiles = new WeakMap<File, () => readonly Part[] | null>();
const lastingBytes = new WeakMap<object, Uint8Array>();

export const textOf = (part: Part): string => (typeof part === 'string' ? part : part.text());

/**
 * Notes the texts that a file was joined from. Encoding them one by one is much faster than encoding the whole,
 * which a single letter outside Latin-1 doubles in size. `parts` gives `null` once a plugin has changed the file.
 */
export function rememberParts(file: File, parts: () => readonly Part[] | null): void {
  partsOfFiles.set(file, parts);
}

/** Encodes texts into shared blocks of memory, which saves measuring each one first. */
function createEncoder(): (text: string) => Uint8Array {
  let slab = Buffer.alloc(0);
  let used = 0;
  return (text) => {
    const room = text.length * MAX_BYTES_PER_UNIT;
    if (used + room > slab.length) {
      slab = Buffer.allocUnsafeSlow(Math.max(room, Math.min(slab.length * 2, MAX_SLAB)));
      used = 0;
    }
    return slab.subarray(used, (used += slab.write(text, used)));
  };
}

/** The content of a file, as a list of blocks if it is a large one. */
export function contentOf(file: File): Content {
  const parts = partsOfFiles.get(file)?.();
  if (!parts || parts.length <= FEW_PARTS) return file.type === 'asset' ? file.source : file.code;
  const encodeLasting = createEncoder();
  const encode = createEncoder();
  const separators = new Map<string, Uint8Array>();
  return parts.map((part) => {
    if (typeof part !== 'string') {
      if (!lastingBytes.has(part.owner)) lastingBytes.set(part.owner, encodeLasting(part.text()));
      return lastingBytes.get(part.owner)!;
    }
    if (part.length > 2) return encode(part);
    if (!separators.has(part)) separators.set(part, encode(part));
    return separators.get(part)!;
  });
}
