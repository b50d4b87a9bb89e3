import type { ModuleGraph } from '@roll/graph/model';
import { treeshake } from '@roll/treeshake';
import type { Liveness } from '@roll/treeshake/model';
import { fail } from '../logs/errors.js';
import { relativeId } from '../logs/paths.js';
import { resolveEntry, userEntry } from '../modules/entries.js';
import type { ResolvedId } from '../types/index.js';
import { checkGraph, checkLiveness } from './check-modules.js';
import type { BuildResult } from './result.js';
import type { BuildSession } from './session.js';

const MANUAL_CHUNK_MODULE = {
  code: 'UNRESOLVED_ENTRY',
  externalCode: 'EXTERNAL_MODULES_CANNOT_BE_INCLUDED_IN_MANUAL_CHUNKS',
  description: '"manualChunks" module',
};

/** From the entries to a shaken graph. */
export async function runStages(session: BuildSession): Promise<BuildResult> {
  await loadModules(session);
  const graph = await linkModules(session);
  const liveness = shake(session, graph);
  const { options, unsetOptions, driver, timer, registry, watchFiles, memory } = session;
  return {
    options,
    unsetOptions,
    graph,
    liveness,
    driver,
    timer,
    origins: graph.modules.map(({ id }) => registry.get(id).analysed!.origin),
    watchFiles,
    memory,
    getModuleInfo: registry.getModuleInfo,
    getModuleIds: registry.getModuleIds,
    async resolveEntryId(specifier) {
      const target = await resolveEntry(session, specifier, undefined, MANUAL_CHUNK_MODULE);
      await preloadWithImports(session, target);
      return target.id;
    },
  };
}

/** A module in `manualChunks` that nothing imports still names the modules that it imports for the chunk. */
async function preloadWithImports(session: BuildSession, root: ResolvedId): Promise<void> {
  const targets = new Map([[root.id, root]]);
  for (const target of targets.values()) {
    const known = session.registry.records.get(target.id);
    if (known?.isIncluded != null && !known.isPreloaded) continue;
    const info = await session.preload({ ...target, resolveDependencies: true });
    for (const next of info.importedIdResolutions) if (!next.external) targets.set(next.id, next);
  }
}

async function loadModules(session: BuildSession): Promise<void> {
  const { options, loader, timer } = session;
  const end = timer.start('## load modules');
  for (const [name, specifier] of Object.entries(options.input)) {
    loader.addEntry(userEntry(session, specifier, Array.isArray(options.input) ? null : name));
  }
  await loader.settled();
  session.isLoading = false;
  end();
}

async function linkModules(session: BuildSession): Promise<ModuleGraph> {
  const { options, loader, registry, timer } = session;
  const end = timer.start('## sort and link');
  const graph = await loader.finish(
    { shimMissingExports: options.shimMissingExports, describe: relativeId },
    session.memory?.links,
  );
  if (graph.entries.length === 0)
    fail({ code: 'MISSING_OPTION', message: 'You must supply options.input, or emit a chunk from a plugin.' });
  registry.finish(graph.entries.map((entry) => graph.modules[entry.module].id));
  checkGraph(session, graph);
  end();
  return graph;
}

function shake(session: BuildSession, graph: ModuleGraph): Liveness {
  const { options, registry, timer } = session;
  const hasContext = options.context !== 'undefined' || !session.unsetOptions.has('moduleContext');
  const settings = { ...options.treeshake, enabled: options.treeshake !== false, hasContext };
  const liveness = timer.measure('## shake', () =>
    (options.stages.treeshake ?? treeshake)(graph, settings, session.memory?.shakes),
  );
  for (const record of registry.records.values()) if (!record.isExternal) record.isIncluded = false;
  for (const { id, index } of graph.modules) registry.get(id).isIncluded = liveness.modules[index].isIncluded;
  checkLiveness(session, graph, liveness);
  return liveness;
}
