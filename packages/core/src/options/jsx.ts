import { fail, invalidOption } from '../logs/errors.js';
import type { InputOptions, JsxOptions, JsxPreset, LogHandler, NormalizedJsxOptions } from '../types/index.js';
import { warnUnknownOptions } from './unknown-options.js';
import { oneOf, type Rule, STRING, validate } from './validate.js';

const REACT = { factory: 'React.createElement', fragment: 'React.Fragment', importSource: 'react' };
const RUNTIME = 'react/jsx-runtime';

const PRESETS: Record<JsxPreset, JsxOptions> = {
  react: { mode: 'classic', ...REACT },
  'react-jsx': { mode: 'automatic', factory: REACT.factory, importSource: 'react', jsxImportSource: RUNTIME },
  preserve: { mode: 'preserve' },
  'preserve-react': { mode: 'preserve', ...REACT },
};

export const JSX_PRESET = oneOf(...Object.keys(PRESETS));

/** These names are written into code. */
const MEMBER_PATH: Rule = {
  expected: 'a name such as "h" or "React.createElement"',
  accepts: (value) =>
    typeof value === 'string' && value.split('.').every((key) => /^[$_\p{ID_Start}][$\p{ID_Continue}]*$/u.test(key)),
};

const RULES = {
  preset: JSX_PRESET,
  mode: oneOf('classic', 'automatic', 'preserve'),
  factory: MEMBER_PATH,
  fragment: MEMBER_PATH,
  importSource: STRING,
  jsxImportSource: STRING,
};

export function normalizeJsx(option: InputOptions['jsx'], onLog: LogHandler): false | NormalizedJsxOptions {
  if (!option) return false;
  const given = typeof option === 'string' ? { preset: option } : option;
  validate(given, RULES, 'jsx.');
  warnUnknownOptions(given, Object.keys(RULES), '"jsx" options', onLog);
  const merged: Partial<Record<keyof typeof RULES, string | null>> = {
    ...(given.preset && PRESETS[given.preset]),
    ...given,
  };
  const { mode, factory = null, fragment = null, importSource = null, jsxImportSource } = merged;

  if (mode === 'preserve') {
    if (importSource && !factory && !fragment)
      fail(invalidOption('jsx', 'an "importSource" needs a "factory" or a "fragment"'));
    return { mode, factory, fragment, importSource };
  }
  if (mode === 'automatic') {
    return {
      mode,
      factory: factory ?? REACT.factory,
      importSource: importSource ?? REACT.importSource,
      jsxImportSource: jsxImportSource ?? RUNTIME,
    };
  }
  return { mode: 'classic', factory: factory ?? REACT.factory, fragment: fragment ?? REACT.fragment, importSource };
}
