import type { ChunkScope } from '../chunk-scope.js';

/** These speak to the engine about one function or module, and would be wrong for a chunk. */
const ENGINE_DIRECTIVES = new Set(['use strict', 'use asm']);

/** The directives, such as `"use client"`, of the module that the chunk stands for, and `"use strict"`. */
export function renderDirectives({ chunk, graph, options }: ChunkScope): string[] {
  const directives = options.strict && options.format !== 'es' ? ["'use strict';"] : [];
  const module = options.preserveModules && chunk.modules.length === 1 ? chunk.modules[0] : chunk.facadeOf;
  if (module === -1) return directives;
  const { code, summary } = graph.modules[module];
  for (const { text, start, end } of summary.directives) {
    if (!ENGINE_DIRECTIVES.has(text)) directives.push(code.slice(start, end).replace(/;?$/, ';'));
  }
  return directives;
}
