import { analyse } from '@roll/analyse';
import type { ModuleSummary } from '@roll/analyse/model';
import type { Program } from 'estree';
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

export function createAnalyser({ stages, parser }: NormalizedInputOptions, _isRebuild: boolean): Analyser {
  return {
    analyse: ({ code, jsx, tree }) => (stages.analyse ?? analyse)(code, { jsx, tree, parser }),
    memoize: (_key, compute) => compute(),
    close() {},
  };
}
