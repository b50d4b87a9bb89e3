import { entrancesOf } from '../find-rings.js';
import { isInRing, type Survey } from '../survey.js';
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
export function rehearse(survey: Survey, layout: Layout, launch: Launch): Rehearsal {
  const { edges, cycleOf, rings } = survey;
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
          const isMissed = (other: number): boolean =>
            isOpen(layout.groupOf(other)) && !(isInRing(survey, module) && cycleOf[other] === cycleOf[module]);
          if (edges[module].some(isMissed)) stranded.push(module);
        }
      },
    });
  }

  const placeOf = (node: number): number => places.get(layout.groupOf(node)) ?? -1;
  // A ring runs in the right order only if it is entered where the source enters it.
  for (const [cycle, entrance] of rings.size > 0 ? entrancesOf(survey, load) : []) {
    if (rings.has(cycle) && cycle.some((member) => placeOf(member) > placeOf(entrance))) stranded.push(entrance);
  }

  const overtaking: number[] = [];
  for (const [node, predecessor] of predecessors) {
    const distance = placeOf(node) - placeOf(predecessor);
    if (distance < 0 || (distance === 0 && node < predecessor)) overtaking.push(node);
  }
  return { places, overtaking, stranded };
}
