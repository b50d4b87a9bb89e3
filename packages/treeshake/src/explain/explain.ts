import { bindingName, nextPart, partCount, partEnd, PartKind, partKind, partStart } from '@roll/analyse/model';
import type { Module, ModuleGraph } from '@roll/graph/model';
import { type Explanation, type Liveness, PartState, SymbolFlag } from '../model/index.js';
import { Explainer, type Link } from './explainer.js';

export type Question = { readonly name: string } | { readonly module: string };

export interface KeptRange {
  readonly start: number;
  readonly end: number;
  readonly isKept: boolean;
  readonly mark: number;
}

/** Weak, so that it holds nothing that the caller has let go of. It only saves work. */
const explainers = new WeakMap<Liveness, Explainer>();

/** Why each top-level binding or export of that name, or the module with that id, stays. Or that it does not. */
export function explain(graph: ModuleGraph, liveness: Liveness, question: Question): Explanation[] {
  const explainer = explainerFor(graph, liveness);
  if ('module' in question) {
    return graph.modules
      .filter(({ id }) => id === question.module)
      .map((module) => explainModule(explainer, liveness, module));
  }
  const explanations: Explanation[] = [];
  graph.symbols.forEach((symbol, id) => {
    if (symbol.kind !== 'local') return;
    const { summary, id: module } = graph.modules[symbol.module];
    const isExportedAs = (): boolean =>
      summary.localExports.some(({ name, binding }) => name === question.name && binding === symbol.binding);
    if (bindingName(summary, symbol.binding) !== question.name && !isExportedAs()) return;
    const isKept = (liveness.symbols[id] & SymbolFlag.Live) !== 0;
    const steps = isKept ? explainer.chain(explainer.marks.firstBinding[symbol.module] + symbol.binding) : [];
    explanations.push({ subject: question.name, module, isKept, steps });
  });
  return explanations;
}

/** One step of the chain that keeps a mark. Following `cause` gives the rest. */
export function explainMark(graph: ModuleGraph, liveness: Liveness, mark: number): Link {
  return explainerFor(graph, liveness).link(mark);
}

/** The parts of a module, outermost first. Those inside a removed part are left out. */
export function keptRanges(graph: ModuleGraph, liveness: Liveness, module: number): KeptRange[] {
  const { parts } = graph.modules[module].summary;
  const base = explainerFor(graph, liveness).marks.firstPart[module];
  const ranges: KeptRange[] = [];
  for (let part = 1; part < partCount(parts);) {
    const isKept = liveness.modules[module].parts[part] !== PartState.Removed;
    ranges.push({ start: partStart(parts, part), end: partEnd(parts, part), isKept, mark: base + part });
    part = isKept ? part + 1 : nextPart(parts, part);
  }
  return ranges;
}

function explainerFor(graph: ModuleGraph, liveness: Liveness): Explainer {
  if (!explainers.has(liveness)) explainers.set(liveness, new Explainer(graph, liveness));
  return explainers.get(liveness)!;
}

/** Of the first statements that stay in a module, the one with the shortest chain. */
function explainModule(explainer: Explainer, liveness: Liveness, { id, index, summary }: Module): Explanation {
  const { parts, isIncluded } = liveness.modules[index];
  let shortest: Explanation['steps'] | undefined;
  for (let part = 1, tried = 0; part < parts.length && tried < 200; part = nextPart(summary.parts, part)) {
    if (parts[part] === PartState.Removed || partKind(summary.parts, part) === PartKind.Link) continue;
    const steps = explainer.chain(explainer.marks.firstPart[index] + part);
    if (shortest === undefined || steps.length < shortest.length) shortest = steps;
    tried++;
  }
  const steps = shortest ?? (isIncluded ? explainer.chain(explainer.marks.firstPart[index]) : []);
  return { subject: id, module: id, isKept: isIncluded, steps };
}
