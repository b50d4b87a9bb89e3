import { PartField, PartKind, partKind } from '@roll/analyse/model';
import type { ModuleGraph } from '@roll/graph/model';
import { Fact } from './facts.js';
import { interpret } from './interpret/interpret.js';
import type { Coverage } from './interpret/machine.js';
import { toLiveness } from './mark/liveness.js';
import { mark } from './mark/mark.js';
import { Level, type Marking } from './mark/marking.js';
import { Marks } from './marks.js';
import type { Liveness, TreeshakeOptions } from './model/index.js';
import { FollowedParts } from './plan/followed.js';
import { findRunningModules, markCertain } from './plan/running.js';
import { Schedule } from './plan/schedule.js';

const DEFAULTS: Required<TreeshakeOptions> = {
  enabled: true,
  annotations: true,
  manualPureFunctions: [],
  propertyReadSideEffects: true,
  unknownGlobalSideEffects: true,
  tryCatchDeoptimization: true,
  hasContext: false,
  correctVarValueBeforeDeclaration: false,
};

/** After this many widenings, everything is followed. */
const MOST_GUESSES = 3;
const MOST_REFINEMENTS = 2;
/** A large program is looked at again only if the parts that ran and then went are this share of those that stay. */
const SMALL_PROGRAM_PARTS = 3000;
const SHARE_WORTH_REFINING = 0.2;

type Round = (coverage: Coverage) => Marking;

/** Marks what must stay: interprets the program, marks from its entries, and repeats that on what is left. */
export function treeshake(graph: ModuleGraph, given: TreeshakeOptions = {}): Liveness {
  const options = settleOptions(given);
  const marks = new Marks(graph);
  const round: Round = (coverage) => {
    const facts = interpret(graph, marks, new Schedule(graph, coverage.modules), options, coverage);
    return mark(graph, marks, facts, {
      keepsEverything: !options.enabled,
      allowed: coverage.previous?.included ?? null,
    });
  };
  if (!options.enabled) return toLiveness(round(everything(graph)));
  return toLiveness(refine(markFirst(graph, marks, round), round));
}

function settleOptions(given: TreeshakeOptions): Required<TreeshakeOptions> {
  const defined = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return { ...DEFAULTS, ...defined, ...(given.enabled === false && { annotations: false }) };
}

function everything(graph: ModuleGraph): Coverage {
  return { modules: markCertain(graph, new Uint8Array(graph.modules.length).fill(1)), followed: null, previous: null };
}

/** Starts from a guess at what is needed, and widens it until nothing that stays was passed over. */
function markFirst(graph: ModuleGraph, marks: Marks, round: Round): Marking {
  const followed = new FollowedParts(graph, marks);
  const missed: number[] = [];
  for (let guess = 0; guess < MOST_GUESSES; guess++) {
    const modules = findRunningModules(graph, missed);
    const marking = round({ modules, followed: followed.flags, previous: null });
    const unrun = graph.modules.filter(({ index }) => modules[index] === 0 && isExecuted(marking, index));
    if (unrun.length === 0 && !keepsSkippedCall(marking)) return marking;
    for (const { index } of unrun) missed.push(index);
    followed.widen(marking.levels);
  }
  return round(everything(graph));
}

/** Code that has gone no longer reads, leaks or calls anything, which may let more go. */
function refine(first: Marking, round: Round): Marking {
  const { graph } = first;
  let marking = first;
  for (let count = 0; count < MOST_REFINEMENTS && isWorthRefining(marking); count++) {
    const executed = Uint8Array.from(graph.modules, ({ index }) => (isExecuted(marking, index) ? 1 : 0));
    const previous = { included: marking.levels, facts: marking.facts };
    const next = round({ modules: markCertain(graph, executed), followed: null, previous });
    if (next.isVoid || graph.modules.some(({ index }) => executed[index] === 0 && isExecuted(next, index))) break;
    marking = next;
  }
  return marking;
}

function isExecuted({ levels, marks }: Marking, module: number): boolean {
  return levels[marks.firstPart[module]] !== Level.None;
}

function keepsSkippedCall({ levels, facts }: Marking): boolean {
  for (let mark = 0; mark < facts.parts.length; mark++) {
    if (facts.parts[mark] & Fact.SkippedCall && levels[mark] !== Level.None) return true;
  }
  return false;
}

function isWorthRefining({ graph, marks, levels, facts }: Marking): boolean {
  let kept = 0;
  let dropped = 0;
  for (const { index, summary } of graph.modules) {
    const base = marks.firstPart[index];
    for (let part = 1; part < summary.parts.length / PartField.Size; part++) {
      if (levels[base + part] !== Level.None) kept++;
      else if (facts.parts[base + part] & Fact.Reached && partKind(summary.parts, part) !== PartKind.Export) dropped++;
    }
  }
  return dropped > 0 && kept > 0 && (kept < SMALL_PROGRAM_PARTS || dropped > kept * SHARE_WORTH_REFINING);
}
