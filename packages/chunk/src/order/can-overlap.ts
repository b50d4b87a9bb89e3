import { Timing } from '../find-needs.js';
import type { Survey } from '../survey.js';
import type { Load } from '../trace-loads.js';

/**
 * Whether something observable would run while a top-level `await` is pending. If not, each module waits for the
 * last `await` before it anyway, and concatenation does what the specification says.
 */
export function canOverlap(survey: Survey, { order }: Load): boolean {
  const { edges, timing, awaits, cycleOf, isAsync, liveness, moduleCount } = survey;
  /** For each finished module: how many of the modules that await, or may throw after waiting, are over when it is. */
  const waited = new Map<number, number>();
  const waitedByCycle = new Map<readonly number[], number>();
  let started = 0;
  for (const node of order) {
    if (node >= moduleCount) continue;
    const cycle = cycleOf[node];
    let over = 0;
    for (const other of edges[node]) {
      // An import from outside a cycle waits for all of it.
      const otherCycle = cycleOf[other];
      over = Math.max(
        over,
        (otherCycle && otherCycle !== cycle ? waitedByCycle.get(otherCycle) : waited.get(other)) ?? 0,
      );
    }
    const isReadableEarly = cycle && isAsync[node] && liveness.modules[node].isIncluded;
    if (over < started && (timing[node] !== Timing.Free || isReadableEarly)) return true;
    // When a module that has waited throws, its siblings still run, so they must not stand behind it either.
    if (awaits[node] || (over > 0 && timing[node] === Timing.Strict)) over = ++started;
    waited.set(node, over);
    if (cycle) waitedByCycle.set(cycle, over);
  }
  return false;
}
