import type { ImportEntry } from '@roll/analyse/model';
import type { ModuleRef, SymbolId } from './model/index.js';
import type { SortedModule } from './sort-modules.js';
import type { SymbolTable } from './symbol-table.js';

export const UNRESOLVED = -1;

/** An export that a module names itself. Unless it is a binding of its own, it points at an export of `from`. */
export interface ExportSlot {
  symbol: SymbolId;
  readonly module: number;
  readonly via: 'declaration' | 'import' | 're-export';
  readonly from: ModuleRef;
  /** `null` for a namespace or a binding of its own, which have their symbol from the start. */
  readonly imported: string | null;
  /** The last search that came by. */
  search: number;
}

export interface Declarations {
  /** For each top-level binding. Imports of a bundled module's exports are still `UNRESOLVED`. */
  readonly symbols: SymbolId[];
  readonly exports: ReadonlyMap<string, ExportSlot>;
  readonly stars: readonly ModuleRef[];
}

/** Gives a symbol to all that a module can settle without looking into another. */
export function declareSymbols({ source, requests }: SortedModule, module: number, table: SymbolTable): Declarations {
  const { summary } = source;
  const immediate = (request: number, name: string | null): SymbolId => {
    const from = requests[request];
    if (from < 0) return table.external(~from, name, summary.requests[request].phase);
    return name === null ? table.namespace(from) : UNRESOLVED;
  };

  const importOf = new Array<ImportEntry | undefined>(summary.topLevelCount);
  for (const entry of summary.imports) importOf[entry.binding] = entry;
  const symbols = new Array<SymbolId>(summary.topLevelCount).fill(UNRESOLVED);
  for (let binding = 0; binding < summary.topLevelCount; binding++) {
    const entry = importOf[binding];
    symbols[binding] = entry ? immediate(entry.request, entry.name) : table.local(module, binding);
  }

  const exports = new Map<string, ExportSlot>();
  for (const { name, binding } of summary.localExports) {
    const entry = importOf[binding];
    const from = entry ? requests[entry.request] : module;
    exports.set(name, {
      symbol: symbols[binding],
      module,
      via: entry ? 'import' : 'declaration',
      from,
      imported: entry?.name ?? null,
      search: 0,
    });
  }
  for (const { name, request, imported } of summary.reExports) {
    exports.set(name, {
      symbol: immediate(request, imported),
      module,
      via: 're-export',
      from: requests[request],
      imported,
      search: 0,
    });
  }
  return { symbols, exports, stars: summary.starExports.map((request) => requests[request]) };
}
