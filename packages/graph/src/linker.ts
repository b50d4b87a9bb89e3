import type { Declarations } from './declare-symbols.js';
import type { LinkProblems } from './link-problems.js';
import type { ExportResolver } from './resolve-export.js';
import type { SortedModule } from './sort-modules.js';
import type { SymbolTable } from './symbol-table.js';

/** What the steps of linking share. */
export interface Linker {
  readonly modules: readonly SortedModule[];
  readonly declarations: readonly Declarations[];
  readonly table: SymbolTable;
  readonly resolver: ExportResolver;
  readonly problems: LinkProblems;
}
