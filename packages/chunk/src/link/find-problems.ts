import type { Problem } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import type { Survey } from '../survey.js';
import type { Chunk, ChunkOptions } from '../model/index.js';
import { walk } from '../walk.js';
import { identifierOfModule } from './names.js';

/** Cycles between chunks that the user's options made, and that the user could remove. */
export function findProblems(
  survey: Survey,
  chunks: readonly Chunk[],
  chunkOfModule: Int32Array,
  options: ChunkOptions,
): Problem[] {
  if (!options.preserveModules && !options.manualChunks?.length) return [];
  const reExports = survey.graph.modules.flatMap((module) => findCyclicReExports(survey, module, chunkOfModule));
  return options.preserveModules ? reExports : [...findChunkCycles(survey, chunks), ...reExports];
}

function findChunkCycles({ graph }: Survey, chunks: readonly Chunk[]): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<number>();
  const open = new Set<number>();
  const report = (start: number): void => {
    const path = [...open];
    const ids = [...path.slice(path.indexOf(start)), start].map(
      (index) => chunks[index].name ?? identifierOfModule(graph.modules[chunks[index].namesake].id),
    );
    const message = `Chunks import one another: ${ids.join(' -> ')}. Their modules may be wrapped to run on demand. To avoid that, change "output.manualChunks".`;
    problems.push({ severity: 'warning', code: 'CIRCULAR_CHUNK', message, details: { ids } });
  };
  for (const { index } of chunks) {
    walk(index, {
      next: (chunk) => chunks[chunk].dependencies.map(({ target }) => target).filter((target) => target >= 0),
      enter(chunk) {
        if (open.has(chunk)) report(chunk);
        if (seen.has(chunk)) return false;
        seen.add(chunk);
        open.add(chunk);
        return true;
      },
      leave: (chunk) => open.delete(chunk),
    });
  }
  return problems;
}

/** A module that takes a neighbour's binding from their common barrel, while the three span chunks. */
function findCyclicReExports({ graph }: Survey, module: Module, chunkOfModule: Int32Array): Problem[] {
  if (module.cycle < 0 || chunkOfModule[module.index] < 0) return [];
  return module.summary.imports.flatMap(({ binding, request, name, start }): Problem[] => {
    const symbol = graph.symbols[module.symbols[binding]];
    const barrel = module.requests[request];
    if ((symbol.kind !== 'local' && symbol.kind !== 'namespace') || symbol.module === barrel) return [];
    const isInCycle =
      graph.modules[barrel]?.cycle === module.cycle && graph.modules[symbol.module].cycle === module.cycle;
    if (!isInCycle || chunkOfModule[symbol.module] < 0 || chunkOfModule[symbol.module] === chunkOfModule[module.index])
      return [];
    const message = `"${name}" is imported through a re-export, which makes an import cycle that spans chunks. Import it from the module that declares it.`;
    const details = { exporter: graph.modules[symbol.module].id, reexporter: graph.modules[barrel].id };
    return [
      { severity: 'warning', code: 'CYCLIC_CROSS_CHUNK_REEXPORT', message, module: module.id, offset: start, details },
    ];
  });
}
