import { nearestName } from '@roll/graph';
import type { LogHandler } from '../types/index.js';

/** `kind` names the group in the message: "input options". */
export function warnUnknownOptions(options: object, known: readonly string[], kind: string, onLog: LogHandler): void {
  const unknown = Object.keys(options).filter((name) => !known.includes(name));
  if (unknown.length === 0) return;
  const described = unknown.map((name) => {
    const nearest = nearestName(name, known);
    return nearest === null ? name : `${name} (did you mean "${nearest}"?)`;
  });
  onLog('warn', { code: 'UNKNOWN_OPTION', message: `Unknown ${kind}: ${described.join(', ')}.`, names: unknown });
}
