import type { MemberPath } from '@roll/analyse/model';
import type { Module, SymbolId } from '@roll/graph/model';
import type { Marking } from './marking.js';

/** Binds `ns.a.b` straight to an export, as far as the namespaces on the way are not needed as `this`. */
export class MemberBinder {
  private readonly marking: Marking;
  private readonly paths = new Map<Module, Map<number, MemberPath>>();

  constructor(marking: Marking) {
    this.marking = marking;
  }

  bind(module: Module, reference: number, root: SymbolId): SymbolId {
    const members = module.memberSymbols.get(reference);
    if (members === undefined || members.length === 0) return root;
    const { keys, use } = this.pathOf(module, reference);
    let count = members.length;
    if (use === 'call' && count === keys.length && this.isReceiver(members[count - 2] ?? root, keys[count - 1]))
      count--;
    if (count === 0) return root;
    (this.marking.boundKeys[module.index] ??= new Map()).set(reference, count);
    return members[count - 1];
  }

  private isReceiver(id: SymbolId, key: string): boolean {
    const symbol = this.marking.graph.symbols[id];
    return (
      symbol.kind !== 'namespace' || (this.marking.facts.namespaces.get(symbol.module)?.receivers.has(key) ?? false)
    );
  }

  private pathOf(module: Module, reference: number): MemberPath {
    if (!this.paths.has(module))
      this.paths.set(module, new Map(module.summary.memberPaths.map((path) => [path.reference, path])));
    return this.paths.get(module)!.get(reference)!;
  }
}
