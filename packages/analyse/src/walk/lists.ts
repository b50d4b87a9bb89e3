import type { AnyNode } from 'acorn';
import { leavesList } from './syntax.js';
import type { Walker } from './walker.js';

/** Records statements that follow one another, from the one at `first`. */
export function recordList(walker: Walker, statements: readonly AnyNode[], flags: number, first: number = 0): void {
  for (let index = first; index < statements.length; index++) {
    if (index > 0 && leavesList(statements[index - 1])) walker.flagWorthRunning();
    walker.statement(statements[index], flags);
  }
}
