import { fallbacksOf, type SymbolId } from '@roll/graph/model';
import { SymbolFlag } from '@roll/treeshake/model';
import { isNamespaceUsed, keepsSignature, namespaceExports, publicExports, type Root } from '../find-roots.js';
import type { Launch } from '../order/rehearse.js';
import { append } from '../walk.js';
import { addDraft, type Draft, expose, homeOf, type Linking, ownerOf } from './draft.js';
import { canShareFile, type EntryFile, entryFilesOf, isSignatureStrict, nameOfFile } from './entry-files.js';
import { addNamespace, addTail } from './fill-chunks.js';

export interface LazyTarget {
  readonly draft: Draft;
  /** The namespace or loader through which the module is reached, or -1. */
  readonly symbol: SymbolId;
}

export interface Facades {
  /** For each of `graph.entries`. */
  readonly entryDrafts: Draft[];
  readonly lazyTargets: Map<number, LazyTarget>;
}

/** Gives each root a file: its own chunk where the chunk's exports allow that, else one that only re-exports. */
export function addFacades(linking: Linking): Facades {
  const facades: Facades = { entryDrafts: [], lazyTargets: new Map() };
  const residents = new Map<Draft, Launch[]>();
  for (const launch of linking.arrangement.launches)
    append(residents, homeOf(linking, launch.load.root.module), launch);
  for (const [home, launches] of residents) {
    for (const launch of launches) {
      const canBeExact = (): boolean => hasOnlyExportsOf(linking, home, launch, launches);
      const exactFile = addEntryFiles(linking, home, launch, canBeExact, facades.entryDrafts);
      const { module, importers } = launch.load.root;
      if (importers.length > 0)
        facades.lazyTargets.set(module, findLazyTarget(linking, home, launch, canBeExact, exactFile));
    }
  }
  if (linking.options.preserveModules) for (const module of linking.survey.placed) preserveExports(linking, module);
  return facades;
}

/** Returns a file of the entry that has exactly the module's exports, if there is one. */
function addEntryFiles(
  linking: Linking,
  home: Draft,
  launch: Launch,
  canBeExact: () => boolean,
  entryDrafts: Draft[],
): Draft | null {
  const { graph } = linking.survey;
  const { root } = launch.load;
  let exactFile: Draft | null = null;
  entryFilesOf(graph, root).forEach((file, index) => {
    const mayBeHome = index === 0 && !launch.hasOwnFacade;
    const isExact = mayBeHome && home.facadeOf < 0 && (linking.options.preserveModules || canBeExact());
    const fitsHome = home.facadeOf < 0 ? isExact || !isSignatureStrict(graph, root) : canJoin(linking, home, root);
    const draft = mayBeHome && fitsHome ? home : addFacade(linking, home, launch);
    if (draft !== home && launch.hasOwnFacade) addTail(linking, draft, launch);
    if (draft.facadeOf < 0) nameAfterEntry(linking, draft, file);
    present(linking, draft, root);
    for (const entry of file) entryDrafts[entry] = draft;
    if (draft !== home || isExact) exactFile ??= draft;
  });
  return exactFile;
}

function findLazyTarget(
  linking: Linking,
  home: Draft,
  launch: Launch,
  canBeExact: () => boolean,
  exactFile: Draft | null,
): LazyTarget {
  const { survey, options } = linking;
  const { root } = launch.load;
  if (!needsSymbol(linking, root)) {
    if (exactFile) return { draft: exactFile, symbol: -1 };
    // Importers that take known names cannot tell that the chunk has more.
    const isLenient = options.preserveModules || survey.liveness.modules[root.module].namespaceNames !== null;
    const isHomeFree = home.facadeOf < 0 || home.facadeOf === root.module;
    if (launch.hasOwnFacade || (isHomeFree && (isLenient || canBeExact()))) {
      const draft = launch.hasOwnFacade ? addFacade(linking, home, launch) : home;
      if (draft.facadeOf < 0) draft.namesake = root.module;
      present(linking, draft, root);
      return { draft, symbol: -1 };
    }
  }
  const symbol = lazySymbolOf(linking, root);
  const draft = launch.hasOwnFacade && !isLoadedByHomeAlone(linking, launch) ? addFacade(linking, home, launch) : home;
  addNamespace(linking, root.module);
  if (draft !== home) expose(linking, draft, 'module', symbol);
  else if (isImportedFromElsewhere(linking, root)) home.wanted.add(symbol);
  return { draft, symbol };
}

/** A facade that is there only to start the entry adds nothing for a loader. */
function isLoadedByHomeAlone(linking: Linking, { load, sequence }: Launch): boolean {
  const { layout } = linking.arrangement;
  return sequence.every((group) => group === layout.groupOf(load.root.module));
}

function needsSymbol(linking: Linking, { module, importers }: Root): boolean {
  const { survey, options, table } = linking;
  if (fallbacksOf(survey.graph, module).length > 0) return true;
  if (options.preserveModules) return false;
  const home = homeOf(linking, module);
  return (
    table.recordOf(module) !== undefined ||
    isNamespaceUsed(survey, module) ||
    importers.some((importer) => homeOf(linking, importer) === home)
  );
}

function lazySymbolOf({ survey, table }: Linking, { module }: Root): SymbolId {
  return table.loaderOf(module) ?? survey.graph.modules[module].namespace;
}

function isImportedFromElsewhere(linking: Linking, { module, importers }: Root): boolean {
  return importers.some((importer) => homeOf(linking, importer) !== homeOf(linking, module));
}

function exportsOfFile({ survey }: Linking, root: Root): ReadonlyMap<string, SymbolId> {
  if (keepsSignature(survey, root)) return survey.graph.exportsOf(root.module).names;
  return root.importers.length > 0 ? namespaceExports(survey, root.module) : new Map();
}

/** Whether the module's exports cover all that other chunks, and the other roots in it, want of the chunk. */
function hasOnlyExportsOf(linking: Linking, home: Draft, own: Launch, residents: readonly Launch[]): boolean {
  const { table, survey } = linking;
  const offered = new Set(exportsOfFile(linking, own.load.root).values());
  const isCovered = (symbol: SymbolId): boolean => {
    const variable = table.variableFor(symbol);
    return variable < 0 || offered.has(variable) || ownerOf(linking, variable, home) !== home;
  };
  const isResidentCovered = (launch: Launch): boolean => {
    const { root } = launch.load;
    const isOwn = launch === own;
    const isReachedBySymbol = root.importers.length > 0 && (!isOwn || needsSymbol(linking, root));
    const isSymbolWanted = isReachedBySymbol && (launch.hasOwnFacade || isImportedFromElsewhere(linking, root));
    if (isSymbolWanted && !isCovered(lazySymbolOf(linking, root))) return false;
    if (entryFilesOf(survey.graph, root).length <= Number(isOwn)) return true;
    return (
      !(launch.hasOwnFacade && launch.tail.size > 0) && [...exportsOfFile(linking, root).values()].every(isCovered)
    );
  };
  return [...home.wanted].every((variable) => offered.has(variable)) && residents.every(isResidentCovered);
}

function canJoin(linking: Linking, home: Draft, root: Root): boolean {
  const { graph, roots } = linking.survey;
  const host = roots.get(home.facadeOf)!;
  if (!canShareFile(graph, root) || host.importers.length > 0 || isSignatureStrict(graph, host)) return false;
  return [...exportsOfFile(linking, root)].every(([name, symbol]) => (home.signature.get(name) ?? symbol) === symbol);
}

function addFacade(linking: Linking, home: Draft, launch: Launch): Draft {
  const { layout } = linking.arrangement;
  const hoisted =
    linking.options.hoistTransitiveImports === false || linking.options.preserveModules ? [] : launch.sequence;
  const isNeeded = (group: number): boolean =>
    group >= 0 || linking.survey.isPulled[linking.survey.moduleCount + ~group] === 1;
  // The root's chunk runs the others in the right order, unless the launch is the facade's job.
  const groups = launch.hasOwnFacade ? [...launch.sequence, home.group!] : [home.group!, ...hoisted];
  return addDraft(linking, { imports: layout.resolve(groups).filter(isNeeded), namesake: launch.load.root.module });
}

function nameAfterEntry({ survey }: Linking, draft: Draft, file: EntryFile): void {
  draft.entry = file[0];
  draft.name = nameOfFile(survey.graph, file);
  draft.namesake = survey.graph.entries[file[0]].module;
}

function present(linking: Linking, draft: Draft, root: Root): void {
  if (draft.facadeOf < 0) draft.facadeOf = root.module;
  for (const [name, symbol] of exportsOfFile(linking, root)) expose(linking, draft, name, symbol);
  if (!keepsSignature(linking.survey, root) && root.importers.length === 0) return;
  for (const external of linking.survey.graph.exportsOf(root.module).externalStars) draft.externalStars.add(external);
}

/** A preserved module keeps the names of the exports that are in use. */
function preserveExports(linking: Linking, module: number): void {
  const { graph, liveness } = linking.survey;
  const home = homeOf(linking, module);
  const { summary, symbols } = graph.modules[module];
  home.facadeOf = module;
  const published = publicExports(linking.survey, module);
  published?.forEach((symbol, name) => expose(linking, home, name, symbol));
  if (published) for (const external of graph.exportsOf(module).externalStars) home.externalStars.add(external);
  for (const { name, binding } of summary.localExports) {
    const symbol = symbols[binding];
    const isOwn = graph.symbols[symbol].kind === 'local' && ownerOf(linking, symbol, home) === home;
    if (isOwn && liveness.symbols[symbol] & SymbolFlag.Live) expose(linking, home, name, symbol);
  }
}
