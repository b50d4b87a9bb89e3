import { fallbacksOf, type ModuleGraph, type ModuleRef, type SymbolId } from '@roll/graph/model';
import { type Program, publicExports } from './find-roots.js';

const NO_RELAYS: readonly number[] = [];

/** A node is a module's index, or an external module's index plus the number of modules. */
export function nodeOf(graph: ModuleGraph, ref: ModuleRef): number {
  return ref >= 0 ? ref : graph.modules.length + ~ref;
}

/** The owners of the symbols that a module's code, namespace or file has to reach. */
export function usedNodes(program: Program, module: number): Set<number> {
  const { graph, liveness } = program;
  const nodes = new Set<number>();
  const use = (id: SymbolId): void => {
    // A relay that runs later than the module cannot be on the way to it.
    for (const relay of graph.relays.get(id) ?? NO_RELAYS)
      if (relay < module && liveness.modules[relay].isIncluded) nodes.add(relay);
    let symbol = graph.symbols[id];
    while (symbol.kind === 'property') symbol = graph.symbols[symbol.object];
    if (symbol.kind === 'external') nodes.add(nodeOf(graph, ~symbol.external));
    else if (symbol.kind !== 'missing') nodes.add(symbol.module);
  };
  if (liveness.modules[module].isIncluded) liveness.modules[module].usedSymbols.forEach(use);
  const exported = publicExports(program, module);
  if (exported) {
    exported.forEach(use);
    for (const external of graph.exportsOf(module).externalStars) nodes.add(nodeOf(graph, ~external));
    fallbacksOf(graph, module).forEach(use);
  }
  nodes.delete(module);
  return nodes;
}
