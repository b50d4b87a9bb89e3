import type { Linker } from './linker.js';
import type { ModuleExports, SymbolId } from './model/index.js';
import { Failure } from './resolve-export.js';

/** All that a module's namespace holds. `onConflict` hears of each name that is left out for being ambiguous. */
export function listExports(
  { modules, declarations, resolver }: Linker,
  module: number,
  follow: (symbol: SymbolId) => SymbolId,
  onConflict?: (name: string, providers: readonly number[]) => void,
): ModuleExports {
  const { exports, stars } = declarations[module];
  const candidates = [...exports.keys()];
  if (stars.length > 0)
    for (const name of resolver.stars.indexOf(module).keys()) if (!exports.has(name)) candidates.push(name);

  const names = new Map<string, SymbolId>();
  for (const name of candidates.sort()) {
    // A fallback export that has a name of its own is not for the outside.
    if (name === modules[module].settings.syntheticNamedExports) continue;
    const symbol = resolver.resolve(module, name);
    if (symbol >= 0) names.set(name, follow(symbol));
    else if (symbol === Failure.Ambiguous) onConflict?.(name, resolver.stars.providersOf(module, name));
  }
  const openEnded = resolver.stars.openEndedOf(module);
  return {
    names,
    externalStars: openEnded.filter((ref) => ref < 0).map((ref) => ~ref),
    fallbackStars: openEnded
      .filter((ref) => ref >= 0 && resolver.fallbackOf(ref) >= 0)
      .map((ref) => follow(resolver.fallbackOf(ref))),
  };
}
