import { treeOf } from '../modules/module-info.js';
import type { ModuleRecord, ReusableModule } from '../modules/record.js';
import type { ModuleJSON, RollupCache } from '../types/index.js';

/** A cache that stays in one process keeps its summaries this way. One that went through JSON is analysed again. */
const behindJson = new WeakMap<ModuleJSON, ReusableModule>();

/** The modules of `build.cache`. */
export function toCachedModules(records: Iterable<ModuleRecord>, allowsJsx: boolean): ModuleJSON[] {
  return [...records]
    .filter((record) => record.analysed)
    .map((record) => {
      const transformed = record.transformed!;
      const { tree, transformDependencies, transformFiles, ...texts } = transformed;
      const json: ModuleJSON = {
        id: record.id,
        get ast() {
          return treeOf(transformed, allowsJsx);
        },
        safeVariableNames: null,
        ...texts,
        attributes: record.attributes,
        meta: record.meta,
        moduleSideEffects: record.moduleSideEffects,
        syntheticNamedExports: record.syntheticNamedExports,
        dependencies: [...new Set(record.targets.map(({ id }) => id))],
        resolvedIds: Object.fromEntries(record.resolvedIds),
        transformDependencies: [...transformDependencies],
        transformFiles: transformFiles.length > 0 ? [...transformFiles] : undefined,
      };
      Object.defineProperty(json, 'ast', { enumerable: tree !== undefined });
      behindJson.set(json, record.toReusable());
      return json;
    });
}

/** The modules of the `cache` option. */
export function fromCachedModules(cache: RollupCache): Map<string, ReusableModule> {
  return new Map((cache.modules ?? []).map((json) => [json.id, toReusable(json)]));
}

/** Tools edit a cache to force work, so its fields count for more than what stands behind it. */
function toReusable(json: ModuleJSON): ReusableModule {
  const resolvedIds = new Map(Object.entries(json.resolvedIds ?? {}));
  const known = behindJson.get(json);
  if (known?.transformed.code === json.code && known.transformed.originalCode === json.originalCode)
    return { ...known, resolvedIds };
  const {
    code,
    originalCode,
    originalSourcemap,
    sourcemapChain,
    customTransformCache,
    transformDependencies = [],
  } = json;
  const transformed = {
    code,
    originalCode,
    originalSourcemap,
    sourcemapChain,
    customTransformCache,
    transformDependencies,
    transformFiles: json.transformFiles ?? [],
    tree: known ? undefined : json.ast,
  };
  return { transformed, analysed: null, overrides: json, resolvedIds };
}
