import { getHeapStatistics } from 'node:v8';
import type { SerializedTimings } from '../types/index.js';

/** Adds up the time under each label. A label's leading `#` or `##` gives its rank, and `-` marks a plugin's hook. */
export class Timer {
  readonly timings: SerializedTimings = {};
  private readonly open = new Map<string, { count: number; heap: number; time: number }>();

  constructor(readonly isEnabled: boolean) {}

  /** Returns the function that ends the span. Time in which spans of one label overlap counts once. */
  start(label: string): () => void {
    if (!this.isEnabled) return doNothing;
    const total = (this.timings[label] ??= [0, 0, 0]);
    const span = this.open.get(label) ?? {
      count: 0,
      heap: getHeapStatistics().used_heap_size,
      time: performance.now(),
    };
    this.open.set(label, span);
    span.count++;
    return () => {
      if (--span.count > 0) return;
      this.open.delete(label);
      total[0] += performance.now() - span.time;
      const heap = getHeapStatistics().used_heap_size;
      total[1] += heap - span.heap;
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
