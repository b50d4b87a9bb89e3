import { type Chunk, type ChunkPlan, type DeferredModule, RUN_KEY } from '@roll/chunk/model';
import type { ModuleGraph, SymbolId } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';

export interface DeferralScope {
  readonly graph: ModuleGraph;
  readonly liveness: Liveness;
  readonly plan: ChunkPlan;
  readonly chunk: Chunk;
  /** How the chunk spells a variable. For a deferred module's binding: its name inside the wrapper. */
  expressionOf(symbol: SymbolId): string;
}

export function deferredModule({ plan }: DeferralScope, module: number): DeferredModule {
  return plan.deferral.modules.get(module)!;
}

export function recordOf(scope: DeferralScope, module: number): string {
  return scope.expressionOf(deferredModule(scope, module).record);
}

/** The function that runs the module. Whatever else the runtime offers for the module hangs on it. */
export function runnerOf(scope: DeferralScope, module: number): string {
  return `${recordOf(scope, module)}.${RUN_KEY}`;
}

/** Without cycles and `await`, a module can simply call the modules that it imports. */
export function needsFullRuntime({ plan }: DeferralScope): boolean {
  return plan.deferral.isAsync || plan.deferral.hasCycle;
}
