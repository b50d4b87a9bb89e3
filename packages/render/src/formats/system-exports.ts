import { type ChunkScope, useWrapperName } from '../chunk-scope.js';
import { quote } from '../syntax/quote.js';

/** A call that tells SystemJS the values of exports, given as pairs of a name and an expression. */
export function systemExports(exported: readonly (readonly [string, string])[], scope: ChunkScope): string {
  const { syntax } = scope;
  const callee = useWrapperName(scope, 'exports');
  if (exported.length === 1) return syntax.call(callee, quote(exported[0][0]), exported[0][1]);
  return syntax.call(callee, syntax.braces(exported.map(([name, value]) => syntax.property(name, value))));
}
