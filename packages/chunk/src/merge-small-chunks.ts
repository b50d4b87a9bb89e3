import { nextPart, partCount, partEnd, partStart } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { type ModuleLiveness, PartState } from '@roll/treeshake/model';
import { Timing } from './find-needs.js';
import { isSignatureStrict } from './link/entry-files.js';
import { isInRing, type Survey } from './survey.js';
import type { Arrangement } from './order/index.js';
import { type Launch, rehearse } from './order/rehearse.js';

/** How many partners are looked at for one small chunk, and how many of those are rehearsed. */
const MAX_CANDIDATES = 64;
const MAX_ATTEMPTS = 8;

interface Bulk {
  readonly group: number;
  size: number;
  /** Loading it unasked cannot be seen. */
  isPure: boolean;
  /** It holds an entry whose file may export nothing else. */
  hasStrictEntry: boolean;
  /** The launches that can be the first to import it. */
  readonly launches: Set<Launch>;
}

/**
 * Merges each chunk below `minSize` into the partner that adds the least code to any load, provided that every
 * load still has the same effects in the same order. With a `minSize` of 1, no load may grow at all.
 */
export function mergeSmallChunks(survey: Survey, arrangement: Arrangement, minSize: number): void {
  const hasCode = (modules: readonly number[]): boolean =>
    modules.some((module) => survey.liveness.modules[module].isIncluded);
  if (minSize <= 1 && [...arrangement.layout.members.values()].every(hasCode)) return;
  const bulks = weigh(survey, arrangement, minSize > 1);
  const canMerge = mergeableGroups(survey, arrangement);
  const small = [...bulks.values()].filter(({ group, size }) => size < minSize && canMerge.has(group));
  if (small.length === 0) return;
  const { layout, launches } = arrangement;
  const runsOf = (launch: Launch): number[] => [...rehearse(survey, layout, launch).places.keys()];
  for (const launch of launches) for (const group of runsOf(launch)) bulks.get(group)?.launches.add(launch);

  small.sort((a, b) => a.size - b.size);
  small.forEach((source, position) => {
    if (source.size >= minSize) return;
    const [first] = source.launches;
    const neighbours =
      minSize > 1 ? small.slice(position + 1, position + 1 + MAX_CANDIDATES).map(({ group }) => group) : [];
    const related = first ? [...layout.importsOf(source.group), ...runsOf(first).slice(-MAX_CANDIDATES).reverse()] : [];
    const loaders = (first?.load.root.importers ?? [])
      .slice(0, MAX_CANDIDATES)
      .map((importer) => layout.groupOf(importer));
    const partners = layout
      .resolve([...related, ...loaders, ...neighbours])
      .filter((group) => group !== source.group && canMerge.has(group))
      .map((group) => ({ target: bulks.get(group)!, cost: costOf(arrangement, source, bulks.get(group)!) }))
      .filter(({ cost }) => (minSize > 1 ? cost < Infinity : cost === 0))
      .sort((a, b) => a.cost - b.cost);
    partners
      .slice(0, MAX_ATTEMPTS)
      .some(({ target }) => tryMerge(survey, arrangement, bulks, source, target, minSize > 1));
  });
}

/** The length of the top-level statements that stay. */
function keptSize({ summary: { parts } }: Module, live: ModuleLiveness): number {
  let size = 0;
  for (let part = 1; part < partCount(parts); part = nextPart(parts, part)) {
    if (live.parts[part] !== PartState.Removed) size += partEnd(parts, part) - partStart(parts, part);
  }
  return size;
}

/** Unless `isExact`, a size only tells whether there is any code. */
function weigh(
  { graph, liveness, timing, isPulled, roots }: Survey,
  { layout }: Arrangement,
  isExact: boolean,
): Map<number, Bulk> {
  const bulks = new Map<number, Bulk>();
  for (const [group, modules] of layout.members) {
    const included = modules.filter((module) => liveness.modules[module].isIncluded);
    bulks.set(group, {
      group,
      size: included.reduce(
        (sum, module) => sum + Math.max(1, isExact ? keptSize(graph.modules[module], liveness.modules[module]) : 1),
        0,
      ),
      isPure: included.every((module) => timing[module] === Timing.Free && !isPulled[module]),
      hasStrictEntry: modules.some((module) => roots.has(module) && isSignatureStrict(graph, roots.get(module)!)),
      launches: new Set(),
    });
  }
  return bulks;
}

function mergeableGroups(survey: Survey, { layout, fixed, deferred, launches }: Arrangement): Set<number> {
  const { isAsync, roots } = survey;
  const groups = new Set(layout.members.keys());
  for (const [group, modules] of layout.members) {
    if (
      fixed.has(group) ||
      modules.some((module) => isAsync[module] || deferred.has(module) || isInRing(survey, module))
    )
      groups.delete(group);
  }
  for (const { module, needsFile } of roots.values()) if (needsFile) groups.delete(layout.groupOf(module));
  for (const { tail } of launches) for (const module of tail) groups.delete(layout.groupOf(module));
  return groups;
}

/** The launches that import `bulk` and would get `other` with it, unasked. */
function burdened({ layout }: Arrangement, bulk: Bulk, other: Bulk): Launch[] {
  return [...bulk.launches].filter(
    (launch) => !other.launches.has(launch) && !layout.isLoadedBefore(launch.load, other.group),
  );
}

function costOf({ layout }: Arrangement, a: Bulk, b: Bulk): number {
  // Both entries would need a facade, so there would be more files, not fewer.
  if (a.hasStrictEntry && b.hasStrictEntry && a.size > 0 && b.size > 0) return Infinity;
  const burden = (bulk: Bulk, other: Bulk): number => {
    for (const launch of bulk.launches) {
      if (other.launches.has(launch) || layout.isLoadedBefore(launch.load, other.group)) continue;
      return other.isPure ? other.size : Infinity;
    }
    return 0;
  };
  return burden(a, b) + burden(b, a);
}

function tryMerge(
  survey: Survey,
  arrangement: Arrangement,
  bulks: Map<number, Bulk>,
  source: Bulk,
  target: Bulk,
  mayGrow: boolean,
): boolean {
  const { layout } = arrangement;
  const imports = new Set([target.group, ...layout.importsOf(target.group)]);
  const addsImports = layout.importsOf(source.group).some((group) => !imports.has(group));
  const affected = [...source.launches, ...(addsImports ? burdened(arrangement, target, source) : [])];
  const rehearsals = affected.map((launch) => rehearse(survey, layout, launch));
  const additions: [Bulk, Launch][] = [];

  const isRight = (launch: Launch, index: number): boolean => {
    const { places, overtaking, stranded } = rehearse(survey, layout, launch);
    const earlier = rehearsals[index];
    if (stranded.length > earlier.stranded.length || overtaking.some((node) => !earlier.overtaking.includes(node)))
      return false;
    for (const group of places.keys()) {
      if (earlier.places.has(group) || group === target.group) continue;
      if (group < 0 && mayGrow && !survey.isPulled[survey.moduleCount + ~group]) continue;
      const extra = bulks.get(group);
      if (
        !extra?.isPure ||
        (!mayGrow && extra.size > 0) ||
        layout.members.get(group)!.some((module) => arrangement.deferred.has(module))
      )
        return false;
      additions.push([extra, launch]);
    }
    return true;
  };
  if (!layout.tryMerge(source.group, target.group, () => affected.every(isRight))) return false;

  target.size += source.size;
  target.isPure &&= source.isPure;
  target.hasStrictEntry ||= source.hasStrictEntry;
  for (const launch of source.launches) target.launches.add(launch);
  for (const [bulk, launch] of additions) bulk.launches.add(launch);
  return true;
}
