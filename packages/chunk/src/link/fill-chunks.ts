import { fallbacksOf } from '@roll/graph/model';
import { isNamespaceUsed, namespaceExports, publicExports } from '../find-roots.js';
import type { Start } from '../model/index.js';
import type { Launch } from '../order/rehearse.js';
import { addDraft, type Draft, homeOf, isFileNamespace, type Linking, request, use } from './draft.js';
import { identifierOfModule, initialOf } from './names.js';
import { placeRuntime } from './place-runtime.js';

/** Makes a draft for each group, with its modules in order, and notes what their code uses. */
export function fillChunks(linking: Linking): void {
  const { survey, arrangement, table } = linking;
  const { layout, fixed, deferred } = arrangement;
  const named = findNamedGroups(linking);
  for (const [group, members] of [...layout.members].sort(([, a], [, b]) => a[0] - b[0])) {
    const modules = orderModules(linking, members);
    const namesake = members.findLast((module) => hasPlace(linking, module)) ?? members[0];
    const name =
      fixed.get(group) ?? (named.has(group) ? null : initialOf(identifierOfModule(survey.graph.modules[namesake].id)));
    addDraft(linking, { group, modules, imports: layout.importsOf(group), name, namesake });
  }
  placeRuntime(linking);

  for (const module of survey.placed) {
    const home = homeOf(linking, module);
    const { isIncluded, usedSymbols } = survey.liveness.modules[module];
    if (isIncluded) for (const symbol of usedSymbols) use(linking, home, symbol, module);
    // Whether the chunk passes these on or builds a namespace of them, their owners have to export them.
    publicExports(survey, module)?.forEach((symbol) => request(linking, home, symbol));
    const { namespace } = survey.graph.modules[module];
    if (isNamespaceUsed(survey, module) && !isFileNamespace(linking, namespace)) addNamespace(linking, module);
    for (const target of survey.required.get(module) ?? []) use(linking, home, table.recordOf(target)!);
    if (!deferred.has(module)) continue;
    use(linking, home, table.runtime);
    for (const other of survey.edges[module]) if (deferred.has(other)) use(linking, home, table.recordOf(other)!);
  }
  for (const launch of arrangement.launches) {
    const { module, entries } = launch.load.root;
    const isStartedByLoader = deferred.has(module) && entries.length === 0;
    if (!launch.hasOwnFacade && !isStartedByLoader) addTail(linking, homeOf(linking, module), launch);
  }
}

/** A chunk that is there only to keep an order is as internal as its exports, and is minified with them. */
function findNamedGroups({ survey, arrangement, options }: Linking): Set<number> {
  const { layout, uncut } = arrangement;
  if (!options.minifyInternalExports) return new Set(layout.members.keys());
  const lastModules = [...uncut.members.values()].map((members) => members.at(-1)!);
  return new Set([...lastModules, ...survey.roots.keys()].map((module) => layout.groupOf(module)));
}

function hasPlace({ survey, arrangement, options }: Linking, module: number): boolean {
  const { isIncluded } = survey.liveness.modules[module];
  return isIncluded || survey.roots.has(module) || arrangement.deferred.has(module) || Boolean(options.preserveModules);
}

/** Deferred modules are only defined here. Synchronous ones never wait, so none may stand behind an `await`. */
function orderModules(linking: Linking, members: readonly number[]): number[] {
  const { awaits, isAsync } = linking.survey;
  const firstAwait = members.find((module) => awaits[module]) ?? Infinity;
  const placed = members.filter((module) => hasPlace(linking, module));
  if (firstAwait === Infinity && linking.arrangement.deferred.size === 0) return placed;
  const rank = (module: number): number =>
    linking.arrangement.deferred.has(module) ? -1 : Number(isAsync[module] && module >= firstAwait);
  return placed.sort((a, b) => rank(a) - rank(b));
}

/** Moves the plain modules of a tail to the end of the root's file, and starts the deferred ones among them. */
export function addTail(linking: Linking, draft: Draft, { load, tail }: Launch): void {
  if (tail.size === 0) return;
  const { deferred } = linking.arrangement;
  const modules = draft.modules.filter((module) => deferred.has(module) || !tail.has(module));
  const starts: Start[] = [];
  load.order.forEach((module, position) => {
    if (!tail.has(module) || deferred.has(load.parents[position])) return;
    if (deferred.has(module)) {
      starts.push({ position: modules.length, module });
      use(linking, draft, linking.table.recordOf(module)!);
    } else if (hasPlace(linking, module)) modules.push(module);
  });
  draft.modules = modules;
  draft.starts = starts;
}

export function addNamespace(linking: Linking, module: number): void {
  const { graph } = linking.survey;
  const home = homeOf(linking, module);
  home.namespaces.add(module);
  use(linking, home, graph.modules[module].namespace);
  for (const symbol of namespaceExports(linking.survey, module).values()) use(linking, home, symbol);
  for (const external of graph.exportsOf(module).externalStars) use(linking, home, graph.externals[external].namespace);
  for (const symbol of fallbacksOf(graph, module)) use(linking, home, symbol);
}
