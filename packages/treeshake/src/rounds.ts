import { partCount, PartKind, partKind } from '@roll/analyse/model';
import type { ModuleGraph } from '@roll/graph/model';
import { Fact } from './facts.js';
import { interpret } from './interpret/interpret.js';
import { Chance, type Coverage } from './interpret/machine.js';
import { mark } from './mark/mark.js';
import { Level, type Marking } from './mark/marking.js';
import { Marks } from './marks.js';
import type { TreeshakeOptions } from './model/index.js';
import { FollowedParts } from './plan/followed.js';
import { findRunningModules, markCertain } from './plan/running.js';
import { Schedule } from './plan/schedule.js';

/** After this many widenings, everything is followed. */
const MOST_GUESSES = 3;
const MOST_REFINEMENTS = 2;
/** A large program is looked at again only if the parts that ran and then went are this share of those that stay. */
const SMALL_PROGRAM_PARTS = 3000;
const SHARE_WORTH_REFINING = 0.2;

/** How many parts a round has kept, and how many ran and then went. */
export interface Tally {
  readonly kept: number;
  readonly dropped: number;
}

/** Interprets the program, marks from its entries, and repeats that on what is left. */
export class Rounds {
  readonly marks: Marks;
  /** The result of each round, with its tally if that decided whether another followed. */
  readonly history = new Map<Marking, Tally | null>();

  constructor(
    private readonly graph: ModuleGraph,
    private readonly options: Required<TreeshakeOptions>,
    private readonly notesCauses: boolean = true,
  ) {
    this.marks = new Marks(graph);
  }

  runAll(): Marking {
    return this.options.enabled ? this.refine(this.markFirst()) : this.runEverything();
  }

  private run(coverage: Coverage): Marking {
    const { graph, marks, options, notesCauses } = this;
    const facts = interpret(graph, marks, new Schedule(graph, coverage.modules), options, coverage);
    const allowed = coverage.previous?.included ?? null;
    const marking = mark(graph, marks, facts, { keepsEverything: !options.enabled, allowed, notesCauses });
    this.history.set(marking, null);
    return marking;
  }

  private runEverything(): Marking {
    const modules = markCertain(this.graph, new Uint8Array(this.graph.modules.length).fill(Chance.Maybe));
    return this.run({ modules, followed: null, previous: null });
  }

  /** Starts from a guess at what is needed, and widens it until nothing that stays was passed over. */
  private markFirst(): Marking {
    const { graph } = this;
    const followed = new FollowedParts(graph, this.marks);
    const missed: number[] = [];
    for (let guess = 0; guess < MOST_GUESSES; guess++) {
      const modules = findRunningModules(graph, missed);
      const marking = this.run({ modules, followed: followed.flags, previous: null });
      const unrun = findUnrun(marking, modules);
      if (unrun.length === 0 && !keepsSkippedCall(marking)) return marking;
      for (const index of unrun) missed.push(index);
      followed.widen(marking.levels);
    }
    return this.runEverything();
  }

  /** Code that has gone no longer reads, leaks or calls anything, which may let more go. */
  private refine(first: Marking): Marking {
    const { graph } = this;
    let marking = first;
    for (let count = 0; count < MOST_REFINEMENTS; count++) {
      const tally = countParts(marking);
      this.history.set(marking, tally);
      if (!isWorthRefining(tally)) break;
      const executed = Uint8Array.from(graph.modules, ({ index }) =>
        isExecuted(marking, index) ? Chance.Maybe : Chance.Never,
      );
      const previous = { included: marking.levels, facts: marking.facts };
      const next = this.run({ modules: markCertain(graph, executed), followed: null, previous });
      if (next.isVoid || findUnrun(next, executed).length > 0) break;
      marking = next;
    }
    return marking;
  }
}

export function isWorthRefining({ kept, dropped }: Tally): boolean {
  return dropped > 0 && kept > 0 && (kept < SMALL_PROGRAM_PARTS || dropped > kept * SHARE_WORTH_REFINING);
}

function isExecuted({ levels, marks }: Marking, module: number): boolean {
  return levels[marks.firstPart[module]] !== Level.None;
}

/** The modules that turn out to be needed, but were not interpreted. */
function findUnrun(marking: Marking, chances: Uint8Array): number[] {
  return [...chances.keys()].filter((module) => chances[module] === Chance.Never && isExecuted(marking, module));
}

function keepsSkippedCall({ levels, facts }: Marking): boolean {
  return facts.skippedCalls.some((part) => levels[part] !== Level.None);
}

function countParts({ graph, marks, levels, facts }: Marking): Tally {
  let kept = 0;
  let dropped = 0;
  for (const { index, summary } of graph.modules) {
    const base = marks.firstPart[index];
    for (let part = 1, count = partCount(summary.parts); part < count; part++) {
      if (levels[base + part] !== Level.None) kept++;
      else if (facts.parts[base + part] & Fact.Reached && partKind(summary.parts, part) !== PartKind.Export) dropped++;
    }
  }
  return { kept, dropped };
}
