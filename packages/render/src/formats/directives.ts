import type { ChunkScope } from '../chunk-scope.js';

/** These speak to the engine about one function or module, and would be wrong for a chunk. */
const ENGINE_DIRECTIVES = new Set(['use strict', 'use asm']);

/** `"use strict"`, and the directives, such as `"use client"`, of the module that the chunk stands for. */
export function renderDirectives({ chunk, graph, options, problems }: ChunkScope): string[] {
  const directives = options.strict && options.format !== 'es' ? ["'use strict';"] : [];
  const own = options.preserveModules && chunk.modules.length === 1 ? chunk.modules[0] : chunk.facadeOf;
  for (const module of own === -1 || chunk.modules.includes(own) ? chunk.modules : [own, ...chunk.modules]) {
    const { id, code, summary } = graph.modules[module];
    for (const { text, start, end } of summary.directives) {
      if (module === own && !ENGINE_DIRECTIVES.has(text)) directives.push(code.slice(start, end).replace(/;?$/, ';'));
      else if (text !== 'use strict') {
        const message = `The directive "${text}" is left out, since it would apply to all the modules of the chunk.`;
        problems.push({ severity: 'warning', code: 'MODULE_LEVEL_DIRECTIVE', message, module: id, offset: start });
      }
    }
  }
  return directives;
}
