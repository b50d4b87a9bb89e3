import { type Problem, ReferenceFlag } from '../model/index.js';
import type { Walker } from '../walk/walker.js';

/** What is wrong with the module, or bad for bundling. */
export function listProblems(walker: Walker): Problem[] {
  const problems = [...walker.problems];
  for (const { flags, reference, identifier } of walker.mentions) {
    if (flags & ReferenceFlag.Write && reference.binding?.kind === 'import') {
      const message = `Cannot assign to "${identifier.name}", which is an import.`;
      problems.push({ severity: 'error', code: 'ILLEGAL_REASSIGNMENT', message, offset: identifier.start });
    }
  }
  for (const { reference, identifier } of walker.assigned) {
    if (reference.binding?.kind === 'const') {
      const message = `Assigning to the constant "${identifier.name}" will throw.`;
      problems.push({ severity: 'warning', code: 'CONST_REASSIGN', message, offset: identifier.start });
    }
  }
  for (const { start } of walker.directEvals) {
    const message =
      'Direct eval can reach every name around it, so they all stay in the bundle and cannot be minified.';
    problems.push({ severity: 'warning', code: 'EVAL', message, offset: start });
  }
  return [...problems, ...walker.annotations.problems()];
}
