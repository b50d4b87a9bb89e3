import type { RollupWatcher, Untyped } from '../types/index.js';

type Listener = (...parameters: Untyped) => unknown;

/** An emitter that waits for its listeners, so that they can hold a build back. */
export class WatchEmitter implements RollupWatcher {
  readonly #listeners = new Map<string, Listener[]>();
  readonly #runListeners = new Map<string, Listener[]>();
  /** What has to happen on `close`, even after `removeAllListeners`. */
  #stop: (() => Promise<void>) | undefined;
  #closing: Promise<void> | undefined;

  get isClosed(): boolean {
    return this.#closing !== undefined;
  }

  stopWith(stop: () => Promise<void>): void {
    this.#stop = stop;
  }

  on(event: string, listener: Listener): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  off(event: string, listener: Listener): this {
    const listeners = this.#listeners.get(event) ?? [];
    if (listeners.includes(listener)) listeners.splice(listeners.indexOf(listener), 1);
    return this;
  }

  once(event: string, listener: Listener): this {
    const onlyOnce: Listener = (...parameters) => {
      this.off(event, onlyOnce);
      return listener(...parameters);
    };
    return this.on(event, onlyOnce);
  }

  onCurrentRun(event: string, listener: Listener): this {
    this.#runListeners.set(event, [...(this.#runListeners.get(event) ?? []), listener]);
    return this;
  }

  /** Waits for every listener, and then throws the first failure, if there is one. */
  async emit(event: string, ...parameters: unknown[]): Promise<void> {
    const listeners = [...(this.#runListeners.get(event) ?? []), ...(this.#listeners.get(event) ?? [])];
    await settleAll(listeners.map(async (listener) => listener(...parameters)));
  }

  removeAllListeners(): this {
    this.#listeners.clear();
    return this.removeListenersForCurrentRun();
  }

  removeListenersForCurrentRun(): this {
    this.#runListeners.clear();
    return this;
  }

  close(): Promise<void> {
    return (this.#closing ??= settleAll([this.#stop?.(), Promise.resolve().then(() => this.emit('close'))]).finally(
      () => void this.removeAllListeners(),
    ));
  }
}

export async function settleAll(promises: readonly unknown[]): Promise<void> {
  const failure = (await Promise.allSettled(promises)).find((outcome) => outcome.status === 'rejected');
  if (failure) throw failure.reason;
}
