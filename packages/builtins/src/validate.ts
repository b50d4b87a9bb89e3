import type { BuiltinOptions } from './options.js';

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);

const RULES: Readonly<Record<string, readonly [expected: string, accepts: (value: unknown) => boolean]>> = {
  platform: ['"node", "browser" or "neutral"', (value) => /^(?:node|browser|neutral)$/.test(String(value))],
  packages: ['"bundle" or "external"', (value) => value === 'bundle' || value === 'external'],
  conditions: ['a list of strings', (value) => Array.isArray(value) && value.every((it) => typeof it === 'string')],
  tsconfig: ['a path or false', (value) => typeof value === 'string' || value === false],
  define: [
    'an object whose values are source text',
    (value) =>
      isObject(value) && Object.values(value!).every((it) => it === null || !/object|function/.test(typeof it)),
  ],
  minify: [
    'true, false or { keepNames, compress }',
    (value) =>
      typeof value === 'boolean' ||
      (isObject(value) && Object.keys(value!).every((key) => key === 'keepNames' || key === 'compress')),
  ],
};

export function validate(options: BuiltinOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(RULES, name)) throw invalidOption(name, `The options are ${Object.keys(RULES).join(', ')}.`);
    const [expected, accepts] = RULES[name];
    if (value !== undefined && !accepts(value))
      throw invalidOption(name, `Expected ${expected}, not ${JSON.stringify(value)}.`);
  }
}

export function invalidOption(name: string, explanation: string): Error {
  return Object.assign(new Error(`Invalid option "builtins.${name}". ${explanation}`), { code: 'INVALID_OPTION' });
}
