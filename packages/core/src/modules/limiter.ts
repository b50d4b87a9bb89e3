import type { MaybePromise } from '../types/index.js';

/** Bounds how many asynchronous tasks are open at once. A synchronous task never waits for itself. */
export class Limiter {
  private waiting: (() => void)[] = [];
  private next = 0;

  constructor(private free: number) {}

  run<Value>(task: () => MaybePromise<Value>): MaybePromise<Value> {
    if (this.free > 0) return this.start(task);
    return new Promise((resolve, reject) => {
      this.waiting.push(() => {
        try {
          resolve(this.start(task));
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  /** Makes room for one more task until `promise` settles: an open task may be waiting for one that is not yet. */
  widenWhile<Value>(promise: Promise<Value>): Promise<Value> {
    this.free++;
    queueMicrotask(() => this.startWaiting());
    return promise.finally(() => this.free--);
  }

  private start<Value>(task: () => MaybePromise<Value>): MaybePromise<Value> {
    const result = task();
    if (!(result instanceof Promise)) return result;
    this.free--;
    return result.finally(() => {
      this.free++;
      this.startWaiting();
    });
  }

  private startWaiting(): void {
    while (this.free > 0 && this.next < this.waiting.length) this.waiting[this.next++]();
    if (this.next === this.waiting.length) [this.waiting, this.next] = [[], 0];
  }
}
