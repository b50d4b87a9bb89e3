import { analyse } from '@roll/analyse';
import type { ModuleSummary } from '@roll/analyse/model';
import type { Program } from 'estree';
import { DiskCache } from '../cache/disk-cache.js';
import { andThen } from '../maybe-promise.js';
import { isTooDeep, Threads } from '../threads/index.js';
import type { MaybePromise, NormalizedInputOptions } from '../types/index.js';

export interface AnalysisJob {
  readonly id: string;
  readonly code: string;
  readonly jsx: boolean;
  /** A tree that a plugin supplied. */
  readonly tree?: Program;
}

/** Every summary of a build comes from here. */
export interface Analyser {
  analyse(job: AnalysisJob): MaybePromise<ModuleSummary>;
  /** A plugin's `this.memoize`. The key starts with the plugin's name. */
  memoize<Value>(key: readonly string[], compute: () => MaybePromise<Value>): MaybePromise<Value>;
  /** Loading has ended, well or badly. A plugin may still load a module later. */
  close(isComplete: boolean): MaybePromise<void>;
}

/** A rebuild has the last build's summaries in memory, and would read the whole disk cache for a module or two. */
export function createAnalyser(options: NormalizedInputOptions, isRebuild: boolean): Analyser {
  const { stages, parser, cacheDirectory, input } = options;
  const threads = new Threads(options.threads);
  let cache =
    cacheDirectory && !isRebuild ? new DiskCache(cacheDirectory, JSON.stringify([process.cwd(), input])) : null;

  return {
    analyse(job) {
      const { code, jsx, tree } = job;
      // A function or a tree can be neither hashed nor sent to a thread.
      if (stages.analyse || parser || tree) return (stages.analyse ?? analyse)(code, { jsx, tree, parser });
      const key = cache?.keyOf(jsx ? 'summary with JSX' : 'summary', code);
      return (
        cache?.get<ModuleSummary>(key!) ??
        andThen(threads.analyse(job), ({ summary, encoded }) => {
          if (!isTooDeep(summary)) cache?.set(key!, summary, encoded);
          return summary;
        })
      );
    },

    memoize: (key, compute) => (cache ? cache.memoize(key, compute) : compute()),

    close(isComplete) {
      threads.close();
      cache?.close(isComplete);
      cache = null;
    },
  };
}
