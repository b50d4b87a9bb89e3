import type { Analyser } from '../build/analyser.js';
import type { BuildMemory } from '../build/memory.js';
import type { Timer } from '../build/timer.js';
import type { PluginDriver } from '../plugins/driver.js';
import type { NormalizedInputOptions } from '../types/index.js';
import type { FileAccess } from './file-access.js';
import type { Limiter } from './limiter.js';
import type { ReusableModule } from './record.js';
import type { ModuleRegistry } from './registry.js';
import type { Resolver } from './resolver.js';

/** What the steps that resolve, load, transform and analyse a module share. */
export interface ModuleEnvironment {
  readonly options: NormalizedInputOptions;
  readonly driver: PluginDriver;
  readonly registry: ModuleRegistry;
  readonly resolver: Resolver;
  readonly access: FileAccess;
  readonly limiter: Limiter;
  readonly analyser: Analyser;
  readonly timer: Timer;
  /** From the `cache` option, or from a watcher's last build. */
  readonly previous: ReadonlyMap<string, ReusableModule>;
  readonly memory: BuildMemory | undefined;
  /** The `jsx` option as JSON. */
  readonly jsxKey: string;
  addWatchFile(file: string): void;
}
