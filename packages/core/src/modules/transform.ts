import { pluginError } from '../logs/errors.js';
import { deprecate } from '../logs/report.js';
import { combinedSourceMap } from '../output/maps/combined.js';
import type { Handler } from '../plugins/handlers.js';
import { createLogFunctions } from '../plugins/log-functions.js';
import type {
  CachedFile,
  MaybePromise,
  PluginCache,
  PluginContext,
  ProgramNode,
  SourceDescription,
  SourceMapInput,
  SourceMapLink,
  TransformPluginContext,
  TransformResult,
} from '../types/index.js';
import type { ModuleEnvironment } from './environment.js';
import type { ModuleRecord, Transformed } from './record.js';

interface Progress extends Transformed {
  code: string;
  tree: ProgramNode | undefined;
  customTransformCache: boolean;
  readonly sourcemapChain: SourceMapLink[];
  readonly transformDependencies: string[];
  readonly transformFiles: CachedFile[];
}

/** Passes a loaded module through the `transform` hooks. */
export function transform(
  environment: ModuleEnvironment,
  record: ModuleRecord,
  loaded: SourceDescription,
): MaybePromise<Transformed> {
  const progress: Progress = {
    originalCode: loaded.code,
    originalSourcemap: loaded.map ?? null,
    sourcemapChain: [],
    code: loaded.code,
    tree: loaded.ast ?? undefined,
    customTransformCache: false,
    transformDependencies: [],
    transformFiles: [],
  };
  return runHandlers(environment, record, progress, 0);
}

function runHandlers(
  environment: ModuleEnvironment,
  record: ModuleRecord,
  progress: Progress,
  from: number,
): MaybePromise<Transformed> {
  const { driver } = environment;
  const handlers = driver.handlers('transform');
  for (let index = from; index < handlers.length; index++) {
    const handler = handlers[index];
    if (handler.filter?.(record.id, progress.code) === false) continue;
    const context = createContext(environment, handler, record.id, progress);
    const result = driver.call(handler, [progress.code, record.id, { attributes: record.attributes }], context);
    if (result instanceof Promise) {
      return result.then((value) => {
        apply(value, handler.plugin.name, environment, record, progress);
        return runHandlers(environment, record, progress, index + 1);
      });
    }
    apply(result, handler.plugin.name, environment, record, progress);
  }
  return progress;
}

function apply(
  result: TransformResult,
  plugin: string,
  { options }: ModuleEnvironment,
  record: ModuleRecord,
  progress: Progress,
): void {
  if (typeof result === 'string') return replaceCode(progress, plugin, result, undefined, undefined);
  if (!result || typeof result !== 'object') return;
  try {
    checkAttributesUnset(result, 'transform', options);
  } catch (error) {
    throw pluginError(error, plugin, 'transform', record.id);
  }
  record.update(result);
  if (result.code != null) return replaceCode(progress, plugin, result.code, result.map, result.ast ?? undefined);
  if (result.map || result.ast) {
    const message = `The plugin "${plugin}" returned a "map" or an "ast" without "code", so it is ignored.`;
    options.onLog('warn', { code: 'NO_TRANSFORM_MAP_OR_AST_WITHOUT_CODE', message });
  }
}

export function checkAttributesUnset(
  result: Partial<SourceDescription>,
  hook: string,
  options: ModuleEnvironment['options'],
): void {
  if (result.attributes)
    deprecate(`Returning "attributes" from the "${hook}" hook is deprecated.`, options, { isQuiet: true });
}

function replaceCode(
  progress: Progress,
  plugin: string,
  code: string,
  map: SourceMapInput | undefined,
  tree: ProgramNode | undefined,
): void {
  if (map !== null) progress.sourcemapChain.push(map ? { plugin, map } : { plugin });
  progress.code = code;
  progress.tree = tree;
}

function createContext(
  { driver, options }: ModuleEnvironment,
  { plugin }: Handler,
  id: string,
  progress: Progress,
): TransformPluginContext {
  const base = driver.contextOf(plugin);
  const { code } = progress;
  const own: Omit<TransformPluginContext, keyof PluginContext> & Partial<TransformPluginContext> = {
    cache: noticeUse(base.cache, progress),
    addWatchFile(file) {
      progress.transformDependencies.push(file);
      base.addWatchFile(file);
    },
    emitFile(file) {
      const referenceId = base.emitFile(file);
      progress.transformFiles.push({ ...file, referenceId });
      if (file.type === 'asset' && file.originalFileName) progress.transformDependencies.push(file.originalFileName);
      return referenceId;
    },
    setAssetSource() {
      const message =
        'A "transform" hook is cached, so it cannot call "setAssetSource". Give the source to "emitFile".';
      return base.error({ code: 'INVALID_SETASSETSOURCE', message });
    },
    getCombinedSourcemap: () => combinedSourceMap(id, code, progress, options.onLog),
  };
  // A spread would give each context a shape of its own, which lives as long as the process.
  return Object.assign({}, base, createLogFunctions(plugin.name, options, { id, code }), own);
}

/** A hook that keeps a cache of its own is run in every build. */
function noticeUse(cache: PluginCache, progress: Progress): PluginCache {
  const used = (): PluginCache => ((progress.customTransformCache = true), cache);
  return {
    has: (key) => used().has(key),
    get: (key) => used().get(key),
    set: (key, value) => used().set(key, value),
    delete: (key) => used().delete(key),
  };
}
