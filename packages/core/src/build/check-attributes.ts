import type { ImportAttributes } from '@roll/analyse/model';
import type { Module, ModuleGraph } from '@roll/graph/model';
import { locateOriginal } from '../logs/locate-original.js';
import { relativeId } from '../logs/paths.js';
import type { ModuleEnvironment } from '../modules/environment.js';
import { isResolution } from '../modules/module-info.js';
import type { ResolvedId } from '../types/index.js';

type Sites = readonly {
  readonly attributes: ImportAttributes;
  readonly specifier: string | null;
  readonly start: number;
}[];

/** Warns where importers disagree: a module has one set of attributes, whatever they ask for. */
export function checkAttributes(environment: ModuleEnvironment, { modules }: ModuleGraph): void {
  const isNeeded = modules.some(({ id, summary }) => {
    const { targets, dynamicTargets } = environment.registry.get(id);
    return usesAttributes(summary.requests, targets) || usesAttributes(summary.dynamicImports, dynamicTargets);
  });
  if (isNeeded) for (const module of modules) checkImportsOf(module, environment);
}

function usesAttributes(sites: Sites, targets: readonly (ResolvedId | string | null)[]): boolean {
  for (let index = 0; index < sites.length; index++) {
    const target = targets[index];
    for (const _ in sites[index].attributes) return true;
    if (isResolution(target)) for (const _ in target.attributes) return true;
  }
  return false;
}

function checkImportsOf({ id, summary }: Module, { registry, options }: ModuleEnvironment): void {
  const record = registry.get(id);
  const sites: Sites = [...summary.requests, ...summary.dynamicImports];
  const firstAsked = new Map<string | null, ImportAttributes>();
  for (const [index, target] of [...record.targets, ...record.dynamicTargets].entries()) {
    if (!isResolution(target)) continue;
    const { specifier, attributes, start } = sites[index];
    const earlier = specifier === null ? undefined : firstAsked.get(specifier);
    if (!earlier) firstAsked.set(specifier, attributes);
    const [asked, settled] = (
      earlier ? [attributes, earlier] : [target.attributes, registry.get(target.id).resolution.attributes]
    ).map(describe);
    if (asked === settled) continue;
    const message = `"${relativeId(id)}" imports "${relativeId(target.id)}" with ${asked}, but it is already imported with ${settled}.`;
    options.onLog(
      'warn',
      locateOriginal(
        { code: 'INCONSISTENT_IMPORT_ATTRIBUTES', id, message },
        start,
        id,
        record.analysed!,
        options.onLog,
      ),
    );
  }
}

function describe(attributes: ImportAttributes): string {
  const keys = Object.keys(attributes).sort();
  return keys.length === 0 ? 'no attributes' : JSON.stringify(attributes, keys);
}
