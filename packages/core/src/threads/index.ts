import { availableParallelism } from 'node:os';
import { analyse } from '@roll/analyse';
import type { ModuleSummary } from '@roll/analyse/model';
import { decode } from '../cache/encoding.js';
import { andThen } from '../maybe-promise.js';
import type { MaybePromise } from '../types/index.js';
import { Pool, type Analysis } from './pool.js';
import type { Task } from './protocol.js';
import { Thread } from './thread.js';

/** A worker takes a while to start and warm up, which only a build past this many characters can win back. */
const LARGE_BUILD = 2_000_000;
/** More than this many would wait for the main thread, which reads and resolves every module. */
const MAX_WORKERS = 6;
/** Holds the stated limit of nesting for every kind of syntax. */
const LARGE_STACK_MB = 64;
const TOO_DEEP = 'The code is nested too deeply. The limit is 10,000 levels.';

/** Decides on which thread each module is analysed. The summary is the same on all of them. */
export class Threads {
  private workers: number;
  private characters = 0;
  private pool: Pool | undefined;

  constructor(threads: boolean | number) {
    this.workers = countWorkers(threads);
  }

  analyse(task: Task): MaybePromise<Analysis> {
    if (this.workers > 0 && this.characters > LARGE_BUILD) this.pool ??= new Pool(this.workers, analyseHere);
    this.characters += task.code.length;
    const analysis = this.pool ? this.pool.analyse(task) : { summary: analyseHere(task) };
    return andThen(analysis, (result) => (isTooDeep(result.summary) ? retryOnLargeStack(task, result) : result));
  }

  close(): void {
    this.pool?.close();
    this.pool = undefined;
    this.workers = 0;
  }
}

/** A number counts the main thread. Left to choose, Roll leaves a core to V8's compiler and collector. */
function countWorkers(threads: boolean | number): number {
  if (typeof threads === 'number') return threads - 1;
  return threads ? Math.min(availableParallelism() - 2, MAX_WORKERS) : 0;
}

function analyseHere({ code, jsx }: Task): ModuleSummary {
  return analyse(code, { jsx });
}

export function isTooDeep({ problems }: ModuleSummary): boolean {
  return problems.some(({ code }) => code === 'NESTING_TOO_DEEP');
}

async function retryOnLargeStack(task: Task, first: Analysis): Promise<Analysis> {
  let thread: Thread | undefined;
  try {
    thread = new Thread({ stackSizeMb: LARGE_STACK_MB });
    const [encoded] = await thread.run([task]);
    const summary = decode<ModuleSummary>(encoded);
    if (!isTooDeep(summary)) return { summary, encoded };
    const problems = summary.problems.map((it) => (it.code === 'NESTING_TOO_DEEP' ? { ...it, message: TOO_DEEP } : it));
    return { summary: { ...summary, problems } };
  } catch {
    // Without a worker, the first attempt's error stands.
    return first;
  } finally {
    thread?.stop();
  }
}
