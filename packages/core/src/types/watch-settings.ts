import type { MaybeArray, Untyped } from './basics.js';

export type ChangeEvent = 'create' | 'update' | 'delete';
export type RollupWatchHooks = 'onStart' | 'onBundleStart' | 'onBundleEnd' | 'onEnd' | 'onError';

export interface ChokidarOptions {
  alwaysStat?: boolean;
  atomic?: boolean | number;
  awaitWriteFinish?: boolean | { pollInterval?: number; stabilityThreshold?: number };
  binaryInterval?: number;
  cwd?: string;
  depth?: number;
  disableGlobbing?: boolean;
  followSymlinks?: boolean;
  ignored?: Untyped;
  ignoreInitial?: boolean;
  ignorePermissionErrors?: boolean;
  interval?: number;
  persistent?: boolean;
  useFsEvents?: boolean;
  usePolling?: boolean;
}

export interface WatcherOptions {
  allowInputInsideOutputPath?: boolean;
  buildDelay?: number;
  chokidar?: ChokidarOptions;
  clearScreen?: boolean;
  include?: MaybeArray<string | RegExp>;
  exclude?: MaybeArray<string | RegExp>;
  onInvalidate?: (id: string) => void;
  skipWrite?: boolean;
}
