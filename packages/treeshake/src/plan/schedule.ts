import type { ModuleGraph } from '@roll/graph/model';
import { listRoots } from './dependencies.js';

/** What a module may take for granted about the modules that were interpreted before it. */
export const enum Start {
  /** They may have run in another order, with other code between them. */
  Unknown,
  /** It always runs right after the one before. */
  FollowsOn,
  /** They have all run before it, in that order, and nothing else has. */
  First,
}

const UNSEEN = -1;
const VARIES = -2;

/** Which modules run in a fixed order, however the entries and lazy modules come to be loaded. */
export class Schedule {
  readonly starts: Uint8Array;
  /** Cycles that can be entered in more than one way. */
  readonly doubtfulCycles = new Set<number>();
  /** The modules that `require` may run. They are interpreted before it, but can run at any later time. */
  readonly onDemand = new Set<number>();
  private readonly graph: ModuleGraph;
  private readonly visits: Int32Array;
  private visit = 0;

  /** `running` is not 0 for the modules that can run at all. */
  constructor(graph: ModuleGraph, running: Uint8Array) {
    this.graph = graph;
    this.starts = new Uint8Array(graph.modules.length);
    this.visits = new Int32Array(graph.modules.length);
    this.findFirst();
    this.findNeighbours(running);
    this.findOnDemand();
  }

  /** The modules that evaluating `root` runs, in order. */
  orderFrom(root: number, hasRun: (module: number) => boolean): number[] {
    const { graph, visits } = this;
    const visit = ++this.visit;
    const order: number[] = [];
    if (hasRun(root)) return order;
    visits[root] = visit;
    for (const path = [root], cursors = [0]; path.length > 0;) {
      const next = graph.modules[path[path.length - 1]].dependencies[cursors[cursors.length - 1]++];
      if (next === undefined) {
        order.push(path.pop()!);
        cursors.pop();
      } else if (next >= 0 && visits[next] !== visit && !hasRun(next)) {
        visits[next] = visit;
        path.push(next);
        cursors.push(0);
      }
    }
    return order;
  }

  private findOnDemand(): void {
    const { modules } = this.graph;
    for (const target of modules.flatMap((module) => module.onDemand)) {
      for (const index of this.orderFrom(target, (module) => this.onDemand.has(module))) {
        this.onDemand.add(index);
        if (modules[index].cycle >= 0) this.doubtfulCycles.add(modules[index].cycle);
      }
    }
  }

  /** A lone entry runs first, and in one go up to its first `await`. */
  private findFirst(): void {
    const { entries, modules } = this.graph;
    if (entries.length === 0 || entries.some(({ module }) => module !== entries[0].module)) return;
    for (const index of this.orderFrom(entries[0].module, () => false)) {
      this.starts[index] = Start.First;
      if (modules[index].isAsync) return;
    }
  }

  private findNeighbours(running: Uint8Array): void {
    const { modules } = this.graph;
    const roots = new Set(listRoots(this.graph));
    const before = new Int32Array(modules.length).fill(UNSEEN);
    const after = new Int32Array(modules.length).fill(UNSEEN);
    const note = (table: Int32Array, module: number, neighbour: number = VARIES): void => {
      table[module] = table[module] === UNSEEN || table[module] === neighbour ? neighbour : VARIES;
    };
    const isDone = (module: number): boolean =>
      this.starts[module] === Start.First && !modules[module].isAsync && modules[module].cycle < 0;
    for (const root of roots) {
      const order = this.orderFrom(root, isDone).filter(
        (module) => running[module] && this.starts[module] !== Start.First,
      );
      order.forEach((module, at) => {
        note(before, module, order[at - 1]);
        note(after, module, order[at + 1]);
      });
    }
    const cycleStarts = new Set<number>();
    for (const { index, isAsync, cycle } of modules) {
      const previous = before[index];
      if (previous >= 0 && after[previous] === index && !isAsync && !modules[previous].isAsync) {
        this.starts[index] = Start.FollowsOn;
      }
      if (cycle < 0 || !running[index] || (this.starts[index] === Start.First && !isAsync)) continue;
      const opensCycle = this.starts[index] !== Start.FollowsOn;
      if (isAsync || (opensCycle && cycleStarts.has(cycle))) this.doubtfulCycles.add(cycle);
      cycleStarts.add(cycle);
    }
  }
}
