import type { Problem } from '@roll/analyse/model';
import type { ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';
import { fail, problemToLog } from '../logs/errors.js';
import { locate } from '../logs/locate.js';
import { relativeId } from '../logs/paths.js';
import { reportProblems } from '../logs/report.js';
import type { ModuleEnvironment } from '../modules/environment.js';
import { checkAttributes } from './check-attributes.js';

/** Logs in execution order, so that the same program gives the same logs however it was loaded. */
export function checkGraph(environment: ModuleEnvironment, graph: ModuleGraph): void {
  const { options, registry } = environment;
  for (const { id, code, summary } of graph.modules) {
    for (const problem of summary.problems) options.onLog('warn', problemToLog(problem, code, id));
    if (summary.topLevelThis.length > 0 && options.moduleContext(id) === 'undefined') {
      const message =
        'At the top level of an ES module, "this" is undefined. The "context" option gives it another value.';
      for (const { start } of summary.topLevelThis)
        options.onLog('warn', locate({ code: 'THIS_IS_UNDEFINED', id, message }, start, code, id));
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
  reportProblems(problems, options.onLog, (id) => registry.get(id).analysed?.code);
}

export function checkLiveness({ options, registry }: ModuleEnvironment, graph: ModuleGraph, liveness: Liveness): void {
  reportProblems(liveness.problems, options.onLog, (id) => registry.get(id).analysed?.code);
  for (const entry of graph.entries) {
    const { id } = graph.modules[entry.module];
    for (const dependant of registry.get(id).isEntry ? [] : entry.loadedAfter) {
      const record = registry.get(graph.modules[dependant].id);
      if (record.isEntry || record.isIncluded) continue;
      const message = `"${relativeId(record.id)}" is to be loaded before "${relativeId(id)}", but nothing of it is in the bundle.`;
      fail({ code: 'MISSING_IMPLICIT_DEPENDANT', message });
    }
  }
  if (!options.experimentalLogSideEffects) return;
  for (const { id, code, index } of graph.modules) {
    const { firstEffect } = liveness.modules[index];
    if (firstEffect < 0) continue;
    const log = locate({ code: 'FIRST_SIDE_EFFECT', id, message: '', frame: undefined }, firstEffect, code, id);
    options.onLog('info', Object.assign(log, { message: `The first side effect of this module:\n${log.frame}` }));
  }
}

/** The user did not write the imports that JSX needs. */
function blameJsx(problem: Problem, { registry }: ModuleEnvironment): Problem {
  if (problem.code !== 'MISSING_EXPORT' || problem.offset! < registry.get(problem.module!).analysed!.jsxImportsStart)
    return problem;
  const message = `${problem.message} JSX needs it: check the "jsx" option.`;
  return { ...problem, code: 'MISSING_JSX_EXPORT', message, offset: undefined };
}
