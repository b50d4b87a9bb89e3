import { type ModuleSummary, ReferenceField } from '@roll/analyse/model';
import type { Linker } from './linker.js';
import type { SymbolId } from './model/index.js';

export const enum BindingUse {
  None,
  OnlyExported,
  InCode,
}

export type UseTest = (module: number, binding: number) => BindingUse;

/** A `BindingUse` for each top-level binding. */
export function findBindingUses({ references, localExports, topLevelCount, directEvals }: ModuleSummary): Uint8Array {
  const used = new Uint8Array(topLevelCount).fill(directEvals.length > 0 ? BindingUse.InCode : BindingUse.None);
  for (let at = ReferenceField.Binding; at < references.length; at += ReferenceField.Size)
    used[references[at]] = BindingUse.InCode;
  for (const entry of localExports) used[entry.binding] ||= BindingUse.OnlyExported;
  return used;
}

/** Says what a module does with a binding. Only the modules that it is asked about are read. */
export function createUseTest({ modules }: Linker): UseTest {
  const usedByModule = new Map<number, Uint8Array>();
  return (module, binding) => {
    let used = usedByModule.get(module);
    if (!used) usedByModule.set(module, (used = findBindingUses(modules[module].source.summary)));
    return used[binding];
  };
}

/** Warns of the exports of external modules that are imported, and that no module uses. */
export function checkExternalImports(linker: Linker, useOf: UseTest): void {
  const used = new Set<SymbolId>();
  const idle: { symbol: SymbolId; external: number; name: string; module: number }[] = [];
  for (const [module, { source, requests, dependencies }] of linker.modules.entries()) {
    if (dependencies.every((ref) => ref >= 0)) continue;
    const { symbols, exports } = linker.declarations[module];
    for (const { binding, request, name } of source.summary.imports) {
      if (requests[request] >= 0 || name === null) continue;
      if (useOf(module, binding) !== BindingUse.None) used.add(symbols[binding]);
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
