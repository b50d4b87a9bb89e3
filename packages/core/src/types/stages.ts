import type { ModuleSummary } from '@roll/analyse/model';
import type { planChunks } from '@roll/chunk';
import type { createLoader } from '@roll/graph';
import type { ModuleGraph } from '@roll/graph/model';
import type { render } from '@roll/render';
import type { ShakeCache } from '@roll/treeshake';
import type { Liveness, TreeshakeOptions } from '@roll/treeshake/model';
import type { Program } from 'estree';

/** Any ESTree parser whose nodes have `start` and `end`. */
export type Parser = (
  code: string,
  options: { jsx: boolean },
) => { program: Program; comments: readonly { start: number; end: number }[] };

/** The steps of a build. The `stages` option replaces any of them. */
export interface Stages {
  analyse: (code: string, options: { jsx?: boolean; tree?: Program; parser?: Parser }) => ModuleSummary;
  graph: typeof createLoader;
  treeshake: (graph: ModuleGraph, options: TreeshakeOptions, cache?: ShakeCache) => Liveness;
  chunk: typeof planChunks;
  render: typeof render;
}
