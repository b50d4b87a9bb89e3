import { Timing } from '../find-needs.js';
import type { Survey } from '../survey.js';
import type { DeferredSet } from './deferred-set.js';
import type { Layout } from './layout.js';
import { type Launch, rehearse } from './rehearse.js';

/**
 * Makes the imports of each root's file run its chunks in the right order: by listing them all in the root's chunk
 * if that is the root's to decide, else in a facade. Defers the modules that still run too early.
 */
export function listImports(
  survey: Survey,
  layout: Layout,
  proposals: readonly Launch[],
  deferred: DeferredSet,
  rules: { readonly hoists: boolean; mayDecide(launch: Launch): boolean },
): Launch[] {
  const homeOf = ({ load }: Launch): number => layout.groupOf(load.root.module);
  const undecided = new Map<number, Launch>();
  for (const launch of proposals) {
    if (launch.load.order.length > 0 && !undecided.has(homeOf(launch)) && rules.mayDecide(launch)) {
      undecided.set(homeOf(launch), launch);
    }
  }
  const deciders = new Set(undecided.values());
  const decide = (launch: Launch): void => {
    const isWorthHoisting = (group: number): boolean =>
      group >= 0 || survey.isPulled[survey.moduleCount + ~group] === 1;
    const direct = layout.importsOf(homeOf(launch));
    layout.importFirst(
      homeOf(launch),
      launch.sequence.filter((group) => isWorthHoisting(group) || direct.includes(group)),
    );
    undecided.delete(homeOf(launch));
  };
  const faultsOf = (launch: Launch): number[] => {
    const { overtaking, stranded } = rehearse(survey, layout, launch);
    const isMendable = (node: number): boolean => node < survey.moduleCount && survey.timing[node] === Timing.Strict;
    return [...stranded, ...overtaking.filter(isMendable)].filter((module) => !deferred.has(module));
  };
  const isPerfect = (launch: Launch): boolean => {
    const { overtaking, stranded } = rehearse(survey, layout, launch);
    return overtaking.length === 0 && stranded.every((module) => deferred.has(module));
  };

  for (let count = -1; count !== undecided.size;) {
    count = undecided.size;
    for (const launch of undecided.values()) if (rules.hoists || !isPerfect(launch)) decide(launch);
  }
  const hasCycle = layout.hasCycle();
  return proposals.map((proposal) => {
    // Nothing can run too early where no order is asked for, and every chunk runs after those that it imports.
    if (proposal.predecessors.size === 0 && !hasCycle) return proposal;
    const mayChange = !deciders.has(proposal) && !proposal.hasOwnFacade && !isPerfect(proposal);
    const withFacade = mayChange ? { ...proposal, hasOwnFacade: true } : null;
    const launch = withFacade !== null && isPerfect(withFacade) ? withFacade : proposal;
    for (const module of faultsOf(launch)) deferred.add(module);
    return launch;
  });
}
