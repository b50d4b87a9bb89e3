import type { LocalSymbol, Module, SymbolId } from '@roll/graph/model';
import type { Edits } from '../module/edits.js';
import { type DeferralScope, deferredModule, runnerOf } from './scope.js';

/** An entry exports a copy of a deferred binding, so the module has to say when the binding changes. */
export function watchWrites(edits: Edits, module: Module, scope: DeferralScope): void {
  const { watched } = deferredModule(scope, module.index);
  if (watched.size === 0) return;
  const { referenceSymbols } = scope.liveness.modules[module.index];
  const notify = `${runnerOf(scope, module.index)}.notify`;
  for (const { kind, references, start, end } of module.summary.writes) {
    // Declarations have all run by the time that the copy is made.
    if (kind === 'declarator' || kind === 'class') continue;
    if (!references.some((reference) => watched.has(referenceSymbols[reference]))) continue;
    if (kind === 'loop') edits.wrap(start, end, `{ ${notify}(); `, ' }');
    else edits.wrap(start, end, `${notify}(`, ')');
  }
}

/** Runs `statement` after each write to a watched binding of the symbol's module. */
export function renderWatcher(symbol: SymbolId, statement: string, scope: DeferralScope): string {
  const { module } = scope.graph.symbols[symbol] as LocalSymbol;
  return `${runnerOf(scope, module)}.watchers.push(function () { ${statement} });`;
}
