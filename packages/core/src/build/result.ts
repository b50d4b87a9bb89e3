import type { ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';
import type { PluginDriver } from '../plugins/driver.js';
import type { GetModuleInfo, ModuleOrigin, NormalizedInputOptions } from '../types/index.js';
import type { BuildMemory } from './memory.js';
import type { Timer } from './timer.js';

/** A finished build, from which any number of outputs can be generated. */
export interface BuildResult {
  readonly options: NormalizedInputOptions;
  /** The input options that the user left at their defaults. */
  readonly unsetOptions: ReadonlySet<keyof NormalizedInputOptions>;
  readonly graph: ModuleGraph;
  readonly liveness: Liveness;
  readonly driver: PluginDriver;
  readonly timer: Timer;
  /** For each of `graph.modules`. A module that did not change keeps the same object from build to build. */
  readonly origins: readonly ModuleOrigin[];
  /** Every file that the build read or a plugin named. */
  readonly watchFiles: ReadonlySet<string>;
  /** Only for a watcher's build. */
  readonly memory: BuildMemory | undefined;
  readonly getModuleInfo: GetModuleInfo;
  readonly getModuleIds: () => IterableIterator<string>;
  /** Resolves a specifier as an entry is resolved, for `manualChunks`. Throws if it is unknown or external. */
  resolveEntryId(specifier: string): Promise<string>;
}
