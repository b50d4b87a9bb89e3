import { firstUse, ReferenceField, UseFlag, Shift } from '@roll/analyse/model';
import { fallbacksOf, type Module, type ModuleGraph, type SymbolId } from '@roll/graph/model';

/** Follows symbols to the bindings that they lead to, each once. What to do on arrival is up to the subclass. */
export abstract class Reach {
  protected readonly graph: ModuleGraph;
  private readonly seen: Uint8Array;
  private readonly waiting: SymbolId[] = [];

  constructor(graph: ModuleGraph) {
    this.graph = graph;
    this.seen = new Uint8Array(graph.symbols.length);
  }

  protected abstract reachModule(module: Module): void;
  protected abstract reachBinding(module: Module, binding: number): void;

  add(symbol: SymbolId): void {
    if (symbol < 0 || this.seen[symbol]) return;
    this.seen[symbol] = 1;
    this.waiting.push(symbol);
  }

  addEntries(): void {
    for (const { module, signature } of this.graph.entries) {
      this.reachModule(this.graph.modules[module]);
      if (signature !== false) this.add(this.graph.modules[module].namespace);
    }
  }

  /** Adds what the parts from `first` up to `end` refer to. */
  addUses(module: Module, first: number, end: number): void {
    const { uses, references } = module.summary;
    const last = firstUse(module.summary, end);
    const hasMembers = module.memberSymbols.size > 0;
    for (let at = firstUse(module.summary, first); at < last; at++) {
      if ((uses[at] & UseFlag.TopLevel) === 0) continue;
      const reference = uses[at] >> Shift.Use;
      const member = hasMembers ? module.memberSymbols.get(reference)?.at(-1) : undefined;
      this.add(member ?? module.symbols[references[reference * ReferenceField.Size + ReferenceField.Binding]]);
    }
    module.summary.dynamicImports.forEach(({ part }, index) => {
      const target = module.dynamicImports[index];
      if (part >= first && part < end && typeof target === 'number' && target >= 0)
        this.add(this.graph.modules[target].namespace);
    });
  }

  /** Takes one step. Returns false when nothing is left to do. */
  protected step(): boolean {
    const id = this.waiting.pop();
    if (id === undefined) return false;
    const symbol = this.graph.symbols[id];
    if (this.graph.relays.size > 0)
      for (const relay of this.graph.relays.get(id) ?? []) this.reachModule(this.graph.modules[relay]);
    if (symbol.kind === 'property') this.add(symbol.object);
    if (symbol.kind !== 'local' && symbol.kind !== 'namespace') return true;
    const module = this.graph.modules[symbol.module];
    this.reachModule(module);
    if (symbol.kind === 'local') this.reachBinding(module, symbol.binding);
    else {
      for (const exported of this.graph.exportsOf(module.index).names.values()) this.add(exported);
      for (const fallback of fallbacksOf(this.graph, module.index)) this.add(fallback);
    }
    return true;
  }
}
