import { resolve } from 'node:path';
import { BuildMemory } from '../build/memory.js';
import { startBuild } from '../build/start-build.js';
import type { PluginDriver } from '../plugins/driver.js';
import type {
  ChangeEvent,
  OutputOptions,
  RollupBuild,
  RollupError,
  RollupWatchOptions,
  WatcherOptions,
} from '../types/index.js';
import { checkWatchOptions } from './check-options.js';
import { settleAll, type WatchEmitter } from './emitter.js';
import { FileWatcher } from './file-watcher.js';
import { couldShadow, placesToExpect } from './missing-imports.js';
import { checkInputIsOutsideOutput, createWatchFilter, isInside } from './watch-options.js';

const TEMPORARY_FILE = /[/\\]\.roll-[^/\\]*\.tmp(?:[/\\]|$)/;

/** One config under watch: its builds, what they remember, and the files that they depend on. */
export class Task {
  readonly options: WatcherOptions;
  readonly #config: RollupWatchOptions;
  readonly #outputs: readonly OutputOptions[];
  readonly #outputPaths: readonly string[];
  readonly #emitter: WatchEmitter;
  readonly #isWatched: (id: string) => boolean;
  readonly #memory: BuildMemory;
  readonly #files: FileWatcher;
  #driver: PluginDriver | undefined;
  /** Held until the running build ends, which must see one state of what it remembers. */
  #newChanges: [id: string, event: ChangeEvent][] = [];
  #isStale = true;
  #lacksImport = false;

  constructor(config: RollupWatchOptions, emitter: WatchEmitter, onChange: (id: string, event: ChangeEvent) => void) {
    checkWatchOptions(config);
    this.options = config.watch || {};
    this.#config = config;
    this.#emitter = emitter;
    this.#outputs = [config.output ?? {}].flat();
    this.#outputPaths = this.#outputs.flatMap(({ file, dir }) => (file || dir ? resolve((file || dir)!) : []));
    if (!this.options.allowInputInsideOutputPath) checkInputIsOutsideOutput(config, this.#outputs);
    this.#isWatched = createWatchFilter(this.options);
    this.#memory = new BuildMemory(this.#isWatched);

    const invalidate = (id: string, event: ChangeEvent): void => {
      this.#newChanges.push([id, event]);
      onChange(id, event);
      this.options.onInvalidate?.(id);
    };
    this.#files = new FileWatcher(this.options.chokidar ?? {}, {
      onChange: invalidate,
      onChangeInFolder: (path, event) => {
        if (this.#isWatched(path) && !this.#isOutput(path)) invalidate(path, event);
      },
      onNewNeighbour: (path) => {
        if (!this.#isWatched(path) || this.#isOutput(path)) return;
        if (this.#lacksImport || couldShadow(path, (other) => this.#files.has(other))) invalidate(path, 'create');
      },
    });
  }

  get hasNewChanges(): boolean {
    return this.#newChanges.length > 0;
  }

  /** Forgets what the changes have outdated. Returns whether a build is due. */
  takeChanges(): boolean {
    for (const [id, event] of this.#newChanges) this.#memory.invalidate(id, event);
    this.#isStale ||= this.hasNewChanges;
    this.#newChanges = [];
    return this.#isStale;
  }

  async run(): Promise<void> {
    const about = { input: this.#config.input, output: this.#outputPaths };
    await this.#emitter.emit('event', { code: 'BUNDLE_START', ...about });
    this.#isStale = false;
    const startedAt = Date.now();
    const { result, error } = await this.#build();
    const duration = Date.now() - startedAt;
    if (this.#emitter.isClosed) return result?.close();
    await this.#watchFiles(error, startedAt);
    await this.#emitter.emit(
      'event',
      error ? { code: 'ERROR', error, result } : { code: 'BUNDLE_END', ...about, duration, result },
    );
  }

  async tellPlugins(...call: ['closeWatcher', []] | ['watchChange', [string, { event: ChangeEvent }]]): Promise<void> {
    await this.#driver?.parallel(...(call as ['closeWatcher', []]));
  }

  close(): Promise<void> {
    this.#files.close();
    return this.tellPlugins('closeWatcher', []);
  }

  async #build(): Promise<{ result: RollupBuild | null; error?: RollupError }> {
    let result: RollupBuild | null = null;
    try {
      const build = (result = await startBuild(this.#config, {
        memory: this.#memory,
        onDriver: (driver) => (this.#driver = driver),
        onWatchFile: (id) => this.#isWatched(id) && this.#files.expect(id),
      }));
      if (!this.options.skipWrite && !this.#emitter.isClosed) {
        await settleAll(this.#outputs.map((output) => build.write(output)));
      }
      return { result };
    } catch (error) {
      return { result, error: (error ?? new Error('The build failed.')) as RollupError };
    }
  }

  #watchFiles(error: RollupError | undefined, startedAt: number): Promise<void> {
    for (const path of this.#memory.missingFiles) if (this.#isWatched(path)) this.#files.expectMissing(path);
    const places = error && placesToExpect(error, this.#config.input);
    this.#lacksImport = places !== undefined;
    // A failed build has not seen all of its files, so those of the one before it still count.
    return this.#files.commit({ keepsOthers: error !== undefined, places: places ?? [], startedAt });
  }

  /** Whether the build wrote it itself. That must not set off another one. */
  #isOutput(path: string): boolean {
    if (TEMPORARY_FILE.test(path)) return true;
    return this.#outputPaths.some(
      (output) => path === `${output}.map` || isInside(path, output) || isInside(output, path),
    );
  }
}
