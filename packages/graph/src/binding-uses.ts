import { ReferenceField } from '@roll/analyse/model';
import type { Linker } from './linker.js';
import type { SymbolId } from './model/index.js';

/** Says whether a module refers to a binding, or exports it. Only the modules that it is asked about are read. */
export function createUseTest({ modules }: Linker): (module: number, binding: number) => boolean {
  const usedByModule = new Map<number, Uint8Array>();
  return (module, binding) => {
    let used = usedByModule.get(module);
    if (!used) {
      const { references, localExports, topLevelCount, directEvals } = modules[module].source.summary;
      used = new Uint8Array(topLevelCount).fill(directEvals.length > 0 ? 1 : 0);
      for (let at = ReferenceField.Binding; at < references.length; at += ReferenceField.Size) used[references[at]] = 1;
      for (const entry of localExports) used[entry.binding] = 1;
      usedByModule.set(module, used);
    }
    return used[binding] === 1;
  };
}

/** Warns of the exports of external modules that are imported, and that no module uses. */
export function checkExternalImports(linker: Linker, isUsed: (module: number, binding: number) => boolean): void {
  const used = new Set<SymbolId>();
  const idle: { symbol: SymbolId; external: number; name: string; module: number }[] = [];
  for (const [module, { source, requests, dependencies }] of linker.modules.entries()) {
    if (dependencies.every((ref) => ref >= 0)) continue;
    const { symbols, exports } = linker.declarations[module];
    for (const { binding, request, name } of source.summary.imports) {
      if (requests[request] >= 0 || name === null) continue;
      if (isUsed(module, binding)) used.add(symbols[binding]);
      else idle.push({ symbol: symbols[binding], external: ~requests[request], name, module });
    }
    for (const { name } of source.summary.reExports) used.add(exports.get(name)!.symbol);
  }

  const byExternal = new Map<number, { names: Set<string>; importers: Set<number> }>();
  for (const { symbol, external, name, module } of idle) {
    if (used.has(symbol)) continue;
    if (!byExternal.has(external)) byExternal.set(external, { names: new Set(), importers: new Set() });
    byExternal.get(external)!.names.add(name);
    byExternal.get(external)!.importers.add(module);
  }
  for (const [external, { names, importers }] of byExternal) {
    linker.problems.unusedExternalImports(external, [...names], [...importers]);
  }
}
