import type { OutputAsset, OutputChunk } from '../../types/index.js';

type File = OutputAsset | OutputChunk;

/** The most bytes that a UTF-16 code unit takes. Memory that is never written to costs nothing. */
const MAX_BYTES_PER_UNIT = 3;
const FEW_PARTS = 32;

const partsOfFiles = new WeakMap<File, () => readonly string[] | null>();

/**
 * Notes the texts that a file was joined from. Encoding them one by one is three times as fast as encoding the
 * whole, which a single letter outside Latin-1 doubles in size. `parts` gives `null` once a plugin changed the file.
 */
export function rememberParts(file: File, parts: () => readonly string[] | null): void {
  partsOfFiles.set(file, parts);
}

export function contentOf(file: File): string | Uint8Array {
  const parts = partsOfFiles.get(file)?.();
  if (!parts) return file.type === 'asset' ? file.source : file.code;
  if (parts.length <= FEW_PARTS) return parts.join('');
  const bytes = Buffer.allocUnsafe(parts.reduce((length, part) => length + part.length, 0) * MAX_BYTES_PER_UNIT);
  return bytes.subarray(
    0,
    parts.reduce((end, part) => end + bytes.write(part, end), 0),
  );
}
