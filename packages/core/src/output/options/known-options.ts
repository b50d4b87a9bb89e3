import { fail, invalidOption } from '../../logs/errors.js';
import { warnUnknownOptions } from '../../options/unknown-options.js';
import type { LogHandler, OutputOptions } from '../../types/index.js';

/** The types that an option may have, and the strings that it may be if not just any. */
interface Rule {
  readonly types: readonly string[];
  readonly choices?: readonly string[];
}

const FLAG: Rule = { types: ['boolean'] };
const TEXT: Rule = { types: ['string'] };
const TEXT_OR_FUNCTION: Rule = { types: ['string', 'function'] };
const TABLE_OR_FUNCTION: Rule = { types: ['object', 'function'] };
const FLAG_OR_FUNCTION: Rule = { types: ['boolean', 'function'] };

export const INTEROP_TYPES = ['auto', 'compat', 'default', 'defaultOnly', 'esModule'];
const PRESETS = ['es5', 'es2015'];

const OUTPUT_RULES: Readonly<Record<keyof OutputOptions, Rule>> = {
  amd: { types: ['object'] },
  assetFileNames: TEXT_OR_FUNCTION,
  banner: TEXT_OR_FUNCTION,
  chunkFileNames: TEXT_OR_FUNCTION,
  compact: FLAG,
  dir: TEXT,
  dynamicImportInCjs: FLAG,
  entryFileNames: TEXT_OR_FUNCTION,
  esModule: { types: ['boolean'], choices: ['if-default-prop'] },
  experimentalMinChunkSize: { types: ['number'] },
  exports: TEXT,
  extend: FLAG,
  externalImportAssertions: FLAG,
  externalImportAttributes: FLAG,
  externalLiveBindings: FLAG,
  file: TEXT,
  footer: TEXT_OR_FUNCTION,
  format: {
    types: [],
    choices: ['es', 'cjs', 'iife', 'umd', 'amd', 'system', 'esm', 'module', 'commonjs', 'systemjs'],
  },
  freeze: FLAG,
  generatedCode: { types: ['object'], choices: PRESETS },
  globals: TABLE_OR_FUNCTION,
  hashCharacters: { types: [], choices: ['base64', 'base36', 'hex'] },
  hoistTransitiveImports: FLAG,
  importAttributesKey: { types: [], choices: ['with', 'assert'] },
  indent: { types: ['boolean', 'string'] },
  inlineDynamicImports: FLAG,
  interop: { types: ['function'], choices: INTEROP_TYPES },
  intro: TEXT_OR_FUNCTION,
  manualChunks: TABLE_OR_FUNCTION,
  minifyInternalExports: FLAG,
  name: TEXT,
  noConflict: FLAG,
  onlyExplicitManualChunks: FLAG,
  outro: TEXT_OR_FUNCTION,
  paths: TABLE_OR_FUNCTION,
  plugins: { types: ['object', 'function'] },
  preserveModules: FLAG,
  preserveModulesRoot: TEXT,
  reexportProtoFromExternal: FLAG,
  sanitizeFileName: FLAG_OR_FUNCTION,
  sourcemap: { types: ['boolean'], choices: ['inline', 'hidden'] },
  sourcemapBaseUrl: TEXT,
  sourcemapDebugIds: FLAG,
  sourcemapExcludeSources: FLAG,
  sourcemapFile: TEXT,
  sourcemapFileNames: TEXT_OR_FUNCTION,
  sourcemapIgnoreList: FLAG_OR_FUNCTION,
  sourcemapPathTransform: { types: ['function'] },
  strict: FLAG,
  systemNullSetters: FLAG,
  validate: FLAG,
  virtualDirname: TEXT,
};

const NESTED_RULES = {
  amd: { autoId: FLAG, basePath: TEXT, define: TEXT, forceJsExtensionForImports: FLAG, id: TEXT },
  generatedCode: {
    arrowFunctions: FLAG,
    constBindings: FLAG,
    objectShorthand: FLAG,
    preset: { types: [], choices: PRESETS },
    reservedNamesAsProps: FLAG,
    symbols: FLAG,
  },
};

export const OUTPUT_OPTION_NAMES: readonly string[] = Object.keys(OUTPUT_RULES);

export function describeChoices(choices: readonly string[], types: readonly string[] = []): string {
  const kinds = types.map((type) => (type === 'object' ? 'an object' : `a ${type}`));
  const all = [...choices.map((choice) => `"${choice}"`), ...kinds];
  return `use ${all.length > 1 ? `${all.slice(0, -1).join(', ')} or ` : ''}${all.at(-1)}`;
}

function checkGroup(values: object, rules: Readonly<Record<string, Rule>>, group: string, onLog: LogHandler): void {
  warnUnknownOptions(values, Object.keys(rules), `${group} options`, onLog);
  for (const [name, value] of Object.entries(values)) {
    // Configs write `condition && value`, so anything falsy is allowed.
    if (!value || !Object.hasOwn(rules, name)) continue;
    const { types, choices = [] } = rules[name];
    if (types.includes(typeof value) || choices.includes(value)) continue;
    fail(invalidOption(`${group}.${name}`, describeChoices(choices, types), value));
  }
}

/** Warns of options that do not exist, and throws for a value of the wrong kind. */
export function checkKnownOptions(options: OutputOptions, onLog: LogHandler): void {
  checkGroup(options, OUTPUT_RULES, 'output', onLog);
  for (const group of ['amd', 'generatedCode'] as const) {
    const values = options[group];
    if (typeof values === 'object' && values !== null)
      checkGroup(values, NESTED_RULES[group], `output.${group}`, onLog);
  }
}
