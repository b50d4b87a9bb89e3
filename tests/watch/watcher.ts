import { type RollupWatcherEvent, type RollupWatchOptions, watch } from '@roll/core';
import { onTestFinished, vi } from 'vitest';

export const WAIT = { timeout: 30_000, interval: 5 };

/** Starts a watcher that closes with the test, and records what it emits. */
export function startWatcher(options: RollupWatchOptions | RollupWatchOptions[]) {
  const watcher = watch(options);
  onTestFinished(() => watcher.close());
  const events: RollupWatcherEvent[] = [];
  const changes: string[] = [];
  watcher.on('change', (id, { event }) => void changes.push(`${event} ${id.split(/[/\\]/).at(-1)}`));
  watcher.on('event', async (event) => {
    events.push(event);
    if ('result' in event) await event.result?.close();
  });

  /** Waits for the next run to end, and returns its events. */
  async function nextRun() {
    const length = await vi.waitUntil(() => events.findIndex(({ code }) => code === 'END') + 1, WAIT);
    return events.splice(0, length);
  }

  /** Waits for the next run to end, and returns the code of its error, or `ok`. */
  async function outcome() {
    const failure = (await nextRun()).find((event) => event.code === 'ERROR');
    return failure ? (failure.error.code ?? failure.error.message) : 'ok';
  }

  return { watcher, changes, nextRun, outcome };
}
