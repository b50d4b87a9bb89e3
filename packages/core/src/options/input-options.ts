import fs from 'node:fs/promises';
import { resolve } from 'node:path';
import { fail } from '../logs/errors.js';
import { createLogger, LOG_LEVELS } from '../logs/logger.js';
import type {
  InputOptions,
  NormalizedInputOptions,
  Plugin,
  PluginContextMeta,
  RollupCache,
  RollupFsModule,
  RollupOptions,
  Stages,
} from '../types/index.js';
import { toIdMatcher } from './id-matcher.js';
import { JSX_PRESET, normalizeJsx } from './jsx.js';
import { ANONYMOUS_PLUGIN, flattenPlugins, nameAnonymousPlugins } from './plugin-list.js';
import { normalizeTreeshake, TREESHAKE_PRESET } from './treeshake.js';
import { warnUnknownOptions } from './unknown-options.js';
import {
  ANYTHING,
  BOOLEAN,
  either,
  FUNCTION,
  listOf,
  NUMBER,
  OBJECT,
  oneOf,
  PATTERN,
  type Rule,
  STRING,
  validate,
  withoutUnset,
} from './validate.js';

const ENTRIES: Rule = {
  expected: 'a path, an array of paths, or an object of names and paths',
  accepts: (value) => (typeof value === 'object' ? Object.values(value!) : [value]).every(STRING.accepts),
};
const THREAD_COUNT: Rule = {
  expected: 'a whole number',
  accepts: (value) => Number.isInteger(value) && (value as number) >= 0,
};
const EXTERNAL_IDS: Rule = listOf(either(STRING, PATTERN, oneOf(false, null, undefined)), 'an array of those');

const RULES: Record<keyof RollupOptions, Rule> = {
  builtins: either(BOOLEAN, OBJECT),
  cache: either(BOOLEAN, OBJECT),
  cacheDirectory: either(STRING, oneOf(false)),
  context: STRING,
  experimentalCacheExpiry: NUMBER,
  experimentalLogSideEffects: BOOLEAN,
  external: either(STRING, PATTERN, EXTERNAL_IDS, FUNCTION, BOOLEAN),
  fs: OBJECT,
  input: ENTRIES,
  jsx: either(oneOf(false), JSX_PRESET, OBJECT),
  logLevel: oneOf(...LOG_LEVELS),
  makeAbsoluteExternalsRelative: oneOf(true, false, 'ifRelativeSource'),
  maxParallelFileOps: NUMBER,
  moduleContext: either(OBJECT, FUNCTION),
  onLog: FUNCTION,
  onwarn: FUNCTION,
  output: ANYTHING,
  parser: FUNCTION,
  perf: BOOLEAN,
  plugins: ANYTHING,
  preserveEntrySignatures: oneOf(false, 'strict', 'allow-extension', 'exports-only'),
  preserveSymlinks: BOOLEAN,
  shimMissingExports: BOOLEAN,
  stages: OBJECT,
  strictDeprecations: BOOLEAN,
  threads: either(BOOLEAN, THREAD_COUNT),
  treeshake: either(BOOLEAN, TREESHAKE_PRESET, OBJECT),
  watch: either(BOOLEAN, OBJECT),
};

const STAGE_RULES: Record<keyof Stages, Rule> = {
  analyse: FUNCTION,
  graph: FUNCTION,
  treeshake: FUNCTION,
  chunk: FUNCTION,
  render: FUNCTION,
};

const RENAMED = { entry: 'input', dest: 'output.file' };

export interface Normalized {
  readonly options: NormalizedInputOptions;
  readonly unsetOptions: ReadonlySet<keyof NormalizedInputOptions>;
}

export async function normalizeInputOptions(raw: InputOptions, meta: PluginContextMeta): Promise<Normalized> {
  rejectRenamedOptions(raw);
  validate(raw, RULES);
  const given = withoutUnset(raw);
  const { input = [], context = 'undefined', stages = {}, maxParallelFileOps = 1000 } = given;
  const builtins = given.builtins === true ? {} : (given.builtins ?? false);
  const plugins = nameAnonymousPlugins(await flattenPlugins(given.plugins), ANONYMOUS_PLUGIN);
  if (builtins) plugins.push(...((await import('@roll/builtins')).builtins(builtins) as unknown as Plugin[]));
  const onLog = createLogger(given, plugins, meta);
  warnUnknownOptions(raw, Object.keys(RULES), 'input options', onLog);
  validate(stages, STAGE_RULES, 'stages.');
  warnUnknownOptions(stages, Object.keys(STAGE_RULES), 'stages', onLog);

  const options: NormalizedInputOptions = {
    builtins,
    cache: normalizeCache(given.cache),
    cacheDirectory: given.cacheDirectory ?? false,
    context,
    experimentalCacheExpiry: given.experimentalCacheExpiry ?? 10,
    experimentalLogSideEffects: given.experimentalLogSideEffects ?? false,
    external: toIdMatcher(given.external),
    fs: given.fs ?? (fs as unknown as RollupFsModule),
    input: typeof input === 'string' ? [input] : input,
    jsx: normalizeJsx(given.jsx, onLog),
    logLevel: given.logLevel ?? 'info',
    makeAbsoluteExternalsRelative: given.makeAbsoluteExternalsRelative ?? 'ifRelativeSource',
    maxParallelFileOps: maxParallelFileOps > 0 ? maxParallelFileOps : Infinity,
    moduleContext: normalizeModuleContext(given.moduleContext, context),
    onLog,
    parser: given.parser,
    perf: given.perf ?? false,
    plugins,
    preserveEntrySignatures: given.preserveEntrySignatures ?? 'exports-only',
    preserveSymlinks: given.preserveSymlinks ?? false,
    shimMissingExports: given.shimMissingExports ?? false,
    stages,
    strictDeprecations: given.strictDeprecations ?? false,
    threads: given.threads ?? true,
    treeshake: normalizeTreeshake(given.treeshake, onLog),
  };
  const names = Object.keys(options) as (keyof NormalizedInputOptions)[];
  return { options, unsetOptions: new Set(names.filter((name) => !(name in given))) };
}

function rejectRenamedOptions(raw: object): void {
  if (!Object.keys(RENAMED).some((name) => name in raw)) return;
  const renames = Object.entries(RENAMED).map(([old, current]) => `"${old}" is now "${current}"`);
  fail({ code: 'INVALID_OPTION', message: `These options are from an early Rollup: ${renames.join(', and ')}.` });
}

/** A whole earlier build is accepted in place of its cache. */
function normalizeCache(option: InputOptions['cache']): NormalizedInputOptions['cache'] {
  if (typeof option !== 'object') return option === false ? false : undefined;
  return (option as { cache?: RollupCache }).cache ?? option;
}

function normalizeModuleContext(option: InputOptions['moduleContext'], context: string): (id: string) => string {
  if (typeof option === 'function') return (id) => option(id) ?? context;
  const byId = new Map(Object.entries(option ?? {}).map(([path, value]) => [resolve(path), value]));
  return (id) => byId.get(id) ?? context;
}
