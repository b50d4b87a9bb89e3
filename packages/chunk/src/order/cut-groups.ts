import { Timing } from '../find-needs.js';
import type { Groups } from '../group-modules.js';
import { isInRing, type Survey } from '../survey.js';
import type { Load } from '../trace-loads.js';
import { Marks, walk, type Walk } from '../walk.js';
import type { DeferredSet } from './deferred-set.js';
import { findPredecessors, findSteps, type Step } from './find-steps.js';

/** The part of a group that one load can run without a break. */
interface Piece {
  readonly group: number;
  /** The groups of the pieces that have to run before it. */
  readonly after: Set<number>;
  isFollowed: boolean;
  /** A chunk lists its modules by index, so strict ones have to arrive in that order. */
  lastStrict: number;
}

export interface Cuts {
  readonly groupOf: Int32Array;
  readonly count: number;
  /** For each load: the groups and external modules that it adds, in an order that is right for it. */
  readonly sequences: readonly (readonly number[])[];
}

interface Cutting {
  readonly survey: Survey;
  readonly fixed: Groups['fixed'];
  readonly deferred: DeferredSet;
  readonly groupOf: Int32Array;
  /** The nodes of the load being cut that have their piece. */
  readonly placed: Marks;
  count: number;
}

/**
 * Cuts groups until every load can run each of its groups in one go. A cut made for one load can call for one in
 * another. What a cut cannot mend is deferred, and the caller then has to begin again.
 */
export function cutGroups(
  survey: Survey,
  groups: Groups,
  deferred: DeferredSet,
  tails: readonly ReadonlySet<number>[],
): Cuts {
  const cutting: Cutting = {
    survey,
    fixed: groups.fixed,
    deferred,
    groupOf: groups.groupOf.slice(),
    placed: new Marks(groups.groupOf.length),
    count: groups.count,
  };
  const steps = survey.loads.map((load, index) => stepsOf(cutting, load, tails[index]));
  const deferredBefore = deferred.modules.size;
  const sequences: number[][] = [];
  /** The number of groups when each load was last looked at, and when each group last lost a module. */
  const checkedAt = new Int32Array(steps.length);
  const cutAt = new Map<number, number>();

  for (let count = 0; count < cutting.count && deferred.modules.size === deferredBefore;) {
    count = cutting.count;
    steps.forEach((list, index) => {
      if (sequences[index]?.every((group) => (cutAt.get(group) ?? 0) <= checkedAt[index])) return;
      sequences[index] = cutForLoad(cutting, list, cutAt);
      checkedAt[index] = cutting.count;
    });
  }
  return { groupOf: cutting.groupOf, count: cutting.count, sequences };
}

/** The plain modules of a tail stand between the starts of deferred ones, so they stay with the root. */
function stepsOf({ survey, deferred, groupOf }: Cutting, load: Load, tail: ReadonlySet<number>): Step[] {
  const home = groupOf[load.root.module];
  const hasPlainTail = tail.size > 0 && !deferred.has(load.root.module);
  const isLast = (node: number): boolean => hasPlainTail && tail.has(node) && groupOf[node] === home;
  const steps = findSteps(
    survey,
    hasPlainTail ? load.order.filter((node) => !isLast(node)) : load.order,
    findPredecessors(survey, load, tail),
  );
  if (hasPlainTail) {
    const nodes = load.order.filter(isLast);
    steps.push({ nodes, after: nodes.flatMap((node) => survey.edges[node]) });
  }
  return steps;
}

function cutForLoad(cutting: Cutting, steps: readonly Step[], cutAt: Map<number, number>): number[] {
  const { survey, fixed, deferred, groupOf, placed } = cutting;
  const pieces = new Map<number, Piece>();
  /** The piece that takes further modules of a group, by the group that they had when the load began. */
  const latest = new Map<number, Piece>();
  placed.clear();
  const begin = (origin: number, group: number): Piece => {
    const piece = { group, after: new Set<number>(), isFollowed: false, lastStrict: -1 };
    pieces.set(group, piece);
    latest.set(origin, piece);
    return piece;
  };

  for (const { nodes, after } of steps) {
    const origin = groupOf[nodes[0]];
    const plain = deferred.modules.size === 0 ? nodes : nodes.filter((node) => !deferred.has(node));
    const strict = plain.filter((node) => survey.timing[node] === Timing.Strict);
    if (nodes.length > 1 && !canRunTogether(cutting, nodes, plain)) {
      for (const node of nodes) if (survey.cycleOf[node]) deferred.add(node);
    }

    let piece = latest.get(origin) ?? begin(origin, origin);
    const earlier: number[] = [];
    for (const node of after) if (placed.has(node)) earlier.push(groupOf[node]);
    if (strict[0] < piece.lastStrict || leadsBackTo(piece, earlier, pieces)) {
      if (fixed.has(origin)) {
        for (const node of plain) deferred.add(node);
        // The rest of the load is its tail now, and needs no cuts.
        if (strict.length > 0) break;
        continue;
      }
      piece = begin(origin, cutting.count++);
      cutAt.set(origin, cutting.count);
    }
    for (const group of earlier) {
      if (group === piece.group) continue;
      piece.after.add(group);
      pieces.get(group)!.isFollowed = true;
    }
    piece.lastStrict = strict.at(-1) ?? piece.lastStrict;
    for (const node of nodes) {
      if (groupOf[node] !== origin) continue;
      placed.add(node);
      groupOf[node] = piece.group;
    }
  }
  return inOrder(pieces);
}

/** In a cycle with an effect, even the place of a module without one can be seen, through its dead zones. */
function canRunTogether({ survey, groupOf }: Cutting, nodes: readonly number[], plain: readonly number[]): boolean {
  if (plain.some((node) => groupOf[node] !== groupOf[nodes[0]])) return false;
  if (nodes.every((node) => isInRing(survey, node))) return true;
  const { cycleOf, timing, liveness } = survey;
  const strictCycles = new Set(plain.filter((node) => timing[node] === Timing.Strict).map((node) => cycleOf[node]));
  const matters = (node: number): boolean =>
    cycleOf[node]
      ? strictCycles.has(cycleOf[node]) && liveness.modules[node].isIncluded
      : timing[node] === Timing.Strict;
  return plain.filter(matters).every((node, index, all) => index === 0 || all[index - 1] < node);
}

/** Whether one of the `earlier` groups, other than the piece's own, has to run after the piece. */
function leadsBackTo(piece: Piece, earlier: readonly number[], pieces: ReadonlyMap<number, Piece>): boolean {
  if (!piece.isFollowed) return false;
  const seen = new Set(earlier.filter((group) => group !== piece.group && !piece.after.has(group)));
  for (const group of seen) {
    const { after } = pieces.get(group)!;
    if (after.has(piece.group)) return true;
    for (const other of after) if (!piece.after.has(other)) seen.add(other);
  }
  return false;
}

function inOrder(pieces: ReadonlyMap<number, Piece>): number[] {
  const seen = new Set<number>();
  const order: number[] = [];
  const visit: Walk = {
    next: (group) => [...pieces.get(group)!.after],
    enter: (group) => !seen.has(group) && Boolean(seen.add(group)),
    leave: (group) => order.push(group),
  };
  for (const start of pieces.keys()) walk(start, visit);
  return order;
}
