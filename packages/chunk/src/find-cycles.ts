import type { Needs } from './find-needs.js';
import { walk } from './walk.js';

export interface Cycles {
  /** For each node: the modules that it is in a cycle with, itself included. Members share one array. */
  readonly cycleOf: readonly (readonly number[] | undefined)[];
  /** The node has a top-level `await`, or needs a node that has. */
  readonly isAsync: Uint8Array;
}

/** Tarjan's algorithm. Tree shaking breaks many of the source's cycles, so the graph's own will not do. */
export function findCycles({ edges, placed, awaits }: Needs): Cycles {
  const cycleOf = new Array<readonly number[] | undefined>(edges.length);
  const isAsync = new Uint8Array(edges.length);
  const FINISHED = edges.length + 1;
  const entered = new Int32Array(edges.length);
  const lowest = new Int32Array(edges.length);
  const open: number[] = [];
  let count = 0;

  const enter = (node: number): boolean => {
    if (entered[node]) return false;
    entered[node] = lowest[node] = ++count;
    open.push(node);
    return true;
  };
  const leave = (node: number): void => {
    for (const other of edges[node]) lowest[node] = Math.min(lowest[node], lowest[other]);
    if (lowest[node] < entered[node]) return;
    const members = open.splice(open.lastIndexOf(node));
    const waits = members.some((member) => awaits[member] || edges[member].some((other) => isAsync[other]));
    for (const member of members) {
      lowest[member] = FINISHED;
      isAsync[member] = Number(waits);
      if (members.length > 1) cycleOf[member] = members;
    }
  };
  for (const module of placed) walk(module, { next: (node) => edges[node], enter, leave });
  return { cycleOf, isAsync };
}
