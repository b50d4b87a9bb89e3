import { isReadableEarly, Timing } from '../find-needs.js';
import type { Survey } from '../survey.js';
import type { Load } from '../trace-loads.js';
import type { DeferredSet } from './deferred-set.js';

const NO_TAIL: ReadonlySet<number> = new Set();

/**
 * Deferred modules are started by the root's own file, which runs last. So all that has to come after one of them,
 * the load's tail, has to be deferred too, or stand in that file. Defers what cannot stand there.
 */
export function findTail(
  survey: Survey,
  load: Load,
  deferred: DeferredSet,
  isInOwnFile: (module: number) => boolean,
): ReadonlySet<number> {
  const { order, parents, root } = load;
  if (deferred.modules.size === 0 || !order.some((node) => deferred.has(node))) return NO_TAIL;
  if (survey.isAsync[root.module]) deferAsyncModules(survey, load, deferred);

  return deferred.settle(() => {
    const tail = followDeferred(survey, load, deferred);
    // A deferred module starts all that it imports in one go, so no plain module can stand among those.
    const isUnderDeferred = new Set<number>();
    for (let position = order.length - 1; position >= 0; position--) {
      const node = order[position];
      const isBelow = isUnderDeferred.has(parents[position]);
      if (tail.has(node) && (isBelow || !isInOwnFile(node))) deferred.add(node);
      if (isBelow || deferred.has(node)) isUnderDeferred.add(node);
    }
    return tail;
  });
}

/** The runtime and the host cannot wait for each other's modules, so one of them has to run them all. */
export function deferAsyncModules(survey: Survey, { order }: Load, deferred: DeferredSet): void {
  for (const node of order) if (survey.isAsync[node]) deferred.add(node);
  // An awaiting module in a cycle needs a few microtasks to get ready, and these must pass before any effect.
  if (!order.some((node) => survey.awaits[node] && isReadableEarly(survey, node))) return;
  for (const node of order) if (survey.timing[node] !== Timing.Free) deferred.add(node);
}

function followDeferred(
  { edges, timing, cycleOf, moduleCount }: Survey,
  { order }: Load,
  deferred: DeferredSet,
): Set<number> {
  const tail = new Set<number>();
  for (let isComplete = false; !isComplete;) {
    isComplete = true;
    let hasBegun = false;
    for (const node of order) {
      if (node >= moduleCount) continue;
      const isLate = deferred.has(node) || (hasBegun && timing[node] !== Timing.Free);
      if (!tail.has(node) && (isLate || edges[node].some((other) => tail.has(other)))) {
        for (const member of cycleOf[node] ?? [node]) tail.add(member);
        // Members that were passed already may make the tail begin earlier.
        if (cycleOf[node]) isComplete = false;
      }
      hasBegun ||= tail.has(node) && timing[node] === Timing.Strict;
    }
  }
  return tail;
}
