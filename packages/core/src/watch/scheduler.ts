import { fail, invalidOption } from '../logs/errors.js';
import type { ChangeEvent, RollupError, RollupWatchOptions } from '../types/index.js';
import { recordChange } from './changes.js';
import { settleAll, type WatchEmitter } from './emitter.js';
import { Task } from './task.js';

export async function startWatching(configs: readonly RollupWatchOptions[], emitter: WatchEmitter): Promise<void> {
  if (emitter.isClosed) return;
  let scheduler: Scheduler;
  try {
    scheduler = new Scheduler(configs, emitter);
  } catch (error) {
    await emitter.emit('event', { code: 'ERROR', error, result: null });
    return emitter.close();
  }
  await scheduler.run(false);
}

/** Gathers changes, and runs the builds that they concern, one run at a time. */
class Scheduler {
  readonly #emitter: WatchEmitter;
  readonly #tasks: readonly Task[];
  readonly #buildDelay: number;
  #changes = new Map<string, ChangeEvent>();
  #isRunning = false;
  #cancelWait: (() => void) | undefined;

  constructor(configs: readonly RollupWatchOptions[], emitter: WatchEmitter) {
    const watched = configs.filter((config) => config.watch !== false);
    if (watched.length === 0) fail(invalidOption('watch', 'at least one config has to be watched', false));
    this.#emitter = emitter;
    this.#tasks = watched.map((config) => new Task(config, emitter, (id, event) => this.#onChange(id, event)));
    this.#buildDelay = Math.max(...this.#tasks.map((task) => task.options.buildDelay ?? 0));
    emitter.stopWith(() => {
      this.#cancelWait?.();
      return settleAll(this.#tasks.map((task) => task.close()));
    });
  }

  async run(isRestart: boolean): Promise<void> {
    this.#isRunning = true;
    const emitter = this.#emitter;
    try {
      // Taken together with the changes, so that one that comes in from here on waits for the next run.
      const stale = this.#tasks.filter((task) => task.takeChanges());
      if (isRestart) await this.#announceChanges();
      await emitter.emit('event', { code: 'START' });
      for (const task of stale) if (!emitter.isClosed) await task.run();
    } catch (error) {
      await emitter.emit('event', { code: 'ERROR', error: error as RollupError, result: null });
    } finally {
      await emitter.emit('event', { code: 'END' }).finally(() => {
        this.#isRunning = false;
        if (this.#tasks.some((task) => task.hasNewChanges)) this.#schedule();
      });
    }
  }

  async #announceChanges(): Promise<void> {
    const changes = this.#changes;
    this.#changes = new Map();
    await settleAll(
      [...changes].flatMap(([id, event]) => [
        ...this.#tasks.map((task) => task.tellPlugins('watchChange', [id, { event }])),
        this.#emitter.emit('change', id, { event }),
      ]),
    );
    await this.#emitter.emit('restart');
    this.#emitter.removeListenersForCurrentRun();
  }

  #onChange(id: string, event: ChangeEvent): void {
    recordChange(this.#changes, id, event);
    if (!this.#isRunning) this.#schedule();
  }

  #schedule(): void {
    this.#cancelWait?.();
    if (this.#emitter.isClosed) return;
    const run = (): void => void this.run(true);
    if (this.#buildDelay > 0) {
      const timer = setTimeout(run, this.#buildDelay);
      this.#cancelWait = () => clearTimeout(timer);
    } else {
      // No delay, but the changes that arrived together are built together.
      const immediate = setImmediate(run);
      this.#cancelWait = () => clearImmediate(immediate);
    }
  }
}
