import { type Declarations, type ExportSlot, UNRESOLVED } from './declare-symbols.js';
import type { LinkProblems } from './link-problems.js';
import type { SymbolId } from './model/index.js';
import type { SortedModule } from './sort-modules.js';
import { StarExports } from './star-exports.js';
import type { SymbolTable } from './symbol-table.js';

/** Why a name has no symbol. All are negative, and differ from `UNRESOLVED`. */
export const enum Failure {
  Missing = -2,
  Circular = -3,
  Ambiguous = -4,
}

/** The specification's ResolveExport, without recursion, and with each chain of re-exports followed once. */
export class ExportResolver {
  readonly stars: StarExports;
  private readonly fallbacks = new Map<number, SymbolId>();
  private searchNumber = 0;

  constructor(
    private readonly modules: readonly SortedModule[],
    private readonly declarations: readonly Declarations[],
    private readonly table: SymbolTable,
    private readonly problems: LinkProblems,
    private readonly shimsMissingExports: boolean,
  ) {
    this.stars = new StarExports(declarations, (module) => modules[module].settings.syntheticNamedExports);
  }

  /** The symbol that `module` exports as `name`, or a `Failure`. */
  resolve(module: number, name: string): SymbolId {
    const own = this.declarations[module].exports.get(name);
    if (own !== undefined && own.symbol !== UNRESOLVED) return own.symbol;

    const search = ++this.searchNumber;
    /** The slots before the first fork, which all share the answer. */
    const chain: ExportSlot[] = [];
    const pending: ExportSlot[] = [];
    let hasForked = false;
    let result = own ? (pending.push(own), Failure.Circular) : this.lookUp(module, name, pending);
    while (pending.length > 0) {
      hasForked ||= pending.length > 1;
      const slot = pending.pop()!;
      if (slot.search === search) continue;
      slot.search = search;
      if (slot.symbol !== UNRESOLVED) {
        result = merge(result, slot.symbol);
        continue;
      }
      if (!hasForked) chain.push(slot);
      result = merge(result, this.lookUp(slot.from, slot.imported!, pending));
    }
    for (const slot of chain) slot.symbol = result;
    return result;
  }

  /** Whether the answer for `name` rests on a declaration, and not on a guess about an external module. */
  isCertain(module: number, name: string): boolean {
    if (this.declarations[module].exports.has(name) || this.stars.providersOf(module, name).length > 0) return true;
    return name === 'default' || this.stars.openEndedOf(module).every((ref) => ref >= 0);
  }

  /** The symbol of a module's `syntheticNamedExports`, or a negative number. */
  fallbackOf(module: number): SymbolId {
    const setting = this.modules[module].settings.syntheticNamedExports;
    if (!setting) return UNRESOLVED;
    if (!this.fallbacks.has(module)) {
      // Set first: the fallback export cannot itself be one of the module's synthetic exports.
      this.fallbacks.set(module, Failure.Circular);
      const name = setting === true ? 'default' : setting;
      const isDeclared = this.declarations[module].exports.has(name) || this.stars.providersOf(module, name).length > 0;
      this.fallbacks.set(module, isDeclared ? this.resolve(module, name) : Failure.Missing);
    }
    return this.fallbacks.get(module)!;
  }

  /** Adds the slots that may answer to `pending`, and gives `Circular`, which any later answer replaces. */
  private lookUp(module: number, name: string, pending: ExportSlot[]): SymbolId {
    const own = this.declarations[module].exports.get(name);
    if (own) {
      pending.push(own);
      return Failure.Circular;
    }
    const providers = this.stars.providersOf(module, name);
    for (const provider of providers) pending.push(this.declarations[provider].exports.get(name)!);
    return providers.length > 0 ? Failure.Circular : this.makeUp(module, name);
  }

  /** No module declares the name. An external module may have it, or else a fallback export or a shim. */
  private makeUp(module: number, name: string): SymbolId {
    const openEnded = name === 'default' ? [] : this.stars.openEndedOf(module);
    const externals = openEnded.filter((ref) => ref < 0);
    if (externals.length > 1) this.problems.ambiguousExternals(module, name, externals);
    if (externals.length > 0) return this.table.external(~externals[0], name);

    const synthetic = openEnded[0] ?? module;
    if (this.modules[synthetic].settings.syntheticNamedExports) {
      const object = this.fallbackOf(synthetic);
      if (object >= 0) return this.table.property(object, name);
      this.problems.missingFallback(synthetic);
    } else if (this.shimsMissingExports) {
      this.problems.shimmed(module, name);
    } else {
      return Failure.Missing;
    }
    return this.table.missing(module);
  }
}

/** Joins the answers of two branches. A branch that finds nothing does not count, and two symbols are ambiguous. */
function merge(a: SymbolId, b: SymbolId): SymbolId {
  if (a === b || b === Failure.Circular) return a;
  if (a === Failure.Circular || a === Failure.Missing) return b;
  return b === Failure.Missing ? a : Failure.Ambiguous;
}
