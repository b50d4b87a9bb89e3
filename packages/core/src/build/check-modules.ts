import type { Problem } from '@roll/analyse/model';
import type { ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';
import { fail } from '../logs/errors.js';
import { locateOriginal } from '../logs/locate-original.js';
import { relativeId } from '../logs/paths.js';
import { problemToLog, reportProblems } from '../logs/report.js';
import type { ModuleEnvironment } from '../modules/environment.js';
import type { LogHandler } from '../types/index.js';
import { checkAttributes } from './check-attributes.js';

/** Logs in execution order, so that the same program gives the same logs however it was loaded. */
export function checkGraph(environment: ModuleEnvironment, graph: ModuleGraph): void {
  const { options, registry } = environment;
  const { onLog } = options;
  for (const { id, summary } of graph.modules) {
    for (const problem of summary.problems) onLog('warn', problemToLog(problem, id, registry.get(id).analysed!, onLog));
    if (summary.topLevelThis.length === 0 || options.moduleContext(id) !== 'undefined') continue;
    for (const { start } of summary.topLevelThis) {
      const message =
        'At the top level of an ES module, "this" is undefined. The "context" option gives it another value.';
      onLog(
        'warn',
        locateOriginal({ code: 'THIS_IS_UNDEFINED', id, message }, start, id, registry.get(id).analysed!, onLog),
      );
    }
  }
  checkAttributes(environment, graph);
  for (const cycle of graph.cycles) {
    const ids = cycle.map((index) => graph.modules[index].id);
    options.onLog('warn', {
      code: 'CIRCULAR_DEPENDENCY',
      ids,
      message: `Circular dependency: ${ids.map(relativeId).join(' -> ')}`,
    });
  }
  const problems = graph.problems.map((problem) => blameJsx(problem, environment));
  // A re-export that nothing uses is most often that of a type, and does no harm.
  const log: LogHandler = (level, each) =>
    onLog(each.code === 'MISSING_EXPORT' && each.reexporter ? 'info' : level, each);
  reportProblems(problems, log, (id) => registry.get(id).analysed!);
}

export function checkLiveness({ options, registry }: ModuleEnvironment, graph: ModuleGraph, liveness: Liveness): void {
  reportProblems(liveness.problems, options.onLog, (id) => registry.get(id).analysed!);
  for (const entry of graph.entries) {
    const { id } = graph.modules[entry.module];
    for (const dependant of entry.loadedAfter) {
      const record = registry.get(graph.modules[dependant].id);
      if (record.isEntry || record.isIncluded) continue;
      const message = `"${relativeId(record.id)}" is to be loaded before "${relativeId(id)}", but nothing of it is in the bundle.`;
      fail({ code: 'MISSING_IMPLICIT_DEPENDANT', message });
    }
  }
  if (!options.experimentalLogSideEffects) return;
  for (const { id, index } of graph.modules) {
    const { firstEffect } = liveness.modules[index];
    if (firstEffect < 0) continue;
    const log = locateOriginal(
      { code: 'FIRST_SIDE_EFFECT', id, message: '' },
      firstEffect,
      id,
      registry.get(id).analysed!,
      options.onLog,
    );
    options.onLog('info', Object.assign(log, { message: `The first side effect of this module:\n${log.frame ?? ''}` }));
  }
}

/** The user did not write the imports that JSX needs. */
function blameJsx(problem: Problem, { registry }: ModuleEnvironment): Problem {
  if (problem.code !== 'MISSING_EXPORT' || problem.offset! < registry.get(problem.module!).analysed!.jsxImportsStart)
    return problem;
  const message = `${problem.message} JSX needs it: check the "jsx" option.`;
  return { ...problem, code: 'MISSING_JSX_EXPORT', message, offset: undefined };
}
