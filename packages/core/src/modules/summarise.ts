import type { Program } from 'estree';
import { prepareJsx } from '../jsx/index.js';
import { fail } from '../logs/errors.js';
import { problemToLog } from '../logs/report.js';
import { andThen, orElse } from '../maybe-promise.js';
import { toParseProblem } from '../parse-ast.js';
import type { LogHandler, MaybePromise, ModuleOrigin } from '../types/index.js';
import type { ModuleEnvironment } from './environment.js';
import { adviceFor, checkSize } from './read-source.js';
import type { Analysed, ReusableModule, Transformed } from './record.js';

/** Lowers JSX and analyses the module. The same code keeps the very same summary, which later stages rely on. */
export function summarise(
  { options, analyser, timer, jsxKey }: ModuleEnvironment,
  id: string,
  transformed: Transformed,
  previous: ReusableModule | undefined,
): MaybePromise<Analysed> {
  const known = previous?.analysed?.jsxKey === jsxKey ? previous.analysed : null;
  if (known && previous!.transformed === transformed) return known;

  checkSize(transformed.code.length, id);
  const lowered = options.jsx ? timer.measure('- lower JSX', () => prepareJsx(id, transformed, options)) : null;
  const code = lowered?.code ?? transformed.code;
  const tree = lowered ? undefined : (transformed.tree as Program | undefined);
  const origin: ModuleOrigin = lowered?.link
    ? { ...transformed, sourcemapChain: [...transformed.sourcemapChain, lowered.link] }
    : transformed;
  const isSame = known?.code === code && !tree && !previous!.transformed.tree;
  const job = { id, code, jsx: options.jsx && options.jsx.mode === 'preserve', tree };
  const blameParser = (error: unknown): never => {
    if (!options.parser) throw error;
    return fail(problemToLog(toParseProblem(error), id, { code, origin }, options.onLog));
  };
  return andThen(
    isSame ? known.summary : orElse(() => timer.measure('- analyse', () => analyser.analyse(job)), blameParser),
    (summary) => ({
      code,
      origin,
      summary,
      jsxKey,
      jsxImportsStart: lowered?.importsStart ?? code.length,
    }),
  );
}

/** Throws the first error that analysis found. Warnings wait until the graph's order is known. */
export function rejectInvalidModule(id: string, transformed: Transformed, analysed: Analysed, onLog: LogHandler): void {
  const { summary } = analysed;
  if (summary.problems.length === 0) return;
  const problem = summary.problems.find(({ severity }) => severity === 'error');
  if (!problem) return;
  const log = problemToLog(problem, id, analysed, onLog);
  if (problem.code === 'PARSE_ERROR' && transformed.code === transformed.originalCode) {
    const advice = adviceFor(id, { didNotParse: true });
    if (advice) log.message = log.message.replace(/\.?$/, '.') + advice;
  }
  fail(log);
}
