import { warnUnknownOptions } from '../../options/unknown-options.js';
import {
  ANYTHING,
  BOOLEAN,
  either,
  FUNCTION,
  NUMBER,
  OBJECT,
  oneOf,
  type Rule,
  STRING,
  validate,
} from '../../options/validate.js';
import type { LogHandler, OutputOptions } from '../../types/index.js';

/** Configs write `condition && value`. */
function orFalse(rule: Rule): Rule {
  return { ...rule, accepts: (value) => value === false || rule.accepts(value) };
}

const TEXT = orFalse(STRING);
const TEXT_OR_FUNCTION = orFalse(either(STRING, FUNCTION));
const TABLE_OR_FUNCTION = orFalse(either(OBJECT, FUNCTION));
const PRESET = oneOf('es5', 'es2015');
export const INTEROP = oneOf('auto', 'compat', 'default', 'defaultOnly', 'esModule');

const OUTPUT_RULES: Readonly<Record<keyof OutputOptions, Rule>> = {
  amd: OBJECT,
  assetFileNames: TEXT_OR_FUNCTION,
  banner: TEXT_OR_FUNCTION,
  chunkFileNames: TEXT_OR_FUNCTION,
  compact: BOOLEAN,
  dir: TEXT,
  dynamicImportInCjs: BOOLEAN,
  entryFileNames: TEXT_OR_FUNCTION,
  esModule: oneOf(true, false, 'if-default-prop'),
  experimentalMinChunkSize: NUMBER,
  // A wrong value has an error code of its own.
  exports: ANYTHING,
  extend: BOOLEAN,
  externalImportAssertions: BOOLEAN,
  externalImportAttributes: BOOLEAN,
  externalLiveBindings: BOOLEAN,
  file: TEXT,
  footer: TEXT_OR_FUNCTION,
  format: oneOf('es', 'cjs', 'iife', 'umd', 'amd', 'system', 'esm', 'module', 'commonjs', 'systemjs'),
  freeze: BOOLEAN,
  generatedCode: either(PRESET, OBJECT),
  globals: TABLE_OR_FUNCTION,
  hashCharacters: oneOf('base64', 'base36', 'hex'),
  hoistTransitiveImports: BOOLEAN,
  importAttributesKey: oneOf('with', 'assert'),
  indent: either(BOOLEAN, STRING),
  inlineDynamicImports: BOOLEAN,
  interop: either(INTEROP, FUNCTION),
  intro: TEXT_OR_FUNCTION,
  manualChunks: TABLE_OR_FUNCTION,
  minifyInternalExports: BOOLEAN,
  name: TEXT,
  noConflict: BOOLEAN,
  onlyExplicitManualChunks: BOOLEAN,
  outro: TEXT_OR_FUNCTION,
  paths: TABLE_OR_FUNCTION,
  plugins: ANYTHING,
  preserveModules: BOOLEAN,
  preserveModulesRoot: TEXT,
  reexportProtoFromExternal: BOOLEAN,
  sanitizeFileName: either(BOOLEAN, FUNCTION),
  sourcemap: oneOf(true, false, 'inline', 'hidden'),
  sourcemapBaseUrl: TEXT,
  sourcemapDebugIds: BOOLEAN,
  sourcemapExcludeSources: BOOLEAN,
  sourcemapFile: TEXT,
  sourcemapFileNames: TEXT_OR_FUNCTION,
  sourcemapIgnoreList: either(BOOLEAN, FUNCTION),
  sourcemapPathTransform: orFalse(FUNCTION),
  strict: BOOLEAN,
  systemNullSetters: BOOLEAN,
  validate: BOOLEAN,
  virtualDirname: TEXT,
};

const NESTED_RULES = {
  amd: { autoId: BOOLEAN, basePath: TEXT, define: TEXT, forceJsExtensionForImports: BOOLEAN, id: TEXT },
  generatedCode: {
    arrowFunctions: BOOLEAN,
    constBindings: BOOLEAN,
    objectShorthand: BOOLEAN,
    preset: PRESET,
    reservedNamesAsProps: BOOLEAN,
    symbols: BOOLEAN,
  },
};

function checkGroup(values: object, rules: Readonly<Record<string, Rule>>, group: string, onLog: LogHandler): void {
  warnUnknownOptions(values, Object.keys(rules), `${group} options`, onLog);
  validate(values, rules, `${group}.`);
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
