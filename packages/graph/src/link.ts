import { aliasDefaults } from './alias-defaults.js';
import { bindImports } from './bind-imports.js';
import { bindMembers } from './bind-members.js';
import { checkExternalImports, createUseTest } from './binding-uses.js';
import { declareSymbols } from './declare-symbols.js';
import { findRelays } from './find-relays.js';
import type { EntryRequest, LinkOptions } from './host.js';
import { LinkProblems } from './link-problems.js';
import type { Linker } from './linker.js';
import { listExports } from './list-exports.js';
import type { Entry, ExternalModule, Module, ModuleExports, ModuleGraph, SymbolId } from './model/index.js';
import { ExportResolver } from './resolve-export.js';
import { type Program, type SortedProgram, sortModules } from './sort-modules.js';
import { SymbolTable } from './symbol-table.js';

/** The result depends on the program alone, and not on the order in which it was loaded. */
export function link(program: Program, options: LinkOptions): ModuleGraph {
  const sorted = sortModules(program);
  const linker = createLinker(sorted, options);
  const useOf = createUseTest(linker);
  const entries = toEntries(program.entries, sorted);
  bindImports(linker, new Set(entries.map(({ module }) => module)), useOf);
  checkExternalImports(linker, useOf);
  const follow = aliasDefaults(linker);
  const modules = sorted.modules.map((_, index) => toModule(linker, index, follow));

  const listed = new Map<number, ModuleExports>();
  for (const { module } of entries) {
    const warn = (name: string, providers: readonly number[]): void =>
      linker.problems.conflict(module, name, providers);
    if (!listed.has(module)) listed.set(module, listExports(linker, module, follow, warn));
  }
  const exportsOf = (module: number): ModuleExports => {
    let exports = listed.get(module);
    if (exports === undefined) listed.set(module, (exports = listExports(linker, module, follow)));
    return exports;
  };
  return {
    modules,
    externals: sorted.externalIds.map((id, index) => toExternal(program, id, index, linker.table)),
    order: sorted.order,
    entries,
    symbols: linker.table.symbols,
    relays: findRelays(linker, [...listed.keys()], useOf, follow),
    cycles: sorted.cycles,
    problems: linker.problems.list,
    exportsOf,
  };
}

function createLinker(sorted: SortedProgram, { describe = String, shimMissingExports = false }: LinkOptions): Linker {
  const { modules } = sorted;
  const table = new SymbolTable(modules.length, sorted.externalIds.length);
  const declarations = modules.map((module, index) => declareSymbols(module, index, table));
  const problems = new LinkProblems(sorted, describe);
  const resolver = new ExportResolver(modules, declarations, table, problems, shimMissingExports);
  return { modules, declarations, table, resolver, problems };
}

function toModule(linker: Linker, index: number, follow: (symbol: SymbolId) => SymbolId): Module {
  const { source, settings, requests, dependencies, dynamicImports, cycle, isAsync } = linker.modules[index];
  return {
    index,
    id: source.id,
    code: source.code,
    summary: source.summary,
    sideEffects: settings.moduleSideEffects ?? true,
    requests,
    dependencies,
    dynamicImports,
    onDemand: settings.importsOnDemand ? dependencies.filter((ref) => ref >= 0 && dynamicImports.includes(ref)) : [],
    symbols: linker.declarations[index].symbols,
    memberSymbols: bindMembers(linker, index, follow),
    namespace: linker.table.namespace(index),
    fallbackExport: Math.max(-1, follow(linker.resolver.fallbackOf(index))),
    cycle,
    isAsync,
  };
}

function toExternal(program: Program, id: string, index: number, table: SymbolTable): ExternalModule {
  const { attributes = {}, moduleSideEffects, isRelativePath = false } = program.settingsOf(id);
  return {
    index,
    id,
    attributes,
    sideEffects: moduleSideEffects !== false,
    isRelativePath,
    namespace: table.namespace(~index),
  };
}

function toEntries(requests: readonly EntryRequest[], { refOf }: SortedProgram): Entry[] {
  // A module that is also a plain entry can be loaded at any time.
  const plain = new Set(requests.filter(({ loadedAfter }) => !loadedAfter?.length).map(({ target }) => target.id));
  return requests.map((request) => {
    const { target, name = null, fileName = null, isUserDefined = true, signature = 'exports-only' } = request;
    const loadedAfter = plain.has(target.id) ? [] : request.loadedAfter!.map(({ id }) => refOf(id));
    return { module: refOf(target.id), name, fileName, isUserDefined, signature, loadedAfter };
  });
}
