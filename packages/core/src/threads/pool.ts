import type { ModuleSummary } from '@roll/analyse/model';
import { decode } from '../cache/encoding.js';
import type { Task } from './protocol.js';
import { Thread } from './thread.js';

export interface Analysis {
  readonly summary: ModuleSummary;
  /** The bytes in which it came from a worker, which the disk cache can store as they are. */
  readonly encoded?: Uint8Array;
}

interface Job extends Task {
  readonly resolve: (analysis: Analysis) => void;
  readonly reject: (error: unknown) => void;
}

/** Characters of source in one message: enough to outweigh its cost, few enough that imports are soon discovered. */
const BATCH_SIZE = 64 * 1024;
/** A worker holds further batches, so that it has work while the main thread is too busy to hand out more. */
const BATCHES_PER_WORKER = 3;

/** Shares a queue of modules between worker threads and the main one. Nothing ever waits for a worker to start. */
export class Pool {
  private readonly threads: Thread[] = [];
  private readonly ready = new Set<Thread>();
  private queue: Job[] = [];
  private head = 0;
  private isScheduled = false;
  private readonly analyseHere: (task: Task) => ModuleSummary;

  constructor(workers: number, analyseHere: (task: Task) => ModuleSummary) {
    this.analyseHere = analyseHere;
    try {
      while (this.threads.length < workers) this.start();
    } catch {
      // The system allows no more threads or open files, and those that have started will do.
    }
  }

  analyse({ code, jsx }: Task): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      this.queue.push({ code, jsx, resolve, reject });
      this.schedule();
    });
  }

  close(): void {
    for (const thread of this.threads) thread.stop();
  }

  private start(): void {
    const thread = new Thread({});
    this.threads.push(thread);
    thread.run([]).then(
      () => this.ready.add(thread),
      () => {},
    );
  }

  private schedule(): void {
    if (this.isScheduled || this.head === this.queue.length) return;
    this.isScheduled = true;
    setImmediate(() => {
      this.isScheduled = false;
      this.work();
      this.schedule();
    });
  }

  private work(): void {
    // The main thread's share comes first: a lone module is done sooner here than there and back.
    const own = this.takeBatch();
    for (let load = 0; load < BATCHES_PER_WORKER; load++) {
      for (const thread of this.ready) {
        if (thread.load <= load && this.head < this.queue.length) this.send(thread, this.takeBatch());
      }
    }
    for (const job of own) {
      try {
        job.resolve({ summary: this.analyseHere(job) });
      } catch (error) {
        job.reject(error);
      }
    }
  }

  private takeBatch(): Job[] {
    const start = this.head;
    const end = start + Math.ceil((this.queue.length - start) / (this.ready.size + 1));
    for (let size = 0; this.head < end && size < BATCH_SIZE;) size += this.queue[this.head++].code.length;
    const batch = this.queue.slice(start, this.head);
    if (this.head === this.queue.length) [this.queue, this.head] = [[], 0];
    return batch;
  }

  private send(thread: Thread, jobs: Job[]): void {
    thread.run(jobs).then(
      (answer) => answer.forEach((encoded, index) => jobs[index].resolve({ summary: decode(encoded), encoded })),
      () => {
        this.ready.delete(thread);
        for (const job of jobs) this.queue.push(job);
        this.schedule();
      },
    );
  }
}
