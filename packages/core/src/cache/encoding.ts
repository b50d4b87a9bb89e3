/**
 * Objects whose fields are each an `Int32Array` or plain JSON, as bytes:
 * the length of the JSON, the JSON, padding to a whole word, and then the arrays.
 */
const WORD = 4;

export function alignToWord(size: number): number {
  return (size + WORD - 1) & -WORD;
}

/** The result owns its memory, so it can be transferred to another thread. */
export function encode(value: object): Uint8Array<ArrayBuffer> {
  const plain: Record<string, unknown> = { ...value };
  const names: string[] = [];
  const arrays: Int32Array[] = [];
  let words = 0;
  for (const name in plain) {
    const field = plain[name];
    if (!(field instanceof Int32Array)) continue;
    names.push(name);
    arrays.push(field);
    plain[name] = field.length;
    words += field.length;
  }
  const json = JSON.stringify([plain, names]);
  const jsonSize = Buffer.byteLength(json);
  let position = 1 + alignToWord(jsonSize) / WORD;
  const view = new Int32Array(position + words);
  view[0] = jsonSize;
  Buffer.from(view.buffer).write(json, WORD);
  for (const array of arrays) {
    view.set(array, position);
    position += array.length;
  }
  return new Uint8Array(view.buffer);
}

/** The arrays are views of `bytes`, which must start at a whole word. */
export function decode<T extends object>({ buffer, byteOffset }: Uint8Array): T {
  const jsonSize = new Int32Array(buffer, byteOffset, 1)[0];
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
