import { nextPart, parentPart, partEnd, partStart } from '@roll/analyse/model';
import type { Module, ModuleGraph } from '@roll/graph/model';
import { toLiveness } from '../mark/liveness.js';
import { Level } from '../mark/marking.js';
import type { Marks } from '../marks.js';
import type { Liveness, ModuleLiveness, TreeshakeOptions } from '../model/index.js';
import { isWorthRefining, Rounds, type Tally } from '../rounds.js';
import { LazyLiveness } from './lazy-liveness.js';
import { describeFunction, describeSurroundings, listOuterFunctions, type OuterFunction } from './outline.js';
import { type Rewrite, shiftLiveness } from './shift-liveness.js';

/** What a round did with each part, by mark. */
interface Round {
  readonly levels: Uint8Array;
  readonly whole: Uint8Array;
  readonly tally: Tally | null;
}

/** The last time that the whole program was shaken. */
interface Base {
  readonly graph: ModuleGraph;
  readonly options: string;
  readonly liveness: Liveness;
  readonly marks: Marks;
  readonly rounds: readonly Round[];
  /** See `Facts.entered`, for all rounds. */
  readonly entered: ReadonlySet<number>;
}

/**
 * Most functions of a large program are never run by the interpreter, which reads only what they mention. While edits
 * stay inside such functions and mention the same things, shaking again would take the very same steps, and is skipped.
 */
export class ShakeCache {
  #base: Base | null = null;

  shake(graph: ModuleGraph, options: Required<TreeshakeOptions>): Liveness {
    const key = JSON.stringify(options);
    const base = this.#base?.options === key ? this.#base : null;
    const modules = base && reuse(base, graph);
    const {
      symbols,
      externals,
      problems,
      modules: shaken,
    } = modules ? base.liveness : this.#shakeAll(graph, options, key);
    const explain = (): Liveness => toLiveness(new Rounds(graph, options).runAll());
    return new LazyLiveness(modules ?? shaken, symbols, externals, problems, explain);
  }

  #shakeAll(graph: ModuleGraph, options: Required<TreeshakeOptions>, key: string): Liveness {
    const rounds = new Rounds(graph, options, false);
    const liveness = toLiveness(rounds.runAll());
    const history = [...rounds.history];
    this.#base = {
      graph,
      options: key,
      liveness,
      marks: rounds.marks,
      rounds: history.map(([{ levels, whole }, tally]) => ({ levels, whole, tally })),
      entered: new Set(history.flatMap(([{ facts }]) => facts.entered)),
    };
    return liveness;
  }
}

function reuse(base: Base, graph: ModuleGraph): ModuleLiveness[] | null {
  if (base.graph.symbols !== graph.symbols) return null;
  const modules = [...base.liveness.modules];
  const growth = base.rounds.map(() => 0);
  for (const module of graph.modules) {
    const before = base.graph.modules[module.index];
    if (module === before) continue;
    const rewrites = findRewrites(before, module);
    const firstPart = base.marks.firstPart[module.index];
    if (modules[module.index].hoistedVars.length > 0 || !rewrites?.every(({ from }) => isUnseen(base, before, from)))
      return null;
    for (const { from, to } of rewrites) {
      const added = nextPart(module.summary.parts, to) - to - (nextPart(before.summary.parts, from) - from);
      base.rounds.forEach(
        ({ levels }, round) => (growth[round] += levels[firstPart + from] === Level.None ? 0 : added),
      );
    }
    modules[module.index] = shiftLiveness(modules[module.index], before, module, rewrites);
  }
  const hasSameRounds = base.rounds.every(
    ({ tally }, round) =>
      tally === null || isWorthRefining(tally) === isWorthRefining({ ...tally, kept: tally.kept + growth[round] }),
  );
  return hasSameRounds ? modules : null;
}

/** The outer functions whose text has changed. `null` if anything else has, or anything that is read of one. */
function findRewrites(before: Module, module: Module): Rewrite[] | null {
  if ([before, module].some(({ summary }) => summary.isOpaque || summary.directEvals.length > 0)) return null;
  const [olds, news] = [listOuterFunctions(before.summary), listOuterFunctions(module.summary)];
  if (describeSurroundings(before, olds) !== describeSurroundings(module, news)) return null;
  const textOf = ({ code, summary }: Module, { part }: OuterFunction): string =>
    code.slice(partStart(summary.parts, part), partEnd(summary.parts, part));
  const rewrites: Rewrite[] = [];
  for (const [at, old] of olds.entries()) {
    if (textOf(before, old) === textOf(module, news[at])) continue;
    if (hasImport(before, old) || hasImport(module, news[at])) return null;
    if (describeFunction(before, old) !== describeFunction(module, news[at])) return null;
    rewrites.push({ from: old.part, to: news[at].part });
  }
  return rewrites;
}

function hasImport({ summary }: Module, { part: root }: OuterFunction): boolean {
  return summary.dynamicImports.some(({ part }) => part >= root && part < nextPart(summary.parts, root));
}

/** No round has looked inside the function: each has removed it, or kept it whole. */
function isUnseen({ marks, rounds, entered }: Base, { index, summary }: Module, root: number): boolean {
  const base = marks.firstPart[index];
  for (let part = root; part > 0; part = parentPart(summary.parts, part)) if (entered.has(base + part)) return false;
  return rounds.every(({ levels, whole }) => levels[base + root] === Level.None || whole[base + root] === 1);
}
