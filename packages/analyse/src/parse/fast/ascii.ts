// Browsers and Node both have it, but the standard library's types do not.
declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { read: number } };

export const NOT_ASCII = 0x7f;

const encoder = new TextEncoder();

/**
 * One byte for each UTF-16 unit of `text`, with `NOT_ASCII` for those beyond ASCII, and a zero at the end.
 * Reading a byte is cheaper than `charCodeAt`, which asks every time how the string is stored.
 */
export function toAscii(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length + 1);
  const body = bytes.subarray(0, text.length);
  if (encoder.encodeInto(text, body).read < text.length) {
    encoder.encodeInto(text.replace(/[\u0080-\uffff]/g, String.fromCharCode(NOT_ASCII)), body);
  }
  return bytes;
}
