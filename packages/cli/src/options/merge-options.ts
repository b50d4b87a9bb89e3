import { flattenPlugins, type LogHandler, type MergedRollupOptions, type RollupOptions } from '@roll/core';
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import {
  BUILTIN_FLAGS,
  commaSeparated,
  type Flags,
  INPUT_FLAGS,
  isRecord,
  OUTPUT_FLAGS,
  splitPair,
  valuesOf,
} from '../arguments/flags.js';
import { commandError } from '../command-error.js';
import { routeLogs } from './route-logs.js';
import { stdinPlugin } from './stdin-plugin.js';

export interface MergeContext {
  readonly flags: Flags;
  readonly watchMode: boolean;
  /** Whether the built-in plugins are on when neither the config nor a flag says. */
  readonly hasBuiltins: boolean;
  readonly onLog: LogHandler;
}

type Options = Record<string, unknown>;

/** Flags that need more than copying. */
const SPECIAL = new Set(['builtins', 'cache', 'external', 'globals', 'input', 'parser', 'watch']);
const INPUT_NAMES = [...INPUT_FLAGS.keys(), 'moduleContext'].filter((name) => !SPECIAL.has(name));
const OUTPUT_NAMES = [...OUTPUT_FLAGS.keys(), 'amd', 'manualChunks', 'paths'].filter((name) => !SPECIAL.has(name));

/** Lays the flags over one build of a config. */
export async function mergeOptions(config: RollupOptions, context: MergeContext): Promise<MergedRollupOptions> {
  const { flags } = context;
  const globals = Object.fromEntries(commaSeparated(flags.globals).map((pair) => splitGlobal(pair)));
  const options = overlay(config as Options, flags, INPUT_NAMES);

  const input = inputFromFlags(flags);
  if (input !== undefined) options.input = input;
  options.external = mergeExternal(config.external, [...commaSeparated(flags.external), ...Object.keys(globals)]);
  const builtins = mergeBuiltins(config.builtins ?? context.hasBuiltins, flags);
  if (builtins) options.builtins = builtins;
  else delete options.builtins;
  if (context.watchMode && config.watch !== false) options.watch = mergeValue(config.watch, flags.watch ?? true);
  if (options.watch === true) delete options.watch;
  if (typeof flags.parser === 'string')
    options.parser = await (await import('./load-parser.js')).loadParser(flags.parser);
  options.onLog = routeLogs(config, options.logLevel as RollupOptions['logLevel'], context.onLog);
  options.plugins = [...(await flattenPlugins(config.plugins)), ...(await pluginsFromFlags(flags))];

  const outputs = [config.output ?? []].flat();
  options.output = await Promise.all(
    (outputs.length > 0 ? outputs : [{}]).map(async (output) => {
      const merged = overlay(output as Options, flags, OUTPUT_NAMES);
      if (flags.globals !== undefined) merged.globals = mergeValue(output.globals, globals);
      if (typeof flags.sourcemap === 'string' && flags.sourcemap.endsWith('.map')) merged.sourcemap = true;
      return { ...merged, plugins: await flattenPlugins(output.plugins) };
    }),
  );
  return options as unknown as MergedRollupOptions;
}

function overlay(config: Options, flags: Flags, names: readonly string[]): Options {
  const merged = { ...config };
  for (const name of names) if (flags[name] !== undefined) merged[name] = mergeValue(config[name], flags[name]);
  const { treeshake } = flags;
  if (names === INPUT_NAMES && isRecord(treeshake) && treeshake.manualPureFunctions !== undefined) {
    (merged.treeshake as Options).manualPureFunctions = commaSeparated(treeshake.manualPureFunctions);
  }
  return merged;
}

/** A group of options, such as `treeshake`, is merged key by key. There, a string stands for a preset. */
function mergeValue(configured: unknown, flag: unknown): unknown {
  if (isRecord(flag)) {
    return {
      ...(isRecord(configured) ? configured : typeof configured === 'string' && { preset: configured }),
      ...flag,
    };
  }
  if (!isRecord(configured) || flag === false) return flag;
  return flag === true ? configured : { ...configured, preset: flag };
}

/** The id may hold a colon, as `node:fs` does. */
function splitGlobal(pair: string): [id: string, name: string] {
  const at = pair.lastIndexOf(':');
  if (at > 0) return [pair.slice(0, at), pair.slice(at + 1)];
  throw commandError('INVALID_OPTION', `The flag --globals takes ID:NAME, not "${pair}".`);
}

function inputFromFlags(flags: Flags): string[] | Record<string, string> | undefined {
  const positionals = valuesOf(flags._);
  if (positionals.length > 0 && flags.input !== undefined) {
    throw commandError('DUPLICATE_IMPORT_OPTIONS', 'Give the entries either with --input or as arguments, not both.');
  }
  const entries = [...positionals, ...valuesOf(flags.input)];
  if (entries.length === 0) return undefined;
  // A file's own name may hold an equals sign.
  const named = entries.map((entry) => (existsSync(entry) ? ([entry, undefined] as const) : splitPair(entry, '=')));
  if (named.every(([, file]) => file === undefined)) return entries;
  return Object.fromEntries(
    named.map(([name, file]) => (file === undefined ? [parse(name).name, name] : [name, file])),
  );
}

function mergeExternal(configured: RollupOptions['external'], ids: readonly string[]): RollupOptions['external'] {
  if (typeof configured !== 'function') return [configured ?? [], ids].flat();
  return ids.length === 0 ? configured : (id, ...rest) => ids.includes(id) || configured(id, ...rest);
}

/** A flag of the built-in plugins, such as `--minify`, turns them on. */
function mergeBuiltins(configured: RollupOptions['builtins'], flags: Flags): unknown {
  const given = [...BUILTIN_FLAGS.keys()].filter((name) => flags[name] !== undefined);
  const needing = given.find((name) => flags[name] !== false);
  if (flags.builtins === false && needing) {
    throw commandError(
      'INVALID_OPTION',
      `The flag --${needing} needs the built-in plugins, which --no-builtins turns off.`,
    );
  }
  if (!needing && !(flags.builtins ?? configured)) return false;
  const merged: Options = { ...(isRecord(configured) && configured) };
  for (const name of given) merged[name] = flags[name];
  if (flags.conditions !== undefined) merged.conditions = commaSeparated(flags.conditions);
  if (flags.define !== undefined) {
    const defined = Object.fromEntries(valuesOf(flags.define).map((pair) => splitDefinition(pair)));
    merged.define = mergeValue(isRecord(configured) && configured.define, defined);
  }
  return merged;
}

function splitDefinition(pair: string): [key: string, code: string] {
  const [key, code] = splitPair(pair, '=');
  if (code) return [key, code];
  throw commandError('INVALID_OPTION', `The flag --define takes KEY=VALUE, not "${pair}".`);
}

async function pluginsFromFlags(flags: Flags): Promise<unknown[]> {
  const plugins = flags.stdin === false ? [] : [stdinPlugin(typeof flags.stdin === 'string' ? flags.stdin : '')];
  if (flags.waitForBundleInput) plugins.push((await import('./wait-for-input.js')).waitForInputPlugin());
  if (flags.plugin) plugins.push(...(await (await import('./load-plugins.js')).loadPlugins(valuesOf(flags.plugin))));
  return plugins;
}
