import { entrancesOf } from '../find-rings.js';
import type { Survey } from '../survey.js';
import type { Cuts } from './cut-groups.js';
import type { DeferredSet } from './deferred-set.js';

/** Cutting keeps each ring in one group. This gives it its files, and each load the one through which it enters. */
export function splitRings(survey: Survey, cuts: Cuts, deferred: DeferredSet): Cuts {
  const rings = [...survey.rings].filter(([cycle]) => !deferred.has(cycle[0]));
  if (rings.length === 0) return cuts;
  const groupOf = cuts.groupOf.slice();
  const ringOfGroup = new Map(rings.map(([cycle]) => [groupOf[cycle[0]], cycle]));
  let { count } = cuts;
  for (const [, files] of rings) {
    for (const last of new Set(files.values())) groupOf[last] = count++;
    for (const [module, last] of files) groupOf[module] = groupOf[last];
  }
  const sequences = cuts.sequences.map((sequence, index) => {
    const entrances = entrancesOf(survey, survey.loads[index]);
    return sequence.map((group) => (ringOfGroup.has(group) ? groupOf[entrances.get(ringOfGroup.get(group)!)!] : group));
  });
  return { groupOf, count, sequences };
}
