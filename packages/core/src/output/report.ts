import type { Problem } from '@roll/analyse/model';
import type { BuildResult } from '../build/result.js';
import { relativeId } from '../logs/paths.js';
import { reportProblems } from '../logs/report.js';

/** Logs a stage's warnings, and throws its first error. */
export function report(problems: readonly Problem[], { graph, origins, options }: BuildResult): void {
  if (problems.length === 0) return;
  const sources = new Map(graph.modules.map(({ id, code, index }) => [id, { code, origin: origins[index] }]));
  // A problem with an offset gets its file from the code frame.
  const named = problems.map((problem) =>
    problem.module !== undefined && problem.offset === undefined
      ? { ...problem, message: `${relativeId(problem.module)}: ${problem.message}` }
      : problem,
  );
  reportProblems(named, options.onLog, (id) => sources.get(id));
}
