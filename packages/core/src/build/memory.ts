import { resolve, sep } from 'node:path';
import { PlanCache } from '@roll/chunk';
import { LinkCache } from '@roll/graph';
import { DraftCache } from '@roll/render';
import { ShakeCache } from '@roll/treeshake';
import type { ModuleRecord, ReusableModule } from '../modules/record.js';
import { WrittenFiles } from '../output/write/written-files.js';
import type { PluginCaches } from '../plugins/plugin-caches.js';
import type { ChangeEvent, NormalizedOutputOptions } from '../types/index.js';

/** What one output's builds hand on to one another. */
export interface OutputMemory {
  readonly plans: PlanCache;
  readonly drafts: DraftCache;
  readonly written: WrittenFiles;
}

/** What one watcher's builds hand on to one another, so that a rebuild does only the work that a change causes. */
export class BuildMemory {
  /** Paths that resolution tried in vain. If one appears, an import may lead elsewhere. */
  readonly missingFiles = new Set<string>();
  /** Files that `resolveId` hooks asked to watch. They stay watched for as long as the resolutions are kept. */
  readonly resolutionDependencies = new Set<string>();
  modules = new Map<string, ReusableModule>();
  pluginCaches: PluginCaches | undefined;
  /** Whether the resolutions in `modules` still hold. */
  areResolutionsCurrent = true;
  readonly links = new LinkCache();
  readonly shakes = new ShakeCache();
  private outputs = new Map<string, OutputMemory>();
  /** The outputs of the build before. One that this build does not ask for is forgotten with the next. */
  private earlierOutputs = new Map<string, OutputMemory>();
  private texts = new Map<string, string>();
  private readonly changes = new Map<string, ChangeEvent>();

  /** `isWatched` promises that `invalidate` hears of every change to a file. */
  constructor(private readonly isWatched: (file: string) => boolean) {}

  invalidate(file: string, event: ChangeEvent): void {
    // An update does not undo that the file was deleted or created before it.
    if (event !== 'update' || !this.changes.has(file)) this.changes.set(file, event);
  }

  /** Forgets what the changes since the last build have made untrue. */
  startBuild(): void {
    const changed = [...this.changes.keys()].map((file) => resolve(file));
    for (const [file, event] of this.changes) {
      if (event !== 'update' || !this.modules.has(file) || this.resolutionDependencies.has(file))
        this.areResolutionsCurrent = false;
      this.texts.delete(file);
    }
    this.changes.clear();
    if (!this.areResolutionsCurrent) {
      this.missingFiles.clear();
      this.resolutionDependencies.clear();
    }
    const isChanged = (dependency: string): boolean => {
      const path = resolve(dependency);
      return changed.some((file) => file === path || file.startsWith(path + sep));
    };
    for (const [id, { transformed }] of this.modules) {
      if (transformed.transformDependencies.some(isChanged)) this.modules.delete(id);
    }
  }

  ofOutput({ format, dir, file }: NormalizedOutputOptions): OutputMemory {
    const key = JSON.stringify([format, dir, file]);
    const known = this.outputs.get(key) ?? this.earlierOutputs.get(key);
    const output = known ?? { plans: new PlanCache(), drafts: new DraftCache(), written: new WrittenFiles() };
    this.outputs.set(key, output);
    return output;
  }

  /** The text of a file that is known not to have changed since it was read. */
  textOf(file: string): string | undefined {
    const text = this.texts.get(file);
    return text !== undefined && this.isWatched(file) ? text : undefined;
  }

  /** The files whose text is remembered, and which therefore have to stay watched. */
  files(): Iterable<string> {
    return this.texts.keys();
  }

  /** A failed build may not have reached every module, so it forgets none. */
  endBuild(records: Iterable<ModuleRecord>, hasFailed: boolean): void {
    if (!hasFailed) {
      this.modules = new Map();
      this.texts = new Map();
      [this.earlierOutputs, this.outputs] = [this.outputs, new Map()];
      this.areResolutionsCurrent = true;
    }
    for (const record of records) {
      // A plugin may remember that a module failed, so it has to see the next text even if that is an old one.
      if (record.hasFailed) this.modules.delete(record.id);
      if (!record.transformed) continue;
      this.modules.set(record.id, record.toReusable());
      if (record.isFromFile) this.texts.set(record.id, record.transformed.originalCode);
    }
  }
}
