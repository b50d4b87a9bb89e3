import { createLoader, type EntryHandle, type Loader } from '@roll/graph';
import { FileEmitter } from '../files/emitter.js';
import { fail } from '../logs/errors.js';
import { emittedEntry } from '../modules/entries.js';
import type { ModuleEnvironment } from '../modules/environment.js';
import { accessThrough, DISK, type FileAccess } from '../modules/file-access.js';
import { FileFinder } from '../modules/find-file.js';
import { createHost } from '../modules/host.js';
import { Limiter } from '../modules/limiter.js';
import type { ReusableModule } from '../modules/record.js';
import { ModuleRegistry } from '../modules/registry.js';
import { Resolver } from '../modules/resolver.js';
import type { Normalized } from '../options/input-options.js';
import { parseAst } from '../parse-ast.js';
import { PluginDriver } from '../plugins/driver.js';
import { createLogFunctions } from '../plugins/log-functions.js';
import { PluginCaches } from '../plugins/plugin-caches.js';
import type {
  EmittedChunk,
  LoadOptions,
  ModuleInfo,
  NormalizedInputOptions,
  Plugin,
  PluginContext,
  PluginContextMeta,
  ResolvedId,
} from '../types/index.js';
import { type Analyser, createAnalyser } from './analyser.js';
import type { BuildMemory } from './memory.js';
import { fromCachedModules } from './rollup-cache.js';
import { Timer } from './timer.js';

/** How a watcher takes part in a build. */
export interface WatchLink {
  readonly memory: BuildMemory;
  /** Called before `buildStart`. */
  onDriver?(driver: PluginDriver): void;
  /** Called before the file is read. */
  onWatchFile?(file: string): void;
}

/** The parts of one build, wired together, and the context through which plugins reach them. */
export class BuildSession implements ModuleEnvironment {
  readonly options: NormalizedInputOptions;
  readonly unsetOptions: Normalized['unsetOptions'];
  readonly timer: Timer;
  readonly registry: ModuleRegistry;
  readonly access: FileAccess;
  readonly limiter: Limiter;
  readonly analyser: Analyser;
  readonly pluginCaches: PluginCaches;
  readonly driver: PluginDriver;
  readonly resolver: Resolver;
  readonly loader: Loader<ResolvedId>;
  readonly previous: ReadonlyMap<string, ReusableModule>;
  readonly memory: BuildMemory | undefined;
  readonly jsxKey: string;
  readonly watchFiles = new Set<string>();
  /** Entries can be added until the graph is loaded. */
  isLoading = true;
  private readonly moduleErrors = new Set<unknown>();

  constructor(
    { options, unsetOptions }: Normalized,
    private readonly meta: PluginContextMeta,
    private readonly watch: WatchLink | undefined,
  ) {
    const { cache, onLog } = options;
    const memory = watch?.memory;
    this.options = options;
    this.unsetOptions = unsetOptions;
    this.memory = memory;
    this.jsxKey = JSON.stringify(options.jsx);
    this.timer = new Timer(options.perf);
    this.registry = new ModuleRegistry(options.jsx !== false);
    this.access = unsetOptions.has('fs') ? DISK : accessThrough(options.fs);
    this.limiter = new Limiter(options.maxParallelFileOps);
    this.previous =
      cache === false ? new Map() : memory?.modules.size ? memory.modules : fromCachedModules(cache ?? { modules: [] });
    this.analyser = createAnalyser(options, this.previous.size > 0);
    this.pluginCaches = new PluginCaches(
      cache !== false && (memory?.pluginCaches?.serialize() ?? cache?.plugins),
      options.experimentalCacheExpiry,
    );

    const files = new FileEmitter({
      options,
      addChunk: (chunk) => this.addChunk(chunk),
      addWatchFile: this.addWatchFile,
    });
    const createContext = this.createContext.bind(this);
    this.driver = new PluginDriver(options.plugins, files, {
      onLog,
      timer: this.timer,
      openCalls: new Set(),
      moduleErrors: this.moduleErrors,
      createContext,
    });
    const finder = new FileFinder(this.access, options.preserveSymlinks, (path) => memory?.missingFiles.add(path));
    this.resolver = new Resolver(options, this.driver, finder, (file) => {
      memory?.resolutionDependencies.add(file);
      this.addWatchFile(file);
    });
    this.loader = (options.stages.graph ?? createLoader)(createHost(this));
  }

  readonly addWatchFile = (file: string): void => {
    if (this.watchFiles.has(file)) return;
    this.watchFiles.add(file);
    this.watch?.onWatchFile?.(file);
  };

  /** Plugins call these functions unbound. */
  private createContext(plugin: Plugin, files: FileEmitter, plugins: readonly Plugin[]): PluginContext {
    return {
      meta: { ...this.meta },
      ...createLogFunctions(plugin.name, this.options),
      resolve: (source, importer, options) => this.resolver.resolveFor(plugin, source, importer, options),
      load: (options) => this.preload(options),
      parse: parseAst,
      getModuleIds: this.registry.getModuleIds,
      getModuleInfo: this.registry.getModuleInfo,
      emitFile: (file) => files.emitFile(file),
      getFileName: (referenceId) => files.getFileName(referenceId),
      setAssetSource: (referenceId, source) => files.setAssetSource(referenceId, source),
      addWatchFile: this.addWatchFile,
      getWatchFiles: () => [...this.watchFiles],
      cache: this.pluginCaches.cacheOf(plugin, plugins),
      fs: this.options.fs,
      memoize: (key, compute) => this.analyser.memoize([plugin.name, ...key], compute),
    };
  }

  /** `this.load`. */
  async preload({ resolveDependencies, ...given }: LoadOptions): Promise<ModuleInfo> {
    const target = this.resolver.withDefaults(given, false, {});
    const isNew = !this.registry.records.has(target.id);
    if (isNew) this.registry.add(target).isPreloaded = true;
    else if (this.registry.get(target.id).isExternal) this.registry.add(target);
    try {
      await this.limiter.widenWhile(this.loader.preload(target, resolveDependencies ? 'resolved' : 'loaded'));
    } catch (error) {
      this.moduleErrors.add(error);
      throw error;
    }
    return this.registry.getModuleInfo(target.id)!;
  }

  private addChunk(chunk: EmittedChunk): EntryHandle {
    if (!this.isLoading)
      fail({ code: 'INVALID_ROLLUP_PHASE', message: 'A chunk cannot be emitted after the modules are loaded.' });
    return this.loader.addEntry(emittedEntry(this, chunk));
  }
}
