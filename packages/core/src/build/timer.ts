import { getHeapStatistics } from 'node:v8';
import type { SerializedTimings } from '../types/index.js';

/** Adds up the time under each label. A label's leading `#` or `##` gives its rank, and `-` marks a plugin's hook. */
export class Timer {
  readonly timings: SerializedTimings = {};

  constructor(readonly isEnabled: boolean) {}

  /** Returns the function that ends the span. Spans of one label may overlap. */
  start(label: string): () => void {
    if (!this.isEnabled) return doNothing;
    const total = (this.timings[label] ??= [0, 0, 0]);
    const heapAtStart = getHeapStatistics().used_heap_size;
    const startedAt = performance.now();
    return () => {
      total[0] += performance.now() - startedAt;
      const heap = getHeapStatistics().used_heap_size;
      total[1] += heap - heapAtStart;
      total[2] = Math.max(total[2], heap);
    };
  }

  measure<Result>(label: string, work: () => Result): Result {
    const end = this.start(label);
    try {
      return work();
    } finally {
      end();
    }
  }
}

function doNothing(): void {}
