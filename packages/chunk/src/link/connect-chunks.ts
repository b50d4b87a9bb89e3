import type { SymbolId } from '@roll/graph/model';
import { canLoadFirst, namespaceExports } from '../find-roots.js';
import type { Chunk, ChunkDependency, ChunkExport, ChunkImport, ChunkRef, DynamicTarget } from '../model/index.js';
import type { Facades } from './add-facades.js';
import { type Draft, homeOf, isFileNamespace, type Linking, ownerOf } from './draft.js';
import { createNamer, nameOfSymbol } from './names.js';

interface Numbering {
  readonly indexes: ReadonlyMap<Draft, number>;
  /** The name under which each chunk exports each of its variables. */
  readonly exportNames: ReadonlyMap<Draft, ReadonlyMap<SymbolId, string>>;
}

interface OpenDependency extends ChunkDependency {
  readonly imports: ChunkImport[];
  readonly reExports: ChunkDependency['reExports'][number][];
}

export interface Connected {
  readonly chunks: Chunk[];
  readonly chunkOfEntry: number[];
  readonly dynamicTargets: Map<number, DynamicTarget>;
}

/** Numbers the chunks, names their exports, and spells out what each imports from each other. */
export function connectChunks(linking: Linking, { entryDrafts, lazyTargets }: Facades): Connected {
  const drafts = [...new Set([...entryDrafts, ...linking.drafts])];
  const indexes = new Map(drafts.map((draft, index) => [draft, index]));
  const exportNames = new Map(drafts.map((draft) => [draft, nameExports(linking, draft)]));

  const dynamicTargets = new Map<number, DynamicTarget>();
  const lazyDrafts = new Set<Draft>();
  for (const [module, { draft, symbol }] of lazyTargets) {
    const isReached = linking.survey.roots
      .get(module)!
      .importers.some((importer) => homeOf(linking, importer) !== draft);
    const exportName = (isReached ? exportNames.get(draft)!.get(symbol) : null) ?? null;
    dynamicTargets.set(module, { chunk: indexes.get(draft)!, symbol, exportName });
    if (isReached) lazyDrafts.add(draft);
  }
  const numbering = { indexes, exportNames };
  const chunks = drafts.map((draft, index): Chunk => {
    const { modules, starts, facadeOf, entry, name, namesake } = draft;
    const { dependencies, exports } = describeLinks(linking, draft, numbering);
    const { entries } = linking.survey.graph;
    const isEntry = entry >= 0 && canLoadFirst(linking.survey, linking.survey.roots.get(facadeOf)!);
    return {
      index,
      modules,
      namespaces: describeNamespaces(linking, draft),
      starts,
      deferralSymbols: listDeferralSymbols(linking, draft),
      hasAwait: hasAwait(linking, draft),
      dependencies,
      exports,
      externalStars: [...draft.externalStars],
      facadeOf,
      entry,
      isEntry,
      isImplicitEntry: entry >= 0 && !isEntry,
      name,
      namesake,
      fileName: entry >= 0 ? entries[entry].fileName : null,
      dynamicDependencies: findDynamicDependencies(linking, draft, index, dynamicTargets),
      isDynamicEntry: lazyDrafts.has(draft),
    };
  });
  return { chunks, chunkOfEntry: entryDrafts.map((draft) => indexes.get(draft)!), dynamicTargets };
}

/** Adds the wanted variables to the draft's signature. */
function nameExports({ survey, table, options }: Linking, draft: Draft): Map<SymbolId, string> {
  const names = new Map<SymbolId, string>();
  for (const [name, symbol] of draft.signature) if (!names.has(symbol)) names.set(symbol, name);
  if (draft.wanted.size === 0) return names;
  // An importer may ask for a name that the module does not have, and must find nothing.
  const asked = (draft.facadeOf >= 0 && survey.liveness.modules[draft.facadeOf].namespaceNames) || [];
  const isMinified = Boolean(options.minifyInternalExports) && !options.preserveModules;
  // `import a from` is shorter than `import { b as a } from`, which pays off from the second importer on.
  const [sole] = draft.wanted;
  if (
    isMinified &&
    options.favoursDefault &&
    draft.facadeOf < 0 &&
    draft.wanted.size === 1 &&
    draft.hasManyRequesters
  ) {
    draft.signature.set('default', sole);
    return names.set(sole, 'default');
  }
  const nameFor = createNamer([...draft.signature.keys(), ...asked], isMinified);
  for (const variable of [...draft.wanted].sort((a, b) => a - b)) {
    if (names.has(variable)) continue;
    names.set(variable, nameFor(nameOfSymbol(survey.graph, table.symbols[variable])));
    draft.signature.set(names.get(variable)!, variable);
  }
  return names;
}

function describeNamespaces({ survey }: Linking, { namespaces }: Draft): Chunk['namespaces'] {
  if (namespaces.size === 0) return [];
  return [...namespaces]
    .sort((a, b) => a - b)
    .map((module) => ({
      module,
      members: [...namespaceExports(survey, module)].map(([name, symbol]) => ({ name, symbol })),
    }));
}

function listDeferralSymbols({ table, runtimeDraft }: Linking, draft: Draft): SymbolId[] {
  if (table.runtime < 0) return [];
  const deferred = draft.modules.filter((module) => table.recordOf(module) !== undefined);
  const hasRuntime = runtimeDraft ? runtimeDraft === draft : deferred.length > 0;
  return [
    ...(hasRuntime ? [table.runtime] : []),
    ...deferred.map((module) => table.recordOf(module)!),
    ...deferred.flatMap((module) => table.loaderOf(module) ?? []),
  ];
}

function hasAwait({ survey, table }: Linking, { starts, modules }: Draft): boolean {
  return (
    starts.some(({ module }) => survey.isAsync[module]) ||
    modules.some((module) => survey.awaits[module] && table.recordOf(module) === undefined)
  );
}

function describeLinks(
  linking: Linking,
  draft: Draft,
  { indexes, exportNames }: Numbering,
): Pick<Chunk, 'dependencies' | 'exports'> {
  const { table, draftOfGroup } = linking;
  const dependencies = new Map<ChunkRef, OpenDependency>();
  const refOf = (owner: Draft | number): ChunkRef => (typeof owner === 'number' ? owner : indexes.get(owner)!);
  const dependOn = (target: ChunkRef): OpenDependency => {
    let dependency = dependencies.get(target);
    if (dependency === undefined) dependencies.set(target, (dependency = { target, imports: [], reExports: [] }));
    return dependency;
  };
  const importOf = (variable: SymbolId): { from: ChunkRef; name: string | null } | null => {
    const owner = ownerOf(linking, variable, draft);
    const symbol = table.symbols[variable];
    if (symbol.kind === 'external') return { from: refOf(owner), name: symbol.name };
    if (isFileNamespace(linking, variable)) return { from: refOf(owner), name: null };
    return owner === draft ? null : { from: refOf(owner), name: exportNames.get(owner as Draft)!.get(variable)! };
  };

  for (const group of draft.imports) dependOn(group < 0 ? group : indexes.get(draftOfGroup.get(group)!)!);
  for (const symbol of draft.uses) {
    const source = importOf(symbol);
    if (source) dependOn(source.from).imports.push({ symbol, name: source.name });
  }
  const exports: ChunkExport[] = [];
  for (const [name, symbol] of [...draft.signature].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const source = table.variableFor(symbol) === symbol ? importOf(symbol) : null;
    if (source) dependOn(source.from).reExports.push({ symbol, name: source.name, exportedAs: name });
    exports.push({ name, symbol, from: source?.from ?? null });
  }
  for (const external of draft.externalStars) dependOn(~external);
  return { dependencies: [...dependencies.values()], exports };
}

function findDynamicDependencies(
  { survey }: Linking,
  draft: Draft,
  index: number,
  targets: ReadonlyMap<number, DynamicTarget>,
): ChunkRef[] {
  if (!draft.modules.some((module) => survey.lazyImports.has(module))) return [];
  const refs = draft.modules.flatMap((module) => survey.lazyImports.get(module) ?? []);
  const chunks = new Set(refs.map((ref) => (ref < 0 ? ref : targets.get(ref)!.chunk)));
  chunks.delete(index);
  return [...chunks];
}
