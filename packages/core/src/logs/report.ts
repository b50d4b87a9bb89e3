import type { Problem } from '@roll/analyse/model';
import type { LogHandler, NormalizedInputOptions, RollupLog } from '../types/index.js';
import { fail } from './errors.js';
import { locateOriginal, type MappedCode } from './locate-original.js';

/** Turns what a stage reported into a log. `source` is the module that the problem is in. */
export function problemToLog(
  problem: Problem,
  id: string | undefined,
  source: MappedCode | undefined,
  onLog: LogHandler,
): RollupLog {
  const { code, message, details, offset = -1 } = problem;
  const log: RollupLog = { code, message, ...(id !== undefined && { id }), ...details };
  return id !== undefined && source && offset >= 0 ? locateOriginal(log, offset, id, source, onLog) : log;
}

/** Logs a stage's warnings, and then throws its first error. `sourceOf` gives a module, for the code frame. */
export function reportProblems(
  problems: readonly Problem[],
  onLog: LogHandler,
  sourceOf: (id: string) => MappedCode | undefined,
): void {
  const toLog = (problem: Problem): RollupLog =>
    problemToLog(problem, problem.module, problem.module === undefined ? undefined : sourceOf(problem.module), onLog);
  for (const problem of problems) if (problem.severity === 'warning') onLog('warn', toLog(problem));
  const error = problems.find((problem) => problem.severity === 'error');
  if (error) fail(toLog(error));
}

/** A warning, or an error under `strictDeprecations`. A quiet deprecation is only ever the error. */
export function deprecate(
  message: string,
  options: Pick<NormalizedInputOptions, 'onLog' | 'strictDeprecations'>,
  { isQuiet = false }: { isQuiet?: boolean } = {},
): void {
  const log = { code: 'DEPRECATED_FEATURE', message };
  if (options.strictDeprecations) fail(log);
  if (!isQuiet) options.onLog('warn', log);
}
