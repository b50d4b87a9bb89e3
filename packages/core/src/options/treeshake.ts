import type {
  HasModuleSideEffects,
  InputOptions,
  LogHandler,
  ModuleSideEffectsOption,
  NormalizedTreeshakingOptions,
  TreeshakingOptions,
  TreeshakingPreset,
} from '../types/index.js';
import { toIdMatcher } from './id-matcher.js';
import { warnUnknownOptions } from './unknown-options.js';
import {
  BOOLEAN,
  either,
  FUNCTION,
  listOf,
  oneOf,
  PATTERN,
  type Rule,
  STRING,
  validate,
  withoutUnset,
} from './validate.js';

const DEFAULTS = {
  annotations: true,
  correctVarValueBeforeDeclaration: false,
  manualPureFunctions: [],
  moduleSideEffects: true,
  propertyReadSideEffects: true,
  tryCatchDeoptimization: true,
  unknownGlobalSideEffects: true,
} satisfies TreeshakingOptions;

const PRESETS: Record<TreeshakingPreset, TreeshakingOptions> = {
  recommended: { unknownGlobalSideEffects: false },
  safest: { correctVarValueBeforeDeclaration: true },
  smallest: {
    moduleSideEffects: false,
    propertyReadSideEffects: false,
    tryCatchDeoptimization: false,
    unknownGlobalSideEffects: false,
  },
};

export const TREESHAKE_PRESET = oneOf(...Object.keys(PRESETS));

const RULES: Record<keyof TreeshakingOptions, Rule> = {
  annotations: BOOLEAN,
  correctVarValueBeforeDeclaration: BOOLEAN,
  manualPureFunctions: listOf(STRING, 'an array of names'),
  moduleSideEffects: either(
    oneOf(true, false, 'no-external'),
    listOf(either(STRING, PATTERN), 'an array of ids'),
    FUNCTION,
  ),
  preset: TREESHAKE_PRESET,
  propertyReadSideEffects: oneOf(true, false, 'always'),
  tryCatchDeoptimization: BOOLEAN,
  unknownGlobalSideEffects: BOOLEAN,
};

export function normalizeTreeshake(
  option: InputOptions['treeshake'],
  onLog: LogHandler,
): false | NormalizedTreeshakingOptions {
  if (option === false) return false;
  const given = typeof option === 'string' ? { preset: option } : typeof option === 'object' ? option : {};
  validate(given, RULES, 'treeshake.');
  warnUnknownOptions(given, Object.keys(RULES), '"treeshake" options', onLog);
  const { preset, ...own } = withoutUnset(given);
  const merged = { ...DEFAULTS, ...(preset && PRESETS[preset]), ...own };
  return { ...merged, moduleSideEffects: toSideEffectsTest(merged.moduleSideEffects) };
}

function toSideEffectsTest(option: ModuleSideEffectsOption): HasModuleSideEffects {
  if (option === 'no-external') return (_, isExternal) => !isExternal;
  if (typeof option === 'function') return (id, isExternal) => id.startsWith('\0') || option(id, isExternal) !== false;
  return toIdMatcher(option);
}
