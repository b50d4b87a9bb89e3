import type { Host } from '@roll/graph';
import { fail } from '../logs/errors.js';
import { locateOriginal } from '../logs/locate-original.js';
import { isAbsolutePath, relativeId } from '../logs/paths.js';
import { andThen } from '../maybe-promise.js';
import type { LogHandler, ResolvedId } from '../types/index.js';
import type { ModuleEnvironment } from './environment.js';
import { loadModule } from './load.js';
import type { ModuleRecord } from './record.js';
import { ImportResolver } from './resolve-import.js';

/** Connects `@roll/graph` to plugins and files. */
export function createHost(environment: ModuleEnvironment): Host<ResolvedId> {
  const { registry, driver, options } = environment;
  const imports = new ImportResolver(environment);
  return {
    load: ({ id }) => loadModule(environment, registry.get(id)),
    resolve: (request, importer) => imports.resolve(registry.get(importer), request.specifier, request),
    resolveDynamic: (site, importer) => imports.resolveDynamic(registry.get(importer), site),
    onResolved(id, targets, dynamicTargets) {
      const record = registry.get(id);
      record.targets = targets;
      record.dynamicTargets = dynamicTargets;
      const hooks = driver.has('moduleParsed') ? driver.parallel('moduleParsed', [registry.getModuleInfo(id)!]) : [];
      return andThen(hooks, () => (record.isSettled = true));
    },
    onImport(target, importer, site) {
      if (site.phase !== 'evaluation' && !target.external)
        rejectPhase(site, registry.get(importer), target, options.onLog);
      const record = registry.add(target, importer);
      ('argument' in site ? (record.dynamicImporters ??= []) : record.importers).push(importer);
    },
    settingsOf(id) {
      const record = registry.get(id);
      if (!record.isExternal) return record;
      const { attributes, moduleSideEffects, resolution } = record;
      return {
        attributes,
        moduleSideEffects,
        isRelativePath: resolution.external !== 'absolute' && isAbsolutePath(id),
      };
    },
  };
}

/** Before the target is loaded, which may well not be JavaScript. */
function rejectPhase(
  { phase, start }: { phase: string; start: number },
  { id, analysed }: ModuleRecord,
  target: ResolvedId,
  onLog: LogHandler,
): never {
  const message = `An import in the "${phase}" phase works only for an external module. Add "${relativeId(target.id)}" to the "external" option.`;
  return fail(
    locateOriginal(
      { code: `NON_EXTERNAL_${phase.toUpperCase()}_PHASE_IMPORT`, id, message },
      start,
      id,
      analysed!,
      onLog,
    ),
  );
}
