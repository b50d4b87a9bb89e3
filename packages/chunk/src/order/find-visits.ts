import { findAwaitedAtHome, type Groups } from '../group-modules.js';
import type { Survey } from '../survey.js';
import type { Load } from '../trace-loads.js';
import { Marks, reach } from '../walk.js';
import type { Layout } from './layout.js';

/** What follows from chunks being loaded whole. Without fixed groups, a load gets exactly what it needs. */
export interface Visits {
  /** The groups that one load alone can be the first to import, with that load. */
  readonly owners: ReadonlyMap<number, Load | null>;
  /** The modules that some load imports without needing them, by index. */
  readonly unasked: readonly number[];
  /** The asynchronous modules of chunks that a lazy root may need while they are still waiting. */
  readonly awaitedEarly: readonly number[];
}

export function findVisits(survey: Survey, groups: Groups, layout: Layout): Visits {
  const { loads, edges, isAsync } = survey;
  const owners = new Map<number, Load | null>();
  const alwaysAsked = new Map(layout.members);
  const asyncGroups = new Set(
    survey.placed.filter((module) => isAsync[module]).map((module) => layout.groupOf(module)),
  );
  const busyGroups = new Set<number>();
  const awaitedEarly: number[] = [];
  const asked = new Marks(edges.length);
  const isAsked = (module: number): boolean => asked.has(module);

  for (const load of groups.isSingle ? loads.slice(0, 1) : loads) {
    asked.clear();
    for (const node of load.order) asked.add(node);
    const home = layout.groupOf(load.root.module);
    reach([home], (group) => {
      if (group < 0) return [];
      if (layout.isLoadedBefore(load, group)) {
        if (asyncGroups.has(group)) busyGroups.add(group);
        return [];
      }
      owners.set(group, owners.has(group) ? null : load);
      const members = alwaysAsked.get(group)!;
      if (!members.every(isAsked)) alwaysAsked.set(group, members.filter(isAsked));
      const imports = layout.importsOf(group);
      // Until a chunk has run, some formats do not hand out its exports, which the modules that it starts might need.
      if (imports.includes(home)) owners.set(home, null);
      return imports;
    });
  }

  for (const group of busyGroups) {
    owners.set(group, null);
    for (const module of layout.members.get(group)!) if (isAsync[module]) awaitedEarly.push(module);
  }
  // Within one chunk there is no file to import, so only the runtime can wait for the module.
  for (const root of survey.roots.values()) {
    if (findAwaitedAtHome(survey, groups.groupOf, root).length > 0) awaitedEarly.push(root.module);
  }
  asked.clear();
  for (const members of alwaysAsked.values()) for (const module of members) asked.add(module);
  return { owners, unasked: survey.placed.filter((module) => !isAsked(module)), awaitedEarly };
}
