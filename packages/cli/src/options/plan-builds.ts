import type { Flags } from '../arguments/flags.js';
import { describeUnknownFlags } from '../arguments/unknown-flags.js';
import { commandError } from '../command-error.js';
import { type CommandName, findConfig, findDefaultConfig } from '../config/find-config.js';
import type { LoadedConfig } from '../config/load-config-file.js';
import { createLogPrinter } from '../terminal/log-printer.js';
import { findCacheDirectory } from './cache-directory.js';
import { mergeOptions } from './merge-options.js';
import { readStdin, STDIN } from './stdin-plugin.js';

/** Works out the options of every build that the command line asks for. `onConfigFile` hears what they came from. */
export async function planBuilds(
  flags: Flags,
  command: CommandName,
  onConfigFile: (path: string) => void = () => {},
): Promise<LoadedConfig> {
  const plan = await (flags.config ? planFromConfig(flags, command, onConfigFile) : planFromFlags(flags, command));
  for (const options of plan.options) {
    if (flags.cache === false) options.cacheDirectory = false;
    else if (options.cache !== false) options.cacheDirectory ??= findCacheDirectory();
  }
  return plan;
}

async function planFromConfig(
  flags: Flags,
  command: CommandName,
  onFile: (path: string) => void,
): Promise<LoadedConfig> {
  const path = findConfig(flags.config as string | true, command);
  onFile(path);
  const { loadConfig } = await import('../config/load-config-file.js');
  // A config function may change the flags, and watch mode calls it more than once.
  return loadConfig(path, structuredClone(flags), flags.w === true, onFile);
}

async function planFromFlags(flags: Flags, command: CommandName): Promise<LoadedConfig> {
  const warnings = createLogPrinter(flags);
  for (const message of describeUnknownFlags(flags)) {
    if (command === 'roll') throw commandError('UNKNOWN_OPTION', `${message} See "roll --help".`);
    warnings.add({ code: 'UNKNOWN_OPTION', message });
  }
  const context = { flags, watchMode: flags.w === true, hasBuiltins: command === 'roll', onLog: warnings.log };
  const options = await mergeOptions({}, context);
  if (options.input === undefined && (await hasPipedEntry(flags))) options.input = STDIN;
  if (options.input === undefined) {
    const config = findDefaultConfig(command);
    const advice = config ? `or pass -c to use ${config}` : `as in "${command} src/main.js -d dist"`;
    throw commandError('MISSING_OPTION', `There is nothing to bundle. Name an entry, ${advice}.`);
  }
  return { options: [options], warnings };
}

/** A script that forgot its entry has an empty standard input, and must not replace its output with nothing. */
async function hasPipedEntry({ stdin }: Flags): Promise<boolean> {
  return stdin === undefined ? !process.stdin.isTTY && (await readStdin()) !== '' : stdin !== false;
}
