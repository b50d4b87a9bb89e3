// Checks that a package deserves `"sideEffects": false`: a program that only imports it must shake to nothing.
import { relative } from 'node:path';
import { treeshake } from '@roll/treeshake';
import { loadGraph, placeOf } from './load-graph.js';

const PROBE = '<probe>';
const specifier = `./${relative('.', process.argv[2])}`;

const graph = await loadGraph([PROBE], { [PROBE]: `import ${JSON.stringify(specifier)};` });
const liveness = treeshake(graph, {});
const culprits = graph.modules.filter(({ index }) => liveness.modules[index].firstEffect >= 0);

for (const module of culprits) {
  console.log(`${placeOf(module, liveness.modules[module.index].firstEffect)} may have a side effect`);
}
if (culprits.length === 0) console.log('No side effects');
else process.exitCode = 1;
