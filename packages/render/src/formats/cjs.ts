import type { ChunkScope } from '../chunk-scope.js';
import { quote } from '../syntax/quote.js';
import { renderDirectives } from './directives.js';
import { renderExportsObject } from './exports-object.js';
import { renderInterop } from './interop.js';
import type { Wrapper } from './wrapper.js';

export function wrapCjs(scope: ChunkScope): Wrapper {
  const { syntax, links } = scope;
  const { early, late, defaultValue } = renderExportsObject(scope);
  const requires = links.map(({ value, path }) => {
    const call = `require(${quote(path)})`;
    return value === null ? `${call};` : syntax.variable(value.name, call);
  });
  return {
    opening: renderDirectives(scope).join(syntax.n),
    // The getters come first, for a dependency that requires this file in turn.
    imports: [early, requires.join(syntax.n), renderInterop(scope)],
    exports: [defaultValue === null ? late : `${syntax.assign('module.exports', defaultValue)};`],
    closing: '',
  };
}
