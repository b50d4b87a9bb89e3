import type { MergedRollupOptions, RollupOptions } from '@roll/core';
import { resolve } from 'node:path';
import { type Flags, isRecord } from '../arguments/flags.js';
import { describeUnknownFlags } from '../arguments/unknown-flags.js';
import { commandError } from '../command-error.js';
import { mergeOptions } from '../options/merge-options.js';
import { type BatchWarnings, createLogPrinter } from '../terminal/log-printer.js';
import { displayPath } from '../terminal/output.js';
import { isRollConfig } from './find-config.js';
import { importConfig } from './import-config.js';

export interface LoadedConfig {
  readonly options: MergedRollupOptions[];
  readonly warnings: BatchWarnings;
}

/** Runs a config file, and lays `flags` over each build that it describes, as the command does. */
export function loadConfigFile(
  fileName: string,
  flags: object = {},
  watchMode: boolean = false,
): Promise<LoadedConfig> {
  return loadConfig(resolve(fileName), flags as Flags, watchMode, () => {});
}

export async function loadConfig(
  path: string,
  flags: Flags,
  watchMode: boolean,
  onFile: (path: string) => void,
): Promise<LoadedConfig> {
  const warnings = createLogPrinter(flags);
  try {
    const exported = await importConfig(path, flags, warnings.log, onFile);
    const configs: unknown[] = [typeof exported === 'function' ? await exported(flags) : await exported].flat();
    if (configs.length === 0 || !configs.every((config) => isRecord(config) && Object.keys(config).length > 0)) {
      const expected = 'an options object, an array of them, or a function or promise that gives either';
      throw commandError('MISSING_CONFIG', `The default export of ${displayPath(path)} must be ${expected}.`);
    }
    const context = { flags, watchMode, hasBuiltins: isRollConfig(path), onLog: warnings.log };
    const options: MergedRollupOptions[] = [];
    for (const config of configs) options.push(await mergeOptions(config as RollupOptions, context));
    // Only a warning, and only now: a config function may read flags of its own, and delete them.
    for (const message of describeUnknownFlags(flags)) {
      options[0].onLog!('warn', { code: 'UNKNOWN_OPTION', message }, () => {
        throw commandError('UNKNOWN_OPTION', message);
      });
    }
    return { options, warnings };
  } catch (error) {
    warnings.flush();
    throw error;
  }
}
