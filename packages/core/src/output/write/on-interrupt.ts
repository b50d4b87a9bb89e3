import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The temporary files of all writes that are under way in this process. */
const unfinished = new Set<ReadonlySet<string>>();

function removeAll(): void {
  for (const paths of unfinished) for (const path of paths) rmSync(path, { force: true, recursive: true });
}

/** A listener keeps a signal from ending the process, so it is sent again unless someone else handles it. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  removeAll();
  listen('off');
  process.kill(process.pid, signal);
}

function listen(method: 'prependListener' | 'off'): void {
  process[method]('exit', removeAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Lets the listeners hear of a signal that came during synchronous work. Only the second turn is sure to poll. */
export async function takeSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Removes the files in `paths` if the process ends before the returned function is called. */
export function removeOnInterrupt(paths: ReadonlySet<string>): () => void {
  if (unfinished.size === 0) listen('prependListener');
  unfinished.add(paths);
  return () => {
    unfinished.delete(paths);
    if (unfinished.size === 0) listen('off');
  };
}
