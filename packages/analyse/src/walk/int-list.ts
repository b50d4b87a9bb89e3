import { allocateTable } from './tables.js';

const FIRST_CAPACITY = 1 << 14;
const LARGEST_SPARE = 1 << 20;

/** Buffers that earlier modules are done with. They only save allocations: no result depends on what they hold. */
const spares: Int32Array[] = [];

/** A growing list of integers. `items` is longer than the list, and is replaced when it grows. */
export class IntList {
  items: Int32Array = spares.pop() ?? new Int32Array(FIRST_CAPACITY);
  length = 0;

  /** Makes the list longer, and returns where the new items start. They hold anything until they are written. */
  extend(count: number): number {
    const start = this.length;
    if ((this.length = start + count) > this.items.length) this.grow();
    return start;
  }

  push(item: number): number {
    const at = this.length++;
    if (at === this.items.length) this.grow();
    this.items[at] = item;
    return at;
  }

  /** A copy of exactly the list. The list must not be used afterwards. */
  finish(): Int32Array {
    const copy = allocateTable(this.length);
    copy.set(this.items.subarray(0, this.length));
    this.release();
    return copy;
  }

  release(): void {
    if (this.items.length <= LARGEST_SPARE) spares.push(this.items);
  }

  private grow(): void {
    const larger = new Int32Array(this.length * 2);
    larger.set(this.items);
    this.items = larger;
  }
}
