import { resolve } from 'node:path';
import type { BuildResult } from '../../build/result.js';
import { fail, invalidOption } from '../../logs/errors.js';
import { deprecate } from '../../logs/report.js';
import type {
  AddonFunction,
  GetInterop,
  InternalModuleFormat,
  InteropType,
  NormalizedAmdOptions,
  NormalizedGeneratedCodeOptions,
  NormalizedOutputOptions,
  OutputOptions,
  Plugin,
} from '../../types/index.js';
import { checkConflicts } from './conflicts.js';
import { checkKnownOptions, INTEROP } from './known-options.js';

const FORMAT_ALIASES: Readonly<Record<string, string>> = {
  esm: 'es',
  module: 'es',
  commonjs: 'cjs',
  systemjs: 'system',
};

/** What file systems, URLs or shells treat specially. The colon of a drive letter is no such thing. */
// oxlint-disable-next-line no-control-regex
const UNSAFE_IN_FILE_NAME = /[\0-\x1f\x7f"#$%&*+,;<=>?[\]^`{|}]|(?<!^[a-z]):/gi;

function normalizeAmd({ amd }: OutputOptions): NormalizedAmdOptions {
  const wrapper = {
    define: amd?.define || 'define',
    forceJsExtensionForImports: amd?.forceJsExtensionForImports ?? false,
  };
  return amd?.autoId
    ? { ...wrapper, autoId: true, basePath: amd.basePath ?? '' }
    : { ...wrapper, autoId: false, id: amd?.id };
}

function chosenFeatures({ generatedCode }: OutputOptions): Partial<NormalizedGeneratedCodeOptions> {
  const { preset, ...chosen } = typeof generatedCode === 'string' ? { preset: generatedCode } : generatedCode || {};
  if (!preset) return chosen;
  const isModern = preset === 'es2015';
  const defined = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined));
  return {
    arrowFunctions: isModern,
    constBindings: isModern,
    objectShorthand: isModern,
    symbols: isModern,
    ...defined,
  };
}

/** Namespace objects have their tag, as in the source, unless the user has ruled symbols out. */
export function wantsNamespaceTag(options: OutputOptions): boolean {
  return chosenFeatures(options).symbols !== false;
}

function normalizeInterop({ interop }: OutputOptions): GetInterop {
  if (typeof interop !== 'function') return () => interop ?? 'default';
  const known = new Map<string | null, InteropType>();
  return (id) => {
    if (!known.has(id)) known.set(id, interop(id));
    const type = known.get(id)!;
    return INTEROP.accepts(type)
      ? type
      : fail(invalidOption('output.interop', `return one of ${INTEROP.expected}`, type));
  };
}

function normalizeAddon(addon: string | AddonFunction | undefined): AddonFunction {
  return typeof addon === 'function' ? addon : () => addon || '';
}

function withTrailingSlash(url: string | undefined): string | undefined {
  return url ? url.replace(/\/?$/, '/') : undefined;
}

export function normalizeOutputOptions(
  options: OutputOptions,
  plugins: Plugin[],
  build: BuildResult,
): NormalizedOutputOptions {
  checkKnownOptions(options, build.options.onLog);
  checkConflicts(options, build);
  if (options.externalImportAssertions !== undefined) {
    deprecate('"output.externalImportAssertions" is deprecated. Use "output.externalImportAttributes".', build.options);
  }
  const { sanitizeFileName = true, sourcemapIgnoreList = true } = options;
  const format = (FORMAT_ALIASES[options.format!] ?? (options.format || 'es')) as InternalModuleFormat;
  const compact = options.compact || false;
  const features = chosenFeatures(options);
  const externalImportAttributes = options.externalImportAttributes ?? options.externalImportAssertions ?? true;
  const defaultSanitize = (name: string): string =>
    sanitizeFileName === false ? name : name.replace(UNSAFE_IN_FILE_NAME, '_');
  const defaultIgnore = (source: string): boolean => sourcemapIgnoreList !== false && source.includes('node_modules');
  return {
    amd: normalizeAmd(options),
    assetFileNames: options.assetFileNames || 'assets/[name]-[hash][extname]',
    banner: normalizeAddon(options.banner),
    chunkFileNames: options.chunkFileNames || '[name]-[hash].js',
    compact,
    dir: typeof options.dir === 'string' ? options.dir : undefined,
    dynamicImportInCjs: options.dynamicImportInCjs ?? true,
    entryFileNames: options.entryFileNames || '[name].js',
    esModule: options.esModule ?? 'if-default-prop',
    experimentalMinChunkSize: options.experimentalMinChunkSize ?? 1,
    exports: options.exports || 'auto',
    extend: options.extend || false,
    externalImportAssertions: externalImportAttributes,
    externalImportAttributes,
    externalLiveBindings: options.externalLiveBindings ?? true,
    file: options.file || undefined,
    footer: normalizeAddon(options.footer),
    format,
    freeze: options.freeze ?? true,
    generatedCode: {
      arrowFunctions: features.arrowFunctions === true,
      constBindings: features.constBindings === true,
      objectShorthand: features.objectShorthand === true,
      reservedNamesAsProps: features.reservedNamesAsProps !== false,
      symbols: features.symbols === true,
    },
    globals: options.globals || {},
    hashCharacters: options.hashCharacters || 'base64',
    hoistTransitiveImports: options.hoistTransitiveImports ?? true,
    importAttributesKey: options.importAttributesKey || 'with',
    indent: compact || options.indent === false ? '' : (options.indent ?? true),
    inlineDynamicImports: options.inlineDynamicImports || false,
    interop: normalizeInterop(options),
    intro: normalizeAddon(options.intro),
    manualChunks: options.manualChunks || {},
    minifyInternalExports: options.minifyInternalExports ?? (compact || format === 'es' || format === 'system'),
    name: options.name || undefined,
    noConflict: options.noConflict || false,
    onlyExplicitManualChunks: options.onlyExplicitManualChunks || false,
    outro: normalizeAddon(options.outro),
    paths: options.paths || {},
    plugins,
    preserveModules: options.preserveModules || false,
    preserveModulesRoot:
      typeof options.preserveModulesRoot === 'string' ? resolve(options.preserveModulesRoot) : undefined,
    reexportProtoFromExternal: options.reexportProtoFromExternal ?? true,
    sanitizeFileName: typeof sanitizeFileName === 'function' ? sanitizeFileName : defaultSanitize,
    sourcemap: options.sourcemap || false,
    sourcemapBaseUrl: withTrailingSlash(options.sourcemapBaseUrl),
    sourcemapDebugIds: options.sourcemapDebugIds || false,
    sourcemapExcludeSources: options.sourcemapExcludeSources || false,
    sourcemapFile: options.sourcemapFile || undefined,
    sourcemapFileNames: options.sourcemapFileNames || undefined,
    sourcemapIgnoreList: typeof sourcemapIgnoreList === 'function' ? sourcemapIgnoreList : defaultIgnore,
    sourcemapPathTransform: options.sourcemapPathTransform || undefined,
    strict: options.strict ?? true,
    systemNullSetters: options.systemNullSetters ?? true,
    validate: options.validate || false,
    virtualDirname: options.virtualDirname || '_virtual',
  };
}
