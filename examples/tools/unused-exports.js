// Lists the exports that nothing uses, or that only dead code uses. The entries' own exports count as used.
import { treeshake } from '@roll/treeshake';
import { SymbolFlag } from '@roll/treeshake/model';
import { loadGraph, placeOf } from './load-graph.js';

const graph = await loadGraph(process.argv.slice(2));
const liveness = treeshake(graph, {});

for (const module of graph.modules) {
  const { names } = graph.exportsOf(module.index);
  for (const { name, start } of module.summary.localExports) {
    if (liveness.symbols[names.get(name)] & SymbolFlag.Live) continue;
    console.log(`${placeOf(module, start)} ${name}`);
    process.exitCode = 1;
  }
}
