/// <reference lib="esnext.disposable" preserve="true" />
import type { MaybeArray, MaybePromise, Untyped } from './basics.js';
import type { RollupOutput } from './bundle.js';
import type { RollupCache } from './cache.js';
import type { InputOptions, InputOptionsWithPlugins, OutputOptions } from './plugin.js';

/** For each label: milliseconds, bytes of heap gained, and bytes of heap in use at the end. */
export type SerializedTimings = Record<string, [number, number, number]>;

export interface RollupBuild {
  generate: (options: OutputOptions) => Promise<RollupOutput>;
  write: (options: OutputOptions) => Promise<RollupOutput>;
  close: () => Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
  closed: boolean;
  /** Pass it as the `cache` option of a later build. */
  cache: RollupCache | undefined;
  watchFiles: string[];
  /** Present under the `perf` option. */
  getTimings?: () => SerializedTimings;
}

export interface RollupOptions extends InputOptions {
  /** Read by the command and by `watch`. */
  output?: MaybeArray<OutputOptions>;
}

export interface MergedRollupOptions extends InputOptionsWithPlugins {
  output: OutputOptions[];
}

export type RollupOptionsFunction = (flags: Record<string, Untyped>) => MaybePromise<MaybeArray<RollupOptions>>;
