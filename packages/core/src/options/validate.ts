import { nearestName } from '@roll/graph';
import { fail, invalidOption } from '../logs/errors.js';

/** What an option accepts, and how a message says so. */
export interface Rule {
  readonly expected: string;
  readonly choices?: readonly unknown[];
  accepts(value: unknown): boolean;
}

function ofType(type: string): Rule {
  return { expected: `a ${type}`, accepts: (value) => typeof value === type };
}

export const BOOLEAN: Rule = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' };
export const STRING = ofType('string');
export const NUMBER = ofType('number');
export const FUNCTION = ofType('function');
export const PATTERN: Rule = { expected: 'a regular expression', accepts: (value) => value instanceof RegExp };
export const OBJECT: Rule = {
  expected: 'an object',
  accepts: (value) => typeof value === 'object' && !Array.isArray(value),
};
export const ANYTHING: Rule = { expected: 'anything', accepts: () => true };

export function oneOf(...choices: unknown[]): Rule {
  const expected = choices.map((choice) => JSON.stringify(choice)).join(', ');
  return { expected, choices, accepts: (value) => choices.includes(value) };
}

export function either(...rules: Rule[]): Rule {
  return {
    expected: rules.map((rule) => rule.expected).join(', or '),
    choices: rules.flatMap((rule) => rule.choices ?? []),
    accepts: (value) => rules.some((rule) => rule.accepts(value)),
  };
}

export function listOf(rule: Rule, expected: string): Rule {
  return { expected, accepts: (value) => Array.isArray(value) && value.every(rule.accepts) };
}

/** Throws INVALID_OPTION for the first value that breaks its rule. `null` and `undefined` mean "not set". */
export function validate(options: object, rules: Readonly<Record<string, Rule>>, prefix = ''): void {
  for (const [name, rule] of Object.entries(rules)) {
    const value: unknown = options[name as keyof object];
    if (value == null || rule.accepts(value)) continue;
    const words = rule.choices?.filter((choice) => typeof choice === 'string') ?? [];
    const nearest = typeof value === 'string' ? nearestName(value, words) : null;
    const hint = nearest === null ? '' : ` (did you mean "${nearest}"?)`;
    fail(invalidOption(prefix + name, `use ${rule.expected}${hint}`, value));
  }
}

/** The fields that are set. */
export function withoutUnset<Options extends object>(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value != null)) as Options;
}
