import type { Problem } from '@roll/analyse/model';
import type { Chunk } from '@roll/chunk/model';
import type { ModuleGraph } from '@roll/graph/model';
import type { ExportMode, RenderOptions } from './model/index.js';

export function chooseExportMode(
  chunk: Chunk,
  graph: ModuleGraph,
  options: RenderOptions,
  problems: Problem[],
): ExportMode {
  // Only other chunks load such a file.
  if (chunk.facadeOf === -1 || !(chunk.isEntry || options.preserveModules)) return 'named';
  const { id: module } = graph.modules[chunk.facadeOf];
  const stars = chunk.externalStars.map((external) => `*${graph.externals[external].id}`);
  const names = [...chunk.exports.map(({ name }) => name), ...stars];
  const natural = names.length === 0 ? 'none' : names.length === 1 && names[0] === 'default' ? 'default' : 'named';

  if (options.exports !== 'auto') {
    if (options.exports === 'named' || options.exports === natural) return options.exports;
    const found = names.length === 0 ? 'nothing' : names.map((name) => `"${name}"`).join(', ');
    const message = `"output.exports" is "${options.exports}", but the entry module exports ${found}.`;
    problems.push({ severity: 'error', code: 'INVALID_EXPORT_OPTION', message, module });
  } else if (natural === 'named' && names.includes('default') && !['es', 'system'].includes(options.format)) {
    const message = `The entry module has both a default export and named exports, so its users must write "${options.name ?? 'chunk'}.default" for the former. Set "output.exports" to "named" if that is intended.`;
    problems.push({ severity: 'warning', code: 'MIXED_EXPORTS', message, module });
  }
  return natural;
}
