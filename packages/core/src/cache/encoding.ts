/**
 * Objects whose fields are each an `Int32Array` or plain JSON, as bytes:
 * the length of the JSON, the JSON, padding to a whole word, and then the arrays.
 */
const WORD = 4;

export function alignToWord(size: number): number {
  return (size + WORD - 1) & -WORD;
}

/** The bytes in pieces, of which the arrays' are views. */
export function encodeInPieces(value: object): Uint8Array[] {
  const plain: Record<string, unknown> = {};
  const names: string[] = [];
  const arrays: Uint8Array[] = [];
  for (const [name, field] of Object.entries(value)) {
    const isArray = field instanceof Int32Array;
    plain[name] = isArray ? field.length : field;
    if (!isArray) continue;
    names.push(name);
    arrays.push(new Uint8Array(field.buffer, field.byteOffset, field.byteLength));
  }
  const json = JSON.stringify([plain, names]);
  const jsonSize = Buffer.byteLength(json);
  const head = Buffer.allocUnsafe(WORD + alignToWord(jsonSize)).fill(0, WORD + jsonSize);
  head.writeUInt32LE(jsonSize);
  head.write(json, WORD);
  return [head, ...arrays];
}

export function totalSize(pieces: readonly Uint8Array[]): number {
  return pieces.reduce((size, piece) => size + piece.length, 0);
}

/** The result owns its memory, so it starts at a whole word and can be transferred to another thread. */
export function joinPieces(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(totalSize(pieces));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

export function encode(value: object): Uint8Array<ArrayBuffer> {
  return joinPieces(encodeInPieces(value));
}

/** The arrays are views of `bytes`, which must start at a whole word. */
export function decode<T extends object>({ buffer, byteOffset }: Uint8Array): T {
  const jsonSize = new DataView(buffer).getUint32(byteOffset, true);
  const json = Buffer.from(buffer, byteOffset + WORD, jsonSize).toString();
  const [value, names] = JSON.parse(json) as [Record<string, unknown>, string[]];
  let offset = byteOffset + WORD + alignToWord(jsonSize);
  for (const name of names) {
    const length = value[name] as number;
    value[name] = new Int32Array(buffer, offset, length);
    offset += length * WORD;
  }
  return value as T;
}
