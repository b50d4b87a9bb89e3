import { fallbacksOf, type ModuleGraph, type SymbolId } from '@roll/graph/model';
import type { Survey } from '../survey.js';
import type { DeferralSymbol, PlanSymbol } from '../model/index.js';
import type { Arrangement } from '../order/index.js';
import { identifierOfModule } from './names.js';

/** The graph's symbols and those that deferral adds, with the variable through which each can be reached. */
export class SymbolTable {
  readonly symbols: PlanSymbol[];
  /** For each deferred module: its bindings that other code reads. */
  readonly exposed = new Map<number, Set<SymbolId>>();
  readonly #records = new Map<number, SymbolId>();
  readonly #loaders = new Map<number, SymbolId>();
  readonly #graph: ModuleGraph;
  readonly runtime: SymbolId;

  constructor({ graph }: Survey, { deferred, launches }: Arrangement) {
    this.#graph = graph;
    this.symbols = [...graph.symbols];
    const add = (kind: DeferralSymbol['kind'], module: number, name: string): SymbolId =>
      this.symbols.push({ kind, module, name }) - 1;
    this.runtime = deferred.size > 0 ? add('runtime', -1, 'deferModule') : -1;
    for (const module of [...deferred].sort((a, b) => a - b)) {
      this.#records.set(module, add('record', module, `${identifierOfModule(graph.modules[module].id)}_module`));
      this.exposed.set(module, new Set());
    }
    for (const { load } of launches) {
      const { module, importers } = load.root;
      const isNamespaceAtHand = load.order.length === 0 && fallbacksOf(graph, module).length === 0;
      if (importers.length === 0 || !deferred.has(module) || isNamespaceAtHand) continue;
      this.#loaders.set(module, add('loader', module, `load_${identifierOfModule(graph.modules[module].id)}`));
    }
  }

  recordOf(module: number): SymbolId | undefined {
    return this.#records.get(module);
  }

  loaderOf(module: number): SymbolId | undefined {
    return this.#loaders.get(module);
  }

  /**
   * The variable that code in `user` needs to get at a symbol: the symbol itself, or the object or record that
   * holds it. -1 if it needs none. Notes what that takes of a deferred module.
   */
  variableFor(start: SymbolId, user = -1): SymbolId {
    let id = start;
    let symbol = this.symbols[id];
    while (symbol.kind === 'property') symbol = this.symbols[(id = symbol.object)];
    if (symbol.kind === 'missing') return -1;
    if (symbol.kind !== 'local' && symbol.kind !== 'namespace') return id;
    if (symbol.module === user || !this.#records.has(symbol.module)) return id;
    if (symbol.kind === 'namespace' && fallbacksOf(this.#graph, symbol.module).length === 0) return id;
    this.exposed.get(symbol.module)!.add(id);
    return this.#records.get(symbol.module)!;
  }
}
