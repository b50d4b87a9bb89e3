import { BindingFlag, BindingKind, bindingKind, bindingName, hasBindingFlag } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { PartState } from '@roll/treeshake/model';
import type { Survey } from '../group-modules.js';

/**
 * Direct `eval` forbids renaming. So of modules that share a chunk, those need a scope of their own whose names
 * another one has to keep too, or uses as globals.
 */
export function findEvalClashes({ graph, liveness }: Survey, members: readonly number[]): number[] {
  const modules = members
    .filter((module) => liveness.modules[module].isIncluded)
    .map((module) => graph.modules[module]);
  const evaluating = modules.filter(({ index, summary }) =>
    summary.directEvals.some(({ part }) => liveness.modules[index].parts[part] === PartState.Kept),
  );
  if (evaluating.length === 0) return [];

  const taken = new Set(modules.flatMap(({ summary }) => summary.globals));
  const clashing: number[] = [];
  for (const module of evaluating) {
    const names = namesSeenByEval(module);
    if (names.some((name) => taken.has(name))) clashing.push(module.index);
    else for (const name of names) taken.add(name);
  }
  return clashing;
}

function namesSeenByEval({ summary }: Module): string[] {
  const isFixed = (binding: number): boolean =>
    hasBindingFlag(summary, binding, BindingFlag.SeenByEval) && bindingKind(summary, binding) !== BindingKind.Default;
  return [...new Array(summary.topLevelCount).keys()].filter(isFixed).map((binding) => bindingName(summary, binding));
}
