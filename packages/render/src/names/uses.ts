import { BindingFlag, bindingName, hasBindingFlag, ReferenceField, ReferenceFlag } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import type { ModuleLiveness } from '@roll/treeshake/model';
import type { InnerScopes } from './inner-scopes.js';
import type { Access, Variables } from './variables.js';

/** What a module's live references stand for. Most work is done once for each binding, not for each reference. */
export interface Uses {
  readonly module: Module;
  readonly live: ModuleLiveness;
  readonly innerScopes: InnerScopes;
  /** The bindings that a live reference names, other than to read a member of a namespace. */
  readonly bindings: readonly number[];
  /** For each of `bindings`. */
  readonly accesses: readonly Access[];
  /** The live references that are bound to a member of a namespace. */
  readonly bound: readonly number[];
  readonly hasJsxTags: boolean;
}

export function findUses(
  module: Module,
  live: ModuleLiveness,
  innerScopes: InnerScopes,
  variables: Variables,
  seen: number[],
): Uses {
  const { references } = module.summary;
  const { referenceSymbols, boundKeys } = live;
  const mark = module.index + 1;
  const hasBoundKeys = boundKeys.size > 0;
  const bindings: number[] = [];
  const accesses: Access[] = [];
  const bound: number[] = [];
  let flags = 0;
  for (let reference = 0; reference < referenceSymbols.length; reference++) {
    const symbol = referenceSymbols[reference];
    if (symbol === -1) continue;
    flags |= references[reference * ReferenceField.Size + ReferenceField.Flags];
    const binding = references[reference * ReferenceField.Size + ReferenceField.Binding];
    if (hasBoundKeys && boundKeys.has(reference)) bound.push(reference);
    else if (seen[binding] !== mark) {
      seen[binding] = mark;
      bindings.push(binding);
      accesses.push(variables.accessOf(symbol, module.index));
    }
  }
  return { module, live, innerScopes, bindings, accesses, bound, hasJsxTags: (flags & ReferenceFlag.JsxTag) !== 0 };
}

/** A JSX tag that starts with a lower-case letter would be a string. */
export function capitaliseTags(
  { module: { summary, index }, live, bindings, accesses, bound }: Uses,
  variables: Variables,
): void {
  const capitalise = ({ variable, path }: Access, written: string | null): void => {
    if (path !== '') return;
    const wanted = variable.isOpen && written !== null ? written : variable.wanted;
    variable.wanted = wanted.replace(/^[a-z]/, (letter) => letter.toUpperCase());
    variable.isOpen = false;
  };
  bindings.forEach((binding, place) => {
    if (hasBindingFlag(summary, binding, BindingFlag.JsxTag))
      capitalise(accesses[place], bindingName(summary, binding));
  });
  for (const reference of bound) {
    const flags = summary.references[reference * ReferenceField.Size + ReferenceField.Flags];
    if (flags & ReferenceFlag.JsxTag) capitalise(variables.accessOf(live.referenceSymbols[reference], index), null);
  }
}

/**
 * Lets the module propose names, and finds out whether an inner scope hides the name that a variable wants. That
 * cannot be so where the source already uses the name, which is nearly everywhere.
 */
export function checkWantedNames(
  { module: { summary, index }, live, innerScopes, bindings, accesses, bound }: Uses,
  variables: Variables,
): void {
  const check = (reference: number): void => {
    const { variable } = variables.accessOf(live.referenceSymbols[reference], index);
    variable.isOpen = false;
    const start = summary.references[reference * ReferenceField.Size + ReferenceField.Start];
    variable.isHidden ||= innerScopes.hides(variable.wanted, start);
  };
  let suspects: Set<number> | null = null;
  for (let place = 0; place < bindings.length; place++) {
    const { variable, path } = accesses[place];
    const written = bindingName(summary, bindings[place]);
    if (variable.isOpen && path === '') variable.wanted = written;
    variable.isOpen = false;
    if (variable.wanted === written || variable.isHidden || !innerScopes.hides(variable.wanted, -1)) continue;
    (suspects ??= new Set()).add(bindings[place]);
  }
  for (const reference of bound) check(reference);
  for (let reference = 0; suspects !== null && reference < live.referenceSymbols.length; reference++) {
    const binding = summary.references[reference * ReferenceField.Size + ReferenceField.Binding];
    if (live.referenceSymbols[reference] !== -1 && suspects.has(binding)) check(reference);
  }
}
