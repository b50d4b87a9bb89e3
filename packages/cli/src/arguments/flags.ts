/**
 * How a flag takes its value:
 * - `switch`: none.
 * - `text`, `number`: one, and the last use wins.
 * - `list`: one for each use.
 * - a pattern: the next argument, if it matches. So `-m inline` has a value, and `-m main.js` has none.
 */
export type FlagKind = 'switch' | 'text' | 'number' | 'list' | RegExp;

const ANYTHING = /^/;
/** Not a path: the name of a preset or a mode. */
const WORD = /^[\w-]+$/;

const each = (kind: FlagKind, names: string): [string, FlagKind][] => names.split(/\s+/).map((name) => [name, kind]);

/** Flags that steer the command, and are not options of a build. */
export const COMMAND_FLAGS: ReadonlyMap<string, FlagKind> = new Map([
  ['config', ANYTHING],
  ['stdin', /(?!)/],
  ...each('switch', 'bundleConfigAsCjs failAfterWarnings forceExit help json silent stackTrace version'),
  ...each('switch', 'waitForBundleInput'),
  ...each('text', 'configImportAttributesKey'),
  ...each('list', 'configPlugin environment filterLogs plugin report'),
]);

/** Flags that set a field of the `builtins` option. */
export const BUILTIN_FLAGS: ReadonlyMap<string, FlagKind> = new Map([
  ['minify', 'switch'],
  ...each('list', 'conditions define'),
  ...each('text', 'packages platform tsconfig'),
]);

export const INPUT_FLAGS: ReadonlyMap<string, FlagKind> = new Map([
  ['makeAbsoluteExternalsRelative', /^ifRelativeSource$/],
  ['treeshake', WORD],
  ['treeshake.moduleSideEffects', /^no-external$/],
  ['treeshake.propertyReadSideEffects', /^always$/],
  ...each(
    'switch',
    `builtins cache experimentalLogSideEffects perf preserveSymlinks shimMissingExports strictDeprecations
    treeshake.annotations treeshake.correctVarValueBeforeDeclaration treeshake.tryCatchDeoptimization
    treeshake.unknownGlobalSideEffects
    watch watch.allowInputInsideOutputPath watch.clearScreen watch.skipWrite watch.chokidar.usePolling`,
  ),
  ...each(
    'text',
    `cacheDirectory context logLevel parser preserveEntrySignatures treeshake.preset
    jsx jsx.factory jsx.fragment jsx.importSource jsx.jsxImportSource jsx.mode jsx.preset
    watch.onBundleEnd watch.onBundleStart watch.onEnd watch.onError watch.onStart`,
  ),
  ...each('number', 'experimentalCacheExpiry maxParallelFileOps threads watch.buildDelay watch.chokidar.interval'),
  ...each('list', 'external input treeshake.manualPureFunctions watch.exclude watch.include'),
]);

export const OUTPUT_FLAGS: ReadonlyMap<string, FlagKind> = new Map([
  ['esModule', /^if-default-prop$/],
  ['globals', 'list'],
  ['experimentalMinChunkSize', 'number'],
  ['indent', /^\s*$/],
  ['sourcemap', /^(?:inline|hidden)$|\.map$/],
  ...each(
    'switch',
    `amd.autoId amd.forceJsExtensionForImports compact dynamicImportInCjs extend externalImportAssertions
    externalImportAttributes externalLiveBindings freeze hoistTransitiveImports inlineDynamicImports
    minifyInternalExports noConflict onlyExplicitManualChunks preserveModules reexportProtoFromExternal
    sanitizeFileName sourcemapDebugIds sourcemapExcludeSources strict systemNullSetters validate
    generatedCode.arrowFunctions generatedCode.constBindings generatedCode.objectShorthand
    generatedCode.reservedNamesAsProps generatedCode.symbols`,
  ),
  ...each(
    'text',
    `amd.basePath amd.define amd.id assetFileNames banner chunkFileNames dir entryFileNames exports file footer format
    generatedCode generatedCode.preset hashCharacters importAttributesKey interop intro name outro preserveModulesRoot
    sourcemapBaseUrl sourcemapFile sourcemapFileNames virtualDirname`,
  ),
]);

/** Options that are maps with keys of the user's choice: `--paths.lodash ./lodash.js`. */
export const KEYED_FLAGS: ReadonlyMap<string, FlagKind> = new Map([
  ['manualChunks', 'list'],
  ['moduleContext', 'text'],
  ['paths', 'text'],
]);

export const SHORT_FLAGS: Readonly<Record<string, string>> = {
  c: 'config',
  d: 'dir',
  e: 'external',
  f: 'format',
  g: 'globals',
  h: 'help',
  i: 'input',
  m: 'sourcemap',
  n: 'name',
  o: 'file',
  p: 'plugin',
  v: 'version',
  w: 'watch',
};

export const ALL_FLAGS: ReadonlyMap<string, FlagKind> = new Map([
  ...COMMAND_FLAGS,
  ...BUILTIN_FLAGS,
  ...INPUT_FLAGS,
  ...OUTPUT_FLAGS,
]);

/** What the command line says, in the form that a config function receives it. `_` holds what is not a flag. */
export type Flags = Record<string, unknown>;

/** The values of a flag that may be given any number of times. */
export function valuesOf(value: unknown): string[] {
  return value === undefined || value === false ? [] : [value].flat().map(String);
}

/** The same, for a flag whose values may also be joined by commas. */
export function commaSeparated(value: unknown): string[] {
  return valuesOf(value).flatMap((list) => list.split(',').filter(Boolean));
}

/** Splits `key:value` at the first separator. */
export function splitPair(pair: string, separator: string): [key: string, value: string | undefined] {
  const at = pair.indexOf(separator);
  return at < 0 ? [pair, undefined] : [pair.slice(0, at), pair.slice(at + 1)];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
