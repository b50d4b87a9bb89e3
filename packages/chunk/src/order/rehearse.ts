import type { Survey } from '../group-modules.js';
import type { Load } from '../trace-loads.js';
import { walk } from '../walk.js';
import type { Layout } from './layout.js';

/** How a load begins. */
export interface Launch {
  readonly load: Load;
  /** See `findTail`. */
  readonly tail: ReadonlySet<number>;
  /** See `findPredecessors`. */
  readonly predecessors: ReadonlyMap<number, number>;
  /** The groups and external modules that it adds, in an order that is right for it. */
  readonly sequence: readonly number[];
  /** The root's chunk cannot begin it, so a file without modules does, by importing `sequence`. */
  readonly hasOwnFacade: boolean;
}

export interface Rehearsal {
  /** The groups that run, each with its place. */
  readonly places: ReadonlyMap<number, number>;
  /** The nodes that run before their predecessor. */
  readonly overtaking: readonly number[];
  /** The modules that run before a chunk that they need, because chunks import one another. */
  readonly stranded: readonly number[];
}

/** Runs a load through the chunks as a host would, and compares that with the source. */
export function rehearse({ edges }: Survey, layout: Layout, launch: Launch): Rehearsal {
  const { load, predecessors } = launch;
  const entered = new Set<number>();
  const places = new Map<number, number>();
  const stranded: number[] = [];
  const isOpen = (group: number): boolean => entered.has(group) && !places.has(group);

  for (const start of launch.hasOwnFacade ? layout.resolve(launch.sequence) : [layout.groupOf(load.root.module)]) {
    walk(start, {
      next: (group) => layout.importsOf(group),
      enter: (group) => !entered.has(group) && !layout.isLoadedBefore(load, group) && Boolean(entered.add(group)),
      leave(group) {
        places.set(group, places.size);
        if (!layout.importsOf(group).some(isOpen)) return;
        for (const module of layout.members.get(group)!) {
          if (edges[module].some((other) => isOpen(layout.groupOf(other)))) stranded.push(module);
        }
      },
    });
  }

  const overtaking: number[] = [];
  for (const [node, predecessor] of predecessors) {
    const distance = (places.get(layout.groupOf(node)) ?? -1) - (places.get(layout.groupOf(predecessor)) ?? -1);
    if (distance < 0 || (distance === 0 && node < predecessor)) overtaking.push(node);
  }
  return { places, overtaking, stranded };
}
