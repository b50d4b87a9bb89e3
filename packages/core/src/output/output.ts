import type { OutputMemory } from '../build/memory.js';
import type { BuildResult } from '../build/result.js';
import type { PluginDriver } from '../plugins/driver.js';
import type { NormalizedOutputOptions } from '../types/index.js';
import type { Placeholders } from './names/placeholders.js';
import type { FileTable } from './names/file-table.js';

/** One call of `generate` or `write`. */
export interface Output {
  readonly build: BuildResult;
  readonly options: NormalizedOutputOptions;
  readonly namespaceTag: boolean;
  readonly driver: PluginDriver;
  readonly memory: OutputMemory | undefined;
  readonly files: FileTable;
  readonly placeholders: Placeholders;
}
