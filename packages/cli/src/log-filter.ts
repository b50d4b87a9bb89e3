import type { RollupLog } from '@roll/core';
import { splitPair } from './arguments/flags.js';

type Predicate = (log: RollupLog) => boolean;

/**
 * Passes a log that matches any of the filters. A filter is `key:value`, several of them joined by `&`.
 * A leading `!` negates one, `a.b` reaches into objects, and `*` in a value matches any text.
 */
export function getLogFilter(filters: readonly string[]): Predicate {
  const alternatives = filters.map((filter) => filter.split('&').map(compileCondition));
  return (log) => alternatives.length === 0 || alternatives.some((all) => all.every((matches) => matches(log)));
}

function compileCondition(condition: string): Predicate {
  const isNegated = condition.startsWith('!');
  const [path, wanted = ''] = splitPair(isNegated ? condition.slice(1) : condition, ':');
  const keys = path.split('.');
  const literals = wanted.split('*').map((literal) => literal.replace(/[$()+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(`^${literals.join('.*')}$`, 's');
  return (log) => {
    const text = readText(log, keys);
    return (text !== undefined && pattern.test(text)) !== isNegated;
  };
}

function readText(log: RollupLog, keys: readonly string[]): string | undefined {
  let value: unknown = log;
  for (const key of keys) {
    if (value === null || value === undefined || !(key in Object(value))) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}
