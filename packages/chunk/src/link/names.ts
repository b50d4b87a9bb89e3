import { BindingKind, bindingKind, bindingName } from '@roll/analyse/model';
import type { ModuleGraph } from '@roll/graph/model';
import type { PlanSymbol } from '../model/index.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$';

/** Names that mean something to `import()`, to interop helpers or to an object literal. */
const SPECIAL_NAMES = ['then', 'default', '__esModule', '__proto__'];

/** From the file's name alone, so that it is the same in every checkout. */
export function identifierOfModule(id: string): string {
  const file = /[^/\\]*$/.exec(id.replace(/\?.*/s, ''))![0];
  const name = file.replace(/(?<=.)\.[^.]*$/, '').replace(/[^\w$]/g, '_');
  return /^[a-z_$]/i.test(name) ? name : `_${name}`;
}

export function nameOfSymbol(graph: ModuleGraph, symbol: PlanSymbol): string {
  if ('name' in symbol) return symbol.name ?? 'namespace';
  const { id, summary } = graph.modules[symbol.module];
  const isNamed = symbol.kind === 'local' && bindingKind(summary, symbol.binding) !== BindingKind.Default;
  return isNamed ? bindingName(summary, symbol.binding) : identifierOfModule(id);
}

/** Hands out property names that are neither taken nor special. */
export function createNamer(taken: Iterable<string>, isMinified: boolean): (wish: string) => string {
  const used = new Set([...SPECIAL_NAMES, ...taken]);
  const suffixes = new Map<string, number>();
  let count = 0;
  return (wish) => {
    // The initial stays the same when other exports come and go, which keeps importers' hashes stable.
    let name = isMinified ? initialOf(wish) : wish;
    while (used.has(name)) {
      suffixes.set(wish, (suffixes.get(wish) ?? 0) + 1);
      name = isMinified ? shortName(count++) : `${wish}$${suffixes.get(wish)}`;
    }
    used.add(name);
    return name;
  };
}

export function initialOf(name: string): string {
  return /[a-z]/i.exec(name)?.[0] ?? LETTERS[0];
}

function shortName(index: number): string {
  const letter = LETTERS[index % LETTERS.length];
  return index < LETTERS.length ? letter : shortName(Math.floor(index / LETTERS.length) - 1) + letter;
}
