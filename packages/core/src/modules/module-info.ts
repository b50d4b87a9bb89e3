import type { ModuleSummary } from '@roll/analyse/model';
import { parseAst } from '../parse-ast.js';
import type { ModuleInfo, ProgramNode, ResolvedId } from '../types/index.js';
import type { ModuleRecord, Transformed } from './record.js';

/** A live view of a record. Everything is worked out when it is read. */
export function createModuleInfo(record: ModuleRecord, allowsJsx: boolean): ModuleInfo {
  let tree: ProgramNode | undefined;
  const summary = (): ModuleSummary | undefined => record.analysed?.summary;
  return {
    id: record.id,
    isExternal: record.isExternal,
    safeVariableNames: null,
    get code() {
      return record.analysed && record.transformed!.code;
    },
    get ast() {
      return record.analysed && (tree ??= treeOf(record.transformed!, allowsJsx));
    },
    get isEntry() {
      return record.isEntry;
    },
    get isIncluded() {
      return record.isIncluded;
    },
    get hasDefaultExport() {
      return record.analysed && exportNames(record.analysed.summary).includes('default');
    },
    get exports() {
      return record.isExternal ? null : exportNames(summary());
    },
    get exportedBindings() {
      return record.isExternal ? null : exportsBySource(summary());
    },
    get importedIdResolutions() {
      return distinctBySpecifier(record.targets, summary()?.requests);
    },
    get importedIds() {
      return distinctBySpecifier(record.targets, summary()?.requests).map(({ id }) => id);
    },
    get dynamicallyImportedIdResolutions() {
      return record.dynamicTargets.filter(isResolution);
    },
    get dynamicallyImportedIds() {
      return record.dynamicTargets.filter(isResolution).map(({ id }) => id);
    },
    // Which importers are known to a module's own hooks would be a matter of timing, so none are.
    get importers() {
      return record.isSettled ? sortedSet(record.importers) : [];
    },
    get dynamicImporters() {
      return record.isSettled ? sortedSet(record.dynamicImporters) : [];
    },
    get implicitlyLoadedAfterOneOf() {
      return record.isEntry ? [] : sortedSet(record.loadedAfter);
    },
    get implicitlyLoadedBefore() {
      return sortedSet((record.loadedBefore ?? []).filter(({ isEntry }) => !isEntry).map(({ id }) => id));
    },
    get attributes() {
      return record.attributes;
    },
    set attributes(value) {
      record.attributes = value;
    },
    get meta() {
      return record.meta;
    },
    set meta(value) {
      record.meta = value;
    },
    get moduleSideEffects() {
      return record.moduleSideEffects;
    },
    set moduleSideEffects(value) {
      record.sideEffectsOverride = value;
    },
    get syntheticNamedExports() {
      return record.syntheticNamedExports;
    },
    set syntheticNamedExports(value) {
      record.syntheticOverride = value;
    },
  };
}

export function treeOf({ tree, code }: Transformed, allowsJsx: boolean): ProgramNode {
  return tree ?? parseAst(code, { jsx: allowsJsx });
}

export function isResolution(target: ResolvedId | string | null): target is ResolvedId {
  return typeof target === 'object' && target !== null;
}

function sortedSet(ids: readonly string[] | null): string[] {
  return [...new Set(ids)].sort();
}

function distinctBySpecifier(targets: readonly ResolvedId[], requests: ModuleSummary['requests'] = []): ResolvedId[] {
  return [...new Map(targets.map((target, index) => [requests[index].specifier, target])).values()];
}

function exportNames(summary: ModuleSummary | undefined): string[] {
  if (!summary) return [];
  return [...summary.localExports, ...summary.reExports]
    .map(({ name }) => name)
    .concat(summary.starExports.map(() => '*'));
}

function exportsBySource(summary: ModuleSummary | undefined): Record<string, string[]> {
  const bySource = new Map([['.', summary?.localExports.map(({ name }) => name) ?? []]]);
  const stars = summary?.starExports.map((request) => ({ request, name: '*' })) ?? [];
  for (const { request, name } of [...(summary?.reExports ?? []), ...stars]) {
    const { specifier } = summary!.requests[request];
    if (!bySource.has(specifier)) bySource.set(specifier, []);
    bySource.get(specifier)!.push(name);
  }
  return Object.fromEntries(bySource);
}
