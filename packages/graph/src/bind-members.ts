import { ReferenceField } from '@roll/analyse/model';
import type { Linker } from './linker.js';
import type { SymbolId } from './model/index.js';
import { reportFailure } from './report-failure.js';

const NO_MEMBERS: ReadonlyMap<number, readonly SymbolId[]> = new Map();

/** Follows `ns.a.b` from namespace to namespace. See `Module.memberSymbols`. */
export function bindMembers(
  linker: Linker,
  module: number,
  follow: (symbol: SymbolId) => SymbolId,
): ReadonlyMap<number, readonly SymbolId[]> {
  const { table, resolver, problems } = linker;
  const { memberPaths, references } = linker.modules[module].source.summary;
  const { symbols } = linker.declarations[module];
  let members: Map<number, SymbolId[]> | undefined;

  for (const { reference, keys, use } of memberPaths) {
    const row = reference * ReferenceField.Size;
    let holder = table.symbols[symbols[references[row + ReferenceField.Binding]]];
    if (holder.kind !== 'namespace') continue;
    const place = { module, offset: references[row + ReferenceField.Start] };
    const reached: SymbolId[] = [];
    for (let depth = 0; depth < keys.length && holder.kind === 'namespace'; depth++) {
      const key = keys[depth];
      if (use === 'write' && depth === keys.length - 1) {
        problems.namespaceWrite(place, holder.module, key);
        break;
      }
      // An import of a name that the external module lacks would throw, where the read gives `undefined`.
      if (!resolver.isCertain(holder.module, key)) break;
      let symbol = resolver.resolve(holder.module, key);
      if (symbol < 0) {
        reportFailure(linker, symbol, 'warning', place, holder.module, key);
        symbol = table.missing(holder.module);
      }
      reached.push(follow(symbol));
      holder = table.symbols[reached[depth]];
    }
    if (reached.length > 0) (members ??= new Map()).set(reference, reached);
  }
  return members ?? NO_MEMBERS;
}
