import { BindingKind, bindingKind } from '@roll/analyse/model';
import { BindingUse, type UseTest } from './binding-uses.js';
import type { ExportSlot } from './declare-symbols.js';
import type { Linker } from './linker.js';
import type { SymbolId } from './model/index.js';

/**
 * See `ModuleGraph.relays`. Follows each export that the program asks for back to its declaration, each step once.
 * Where every module may have side effects, they all run anyway.
 */
export function findRelays(
  linker: Linker,
  entries: readonly number[],
  useOf: UseTest,
  follow: (symbol: SymbolId) => SymbolId,
): Map<SymbolId, number[]> {
  const { modules, declarations, resolver } = linker;
  const relays = new Map<SymbolId, number[]>();
  if (modules.every(({ settings }) => settings.moduleSideEffects !== false)) return relays;

  const wanted = new Set<ExportSlot>();
  const wantedWhole = new Set(entries);
  function want(module: number, name: string | null): void {
    if (module < 0) return;
    if (name === null) return void wantedWhole.add(module);
    const exporters = declarations[module].exports.has(name) ? [module] : resolver.stars.providersOf(module, name);
    for (const exporter of exporters) wanted.add(declarations[exporter].exports.get(name)!);
    if (exporters.length > 0) return;
    for (const other of [module, ...resolver.stars.openEndedOf(module)]) {
      const fallback = other >= 0 && modules[other].settings.syntheticNamedExports;
      const slot = fallback && declarations[other].exports.get(fallback === true ? 'default' : fallback);
      if (slot) wanted.add(slot);
    }
  }

  for (const [module, { source, requests, dynamicImports }] of modules.entries()) {
    const { imports, reExports } = source.summary;
    for (const { binding, request, name } of imports)
      if (name === null || useOf(module, binding) === BindingUse.InCode) want(requests[request], name);
    for (const { request, imported } of reExports) if (imported === null) want(requests[request], null);
    for (const target of dynamicImports) if (typeof target === 'number') want(target, null);
  }
  for (const module of wantedWhole) {
    for (const slot of declarations[module].exports.values()) wanted.add(slot);
    if (declarations[module].stars.length > 0)
      for (const name of resolver.stars.indexOf(module).keys()) want(module, name);
  }

  // The loop also sees the slots that it adds.
  for (const slot of wanted) {
    const symbol = follow(slot.symbol);
    const { source, settings } = modules[slot.module];
    const isAlias = slot.via === 'declaration' && symbol !== slot.symbol;
    const passesImport =
      slot.via === 'import' ||
      (isAlias && bindingKind(source.summary, source.summary.anonymousDefault!.aliasOf) === BindingKind.Import);
    if (slot.via !== 'declaration' && slot.imported !== null) want(slot.from, slot.imported);
    if (symbol < 0 || !(passesImport || (slot.via === 're-export' && settings.moduleSideEffects !== false))) continue;
    if (relays.has(symbol)) relays.get(symbol)!.push(slot.module);
    else relays.set(symbol, [slot.module]);
  }
  return relays;
}
