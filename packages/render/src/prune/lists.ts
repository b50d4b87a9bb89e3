import { PartKind, partKind, skipTrivia } from '@roll/analyse/model';
import { ANNOTATION, type Pruner } from './pruner.js';

const REST_OF_LINE = /(?:[^\S\r\n]|\/\*(?:(?!\*\/).)*\*\/)*(?:\/\/.*)?(?:\r\n|[\r\n])/y;
const LONGEST_LINE = 200;

/** Where the line goes on after a statement, if only comments follow it there. Otherwise the same offset. */
function endOfLine(code: string, offset: number): number {
  REST_OF_LINE.lastIndex = offset;
  const rest = REST_OF_LINE.exec(code)?.[0];
  return rest === undefined || ANNOTATION.test(rest) ? offset : REST_OF_LINE.lastIndex;
}

/** Removes an item from a list, with the comments above it and beside it. `after` is where those may start, or -1. */
export function removeFromList(pruner: Pruner, start: number, end: number, after: number): void {
  const { code } = pruner;
  // Anything else before it, such as a `case`, is not the statement's to take.
  const from = after >= 0 && skipTrivia(code, after) >= start ? Math.min(endOfLine(code, after), start) : start;
  const startsLine = from === 0 || code[from - 1] === '\n' || code[from - 1] === '\r';
  const lineEnd = endOfLine(code, end);
  pruner.remove(from, startsLine || lineEnd === end ? lineEnd : lineEnd - (code.endsWith('\r\n', lineEnd) ? 2 : 1));
}

/** Removes a property of an object literal, with its comma. `previous` is the part before it, or -1. */
export function removeProperty(pruner: Pruner, part: number, previous: number): void {
  const { code } = pruner;
  const comma = skipTrivia(code, pruner.end(part));
  const isNeighbour = previous >= 0 && partKind(pruner.parts, previous) === PartKind.Property;
  const separator = isNeighbour ? skipTrivia(code, pruner.end(previous)) : -1;
  const after = code[separator] === ',' ? separator + 1 : afterBrace(code, pruner.start(part));
  removeFromList(pruner, pruner.start(part), code[comma] === ',' ? comma + 1 : pruner.end(part), after);
}

/** The end of the `{` that stands right before `start`, or -1. */
export function afterBrace(code: string, start: number): number {
  let offset = start;
  while (/\s/.test(code[offset - 1])) offset--;
  const line = code
    .slice(Math.max(0, offset - LONGEST_LINE), offset)
    .split('\n')
    .at(-1)!;
  // A brace at the end of a line comment opens nothing.
  return code[offset - 1] === '{' && line.length < LONGEST_LINE && !line.includes('//') ? offset : -1;
}
