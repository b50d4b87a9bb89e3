import type { MaybeArray, RollupWatcher, RollupWatchOptions } from '../types/index.js';
import { WatchEmitter } from './emitter.js';

/** Builds each config, and builds it again whenever one of its files changes. */
export function watch(configs: MaybeArray<RollupWatchOptions>): RollupWatcher {
  const emitter = new WatchEmitter();
  // Loaded on demand, so that a single build does not pay for the file watcher.
  void import('./scheduler.js').then(({ startWatching }) => startWatching([configs].flat(), emitter));
  return emitter;
}
