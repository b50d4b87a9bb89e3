const WORDS_PER_BLOCK = 4096;
const LARGEST_SHARED = WORDS_PER_BLOCK / 4;

let block = new ArrayBuffer(0);
let free = 0;

/** A table of zeros. Small ones share a block, since a buffer of its own costs a table more than its content does. */
export function allocateTable(length: number): Int32Array {
  if (length > LARGEST_SHARED) return new Int32Array(length);
  if (length > free) {
    block = new ArrayBuffer(WORDS_PER_BLOCK * Int32Array.BYTES_PER_ELEMENT);
    free = WORDS_PER_BLOCK;
  }
  free -= length;
  return new Int32Array(block, free * Int32Array.BYTES_PER_ELEMENT, length);
}
