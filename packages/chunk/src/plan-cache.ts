import { BindingFlag, hasBindingFlag, type Site } from '@roll/analyse/model';
import type { Module, ModuleGraph } from '@roll/graph/model';
import { keepsSameSymbols, type Liveness, type ModuleLiveness, PartState, playsSameRole } from '@roll/treeshake/model';
import type { ChunkOptions, ChunkPlan } from './model/index.js';

interface Planned {
  readonly graph: ModuleGraph;
  readonly liveness: Liveness;
  readonly options: string;
  readonly plan: ChunkPlan;
  /** A problem points into the old text, and a name that cannot change may clash with a new global. */
  readonly survivesEdits: boolean;
}

/** Gives a rebuild the very same plan while its modules play the same roles. Use one for each output. */
export class PlanCache {
  #last: Planned | null = null;

  reuse(graph: ModuleGraph, liveness: Liveness, given: ChunkOptions, makePlan: () => ChunkPlan): ChunkPlan {
    const options = JSON.stringify(given);
    const last = this.#last;
    // Any edit changes a size.
    const isCurrent = last?.options === options && (given.minChunkSize ?? 1) <= 1 && stillHolds(last, graph, liveness);
    const plan = isCurrent ? last.plan : makePlan();
    const survivesEdits = isCurrent
      ? last.survivesEdits
      : plan.problems.every(({ offset }) => offset === undefined) && !graph.modules.some(hasFixedName);
    this.#last = { graph, liveness, options, plan, survivesEdits };
    return plan;
  }
}

function stillHolds(last: Planned, graph: ModuleGraph, liveness: Liveness): boolean {
  if (last.graph.symbols !== graph.symbols || !keepsSameSymbols(last.liveness, liveness)) return false;
  return graph.modules.every((module) => {
    const before = last.graph.modules[module.index];
    const [liveBefore, live] = [last.liveness.modules[module.index], liveness.modules[module.index]];
    if (before === module && liveBefore === live) return true;
    const hasSameSites = describeSites(before, liveBefore) === describeSites(module, live);
    return (before === module || last.survivesEdits) && hasSameSites && playsSameRole(liveBefore, live);
  });
}

function describeSites({ summary }: Module, { parts }: ModuleLiveness): string {
  const { dynamicImports, topLevelAwaits, directEvals } = summary;
  if (dynamicImports.length + topLevelAwaits.length + directEvals.length === 0) return '';
  const isKept = ({ part }: Site): boolean => parts[part] === PartState.Kept;
  const imports = dynamicImports.map((site) => [isKept(site), site.options === null, site.attributes]);
  return JSON.stringify([imports, topLevelAwaits.some(isKept), directEvals.some(isKept)]);
}

function hasFixedName({ summary }: Module): boolean {
  for (let binding = 0; binding < summary.topLevelCount; binding++) {
    if (hasBindingFlag(summary, binding, BindingFlag.Entangled | BindingFlag.SeenByEval)) return true;
  }
  return false;
}
