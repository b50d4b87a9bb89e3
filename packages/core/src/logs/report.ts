import type { Problem } from '@roll/analyse/model';
import type { LogHandler, NormalizedInputOptions, RollupLog } from '../types/index.js';
import { fail, problemToLog } from './errors.js';

/** Logs a stage's warnings, and then throws its first error. `codeOf` gives a module's text, for the code frame. */
export function reportProblems(
  problems: readonly Problem[],
  onLog: LogHandler,
  codeOf: (id: string) => string | undefined,
): void {
  const toLog = (problem: Problem): RollupLog =>
    problemToLog(problem, problem.module ? codeOf(problem.module) : undefined);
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
