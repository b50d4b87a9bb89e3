import type { ChunkScope } from '../chunk-scope.js';
import type { Link } from '../links.js';
import { renderDirectives } from './directives.js';
import { type ExportsCode, renderExportsObject } from './exports-object.js';
import { renderInterop } from './interop.js';
import type { Wrapper } from './wrapper.js';

/** The function that `amd`, `iife` and `umd` put a chunk in. */
export interface Factory extends ExportsCode {
  /** The dependencies that it takes as parameters: all but the last ones, which nothing reads. */
  readonly parameters: readonly Link[];
  /** Puts the function between two texts. `special` are the parameters before the dependencies. */
  wrap(before: string, special: readonly string[], after: string, returned?: string | null): Wrapper;
}

export function createFactory(scope: ChunkScope): Factory {
  const { syntax, links, pool } = scope;
  const code = renderExportsObject(scope);
  const parameters = links.slice(0, links.findLastIndex(({ value }) => value !== null) + 1);
  return {
    ...code,
    parameters,
    wrap(before, special, after, returned = code.defaultValue) {
      const names = [...special, ...parameters.map(({ value }) => value?.name ?? pool.takeLike('_unused'))];
      const gap = scope.options.format === 'iife' ? syntax.n + syntax.tab : syntax._;
      const directives = renderDirectives(scope).map((directive) => gap + directive);
      // Engines compile a function in parentheses at once, instead of parsing it twice.
      return {
        opening: `${before}(function${syntax._}(${syntax.list(names)})${syntax._}{${directives.join('')}`,
        imports: [code.early, renderInterop(scope)],
        exports: [code.late, returned === null ? '' : `return ${returned};`],
        closing: `})${after}`,
      };
    },
  };
}
