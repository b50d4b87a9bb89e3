import { BindingFlag, hasBindingFlag } from '@roll/analyse/model';
import type { Linker } from './linker.js';
import type { SymbolId } from './model/index.js';

/**
 * `export default x` copies `x`. Where nobody can tell the copy from `x`, importers are linked to `x` itself.
 * Rewrites the imports, and returns the function that does the same for any other symbol.
 */
export function aliasDefaults(linker: Linker): (symbol: SymbolId) => SymbolId {
  const { modules, declarations } = linker;
  const aliases = new Map<SymbolId, SymbolId>();
  const follow = (symbol: SymbolId): SymbolId => aliases.get(symbol) ?? symbol;
  let seenFromCycles: Set<SymbolId> | undefined;

  for (let module = 0; module < modules.length; module++) {
    const { source, cycle } = modules[module];
    const exported = source.summary.anonymousDefault;
    if (!exported || exported.aliasOf < 0 || cycle >= 0) continue;
    const { symbols } = declarations[module];
    const target = follow(symbols[exported.aliasOf]);
    seenFromCycles ??= importedBeforeTheyRun(linker);
    if (isConstant(linker, target) && !seenFromCycles.has(symbols[exported.binding])) {
      aliases.set(symbols[exported.binding], target);
    }
  }
  if (aliases.size === 0) return follow;

  linker.table.redirectProperties(follow);
  for (let module = 0; module < modules.length; module++) {
    const { symbols } = declarations[module];
    for (const { binding } of modules[module].source.summary.imports) symbols[binding] = follow(symbols[binding]);
  }
  return follow;
}

function isConstant({ table, modules }: Linker, id: SymbolId): boolean {
  const symbol = table.symbols[id];
  if (symbol.kind !== 'local') return symbol.kind === 'namespace';
  const { summary } = modules[symbol.module].source;
  return !hasBindingFlag(summary, symbol.binding, BindingFlag.Reassigned | BindingFlag.SeenByEval);
}

/** Through a cycle's re-export, a module can read the default of one that is in no cycle while it is in its dead zone. */
function importedBeforeTheyRun({ modules, declarations, table }: Linker): Set<SymbolId> {
  const early = new Set<SymbolId>();
  for (let module = 0; module < modules.length; module++) {
    if (modules[module].cycle < 0) continue;
    for (const id of declarations[module].symbols) {
      const symbol = table.symbols[id];
      if (symbol.kind === 'local' && symbol.module > module) early.add(id);
    }
  }
  return early;
}
