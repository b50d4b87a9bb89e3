import { Timing } from '../find-needs.js';
import type { Survey } from '../survey.js';
import type { Load } from '../trace-loads.js';

/** Modules that can only be placed together, and the nodes that have to run before them. */
export interface Step {
  readonly nodes: readonly number[];
  readonly after: readonly number[];
}

interface OpenCycle extends Step {
  readonly nodes: number[];
  readonly after: number[];
  readonly cycle: readonly number[];
  missing: number;
  /** The outermost open cycle that one of its nodes has to follow. */
  outermost: number;
}

/** For each node whose timing matters, outside the tail: the last strict node before it. */
export function findPredecessors({ timing }: Survey, { order }: Load, tail: ReadonlySet<number>): Map<number, number> {
  const predecessors = new Map<number, number>();
  let last = -1;
  for (const node of order) {
    if (timing[node] === Timing.Free || tail.has(node)) continue;
    if (last >= 0) predecessors.set(node, last);
    if (timing[node] === Timing.Strict) last = node;
  }
  return predecessors;
}

/**
 * Turns a load into steps, each of which follows only earlier ones. A cycle is one step, together with whatever has
 * to run between its members. Cycles nest in a load's order as brackets do.
 */
export function findSteps(survey: Survey, nodes: readonly number[], predecessors: ReadonlyMap<number, number>): Step[] {
  const { edges, cycleOf, timing, moduleCount } = survey;
  const steps: Step[] = [];
  const open: OpenCycle[] = [];
  const heldAt = new Map<number, number>();

  for (const node of nodes) {
    const cycle = cycleOf[node];
    if (cycle && open.at(-1)?.cycle !== cycle) {
      open.push({ cycle, missing: cycle.length, outermost: open.length, nodes: [], after: [] });
    }
    const predecessor = predecessors.get(node);
    if (open.length === 0) {
      steps.push({ nodes: [node], after: predecessor === undefined ? edges[node] : [...edges[node], predecessor] });
      continue;
    }
    // Neither is worth deferring a cycle for: an observer's place is waived, and an external module cannot wait.
    const mayOvertake = timing[node] === Timing.Observer || node >= moduleCount;
    const follows = predecessor !== undefined && !(mayOvertake && heldAt.has(predecessor));
    const after = follows ? [...edges[node], predecessor] : [...edges[node]];
    const outermost = after.reduce((level, other) => Math.min(level, heldAt.get(other) ?? level), open.length);
    if (!cycle && outermost === open.length) {
      steps.push({ nodes: [node], after });
      continue;
    }
    hold(open, heldAt, { nodes: [node], after }, outermost);
    if (!cycle || --open.at(-1)!.missing > 0) continue;
    const closed = open.pop()!;
    if (closed.outermost < open.length) hold(open, heldAt, closed, closed.outermost);
    else {
      for (const member of closed.nodes) heldAt.delete(member);
      steps.push(closed);
    }
  }
  return steps;
}

function hold(open: readonly OpenCycle[], heldAt: Map<number, number>, step: Step, outermost: number): void {
  const top = open.at(-1)!;
  top.outermost = Math.min(top.outermost, outermost);
  for (const other of step.after) top.after.push(other);
  for (const node of step.nodes) {
    top.nodes.push(node);
    heldAt.set(node, open.length - 1);
  }
}
