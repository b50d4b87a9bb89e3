import { BindingFlag, BindingKind, bindingKind, bindingName, hasBindingFlag } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { PartState, SymbolFlag } from '@roll/treeshake/model';
import type { Survey } from '../survey.js';

/**
 * Some bindings cannot be renamed. Of modules that share a chunk, those need a scope of their own that have such a
 * binding whose name another one has to keep too, or uses as a global.
 */
export function findNameClashes(survey: Survey, members: readonly number[]): number[] {
  const { graph, liveness } = survey;
  const modules = members
    .filter((module) => liveness.modules[module].isIncluded)
    .map((module) => graph.modules[module]);
  let taken: Set<string> | undefined;
  const clashing: number[] = [];
  for (const module of modules) {
    const names = fixedNames(survey, module);
    if (names.length === 0) continue;
    taken ??= new Set(modules.flatMap(({ summary }) => summary.globals));
    if (names.some((name) => taken!.has(name))) clashing.push(module.index);
    else for (const name of names) taken.add(name);
  }
  return clashing;
}

/** The names that direct `eval` looks up, and those of a `var` that shares its declaration with a `catch` parameter. */
function fixedNames({ liveness }: Survey, { index, summary, symbols }: Module): string[] {
  const evaluates = summary.directEvals.some(({ part }) => liveness.modules[index].parts[part] === PartState.Kept);
  const flags = BindingFlag.Entangled | (evaluates ? BindingFlag.SeenByEval : 0);
  const names: string[] = [];
  for (let binding = 0; binding < summary.topLevelCount; binding++) {
    if (!hasBindingFlag(summary, binding, flags) || bindingKind(summary, binding) === BindingKind.Default) continue;
    if (evaluates || liveness.symbols[symbols[binding]] & SymbolFlag.Live) names.push(bindingName(summary, binding));
  }
  return names;
}
