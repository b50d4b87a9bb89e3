import { Timing } from '../find-needs.js';
import type { Groups } from '../group-modules.js';
import type { Survey } from '../survey.js';
import type { ChunkOptions } from '../model/index.js';
import { canOverlap } from './can-overlap.js';
import { cutGroups } from './cut-groups.js';
import { DeferredSet } from './deferred-set.js';
import { findNameClashes } from './find-name-clashes.js';
import { findPredecessors } from './find-steps.js';
import { deferAsyncModules, findTail } from './find-tail.js';
import { findVisits, type Visits } from './find-visits.js';
import { Layout } from './layout.js';
import { listImports } from './list-imports.js';
import type { Launch } from './rehearse.js';
import { splitRings } from './split-rings.js';

export interface Arrangement {
  readonly layout: Layout;
  /** The layout that would do if order did not matter. */
  readonly uncut: Layout;
  readonly fixed: Groups['fixed'];
  readonly deferred: ReadonlySet<number>;
  /** One for each of `survey.loads`. */
  readonly launches: readonly Launch[];
}

/** Cuts groups apart, and where that is not enough defers modules, until each load runs as its source does. */
export function keepOrder(survey: Survey, groups: Groups, options: ChunkOptions): Arrangement {
  const { fixed, isSingle } = groups;
  const uncut = new Layout(survey, groups.groupOf, fixed);
  const deferred = new DeferredSet(survey);
  const common = { uncut, fixed, deferred: deferred.modules };
  const plainLaunches = (tails: readonly ReadonlySet<number>[] = []): Launch[] =>
    survey.loads.map((load, index) => ({
      load,
      tail: tails[index] ?? new Set(),
      predecessors: new Map(),
      sequence: [],
      hasOwnFacade: false,
    }));
  // With a file for each module, the host does what it would do with the source.
  if (options.preserveModules) return { ...common, layout: uncut, launches: plainLaunches() };

  const visits = findVisits(survey, groups, uncut);
  deferFromTheOutset(survey, uncut, visits, deferred);
  if (options.waitsOnlyOnce) deferChainsOfWaiting(survey, uncut, visits, deferred);
  if (isSingle) {
    const launches = plainLaunches(findTails(survey, uncut, visits, deferred));
    return { ...common, layout: uncut, launches };
  }

  return deferred.settle(() => {
    const tails = findTails(survey, uncut, visits, deferred);
    const deferredCount = deferred.modules.size;
    const cuts = cutGroups(survey, groups, deferred, tails);
    if (deferred.modules.size > deferredCount) return { ...common, layout: uncut, launches: [] };
    const { groupOf, sequences } = splitRings(survey, cuts, deferred);
    const layout = new Layout(survey, groupOf, fixed);

    const ownsHome = ({ load }: Pick<Launch, 'load'>): boolean =>
      visits.owners.get(uncut.groupOf(load.root.module)) === load;
    const proposals = survey.loads.map((load, index) => ({
      load,
      tail: tails[index],
      predecessors: findPredecessors(survey, load, tails[index]),
      sequence: sequences[index],
      // Starting a deferred entry in a chunk that others import would start it for them too.
      hasOwnFacade: load.root.entries.length > 0 && tails[index].size > 0 && !ownsHome({ load }),
    }));
    const launches = listImports(survey, layout, proposals, deferred, {
      hoists: options.hoistTransitiveImports ?? true,
      mayDecide: (launch) =>
        !launch.hasOwnFacade && (ownsHome(launch) || !fixed.has(layout.groupOf(launch.load.root.module))),
    });
    return { ...common, layout, launches };
  });
}

function deferFromTheOutset(survey: Survey, layout: Layout, visits: Visits, deferred: DeferredSet): void {
  for (const module of visits.awaitedEarly) deferred.add(module);
  for (const module of survey.placed) if (survey.held.has(module)) deferred.add(module);
  for (const members of layout.members.values())
    for (const module of findNameClashes(survey, members)) deferred.add(module);
  for (const module of survey.placed) {
    // Only ES modules can call one another's functions before they have run.
    const cycle = survey.cycleOf[module];
    if (cycle && layout.groupOf(module) !== layout.groupOf(cycle[0])) deferred.add(module);
  }
  for (const load of survey.loads) {
    if (survey.isAsync[load.root.module] && canOverlap(survey, load)) deferAsyncModules(survey, load, deferred);
  }
}

/** A root's own chunk may wait for one other. With more, there can be two ways to one of them. */
function deferChainsOfWaiting(survey: Survey, layout: Layout, { owners }: Visits, deferred: DeferredSet): void {
  for (const load of survey.loads) {
    const waiting = new Set(load.order.filter((node) => survey.isAsync[node]).map((node) => layout.groupOf(node)));
    const limit = owners.get(layout.groupOf(load.root.module)) === load ? 2 : 1;
    if (waiting.size > limit) deferAsyncModules(survey, load, deferred);
  }
}

function findTails(
  survey: Survey,
  layout: Layout,
  { owners, unasked }: Visits,
  deferred: DeferredSet,
): ReadonlySet<number>[] {
  return deferred.settle(() => {
    for (const module of unasked) {
      if (survey.timing[module] !== Timing.Free || survey.edges[module].some((other) => deferred.has(other)))
        deferred.add(module);
    }
    return survey.loads.map((load) => {
      const home = layout.groupOf(load.root.module);
      return findTail(survey, load, deferred, (module) => owners.get(home) === load && layout.groupOf(module) === home);
    });
  });
}
