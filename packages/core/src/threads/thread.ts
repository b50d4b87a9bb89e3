import { Worker, type ResourceLimits } from 'node:worker_threads';
import type { Answer, Task } from './protocol.js';

interface Request {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/** A worker that analyses modules. It keeps the process alive only while an answer is awaited. */
export class Thread {
  private readonly worker: Worker;
  private readonly requests: Request[] = [];
  private failure: unknown;

  constructor(resourceLimits: ResourceLimits) {
    // The process's own flags, such as `--input-type`, may not apply to a file.
    this.worker = new Worker(new URL('./worker.js', import.meta.url), { execArgv: [], resourceLimits });
    this.worker.on('message', (answer: Answer) => {
      this.requests.shift()?.resolve(answer);
      if (this.requests.length === 0) this.worker.unref();
    });
    this.worker.on('error', (error) => this.fail(error));
    this.worker.on('exit', () => this.fail(new Error('The worker thread has stopped.')));
    this.worker.unref();
  }

  get load(): number {
    return this.requests.length;
  }

  run(tasks: readonly Task[]): Promise<Answer> {
    if (this.failure !== undefined) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.requests.push({ resolve, reject });
      this.worker.ref();
      this.worker.postMessage(tasks.map(({ code, jsx }) => ({ code, jsx })));
    });
  }

  stop(): void {
    void this.worker.terminate();
  }

  private fail(error: unknown): void {
    this.failure ??= error;
    for (const { reject } of this.requests.splice(0)) reject(this.failure);
  }
}
