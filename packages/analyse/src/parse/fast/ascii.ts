// Browsers and Node both have it, but the standard library's types do not.
declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { read: number; written: number } };

export const NOT_ASCII = 0x7f;

const encoder = new TextEncoder();

/** Texts that fit are all put here. A parser is done with its bytes before the next one starts. */
const shared = new Uint8Array(1 << 18);

/**
 * One byte for each UTF-16 unit of `text`, with `NOT_ASCII` for those beyond ASCII, and then zeros.
 * Reading a byte is cheaper than `charCodeAt`, which asks every time how the string is stored.
 */
export function toAscii(text: string): Uint8Array {
  const { length } = text;
  const bytes = length + 1 < shared.length ? shared : new Uint8Array(length + 2);
  const { read, written } = encoder.encodeInto(text, bytes);
  if (read < length || written > length) {
    encoder.encodeInto(text.replace(/[\u0080-\uffff]/g, String.fromCharCode(NOT_ASCII)), bytes);
  }
  bytes[length] = bytes[length + 1] = 0;
  return bytes;
}
