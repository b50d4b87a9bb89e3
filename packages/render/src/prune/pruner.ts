import { partEnd, partStart, type PartTable, skipTrivia } from '@roll/analyse/model';
import { PartState } from '@roll/treeshake/model';
import type MagicString from 'magic-string';

export const ANNOTATION = /[#@]__(?:PURE|NO_SIDE_EFFECTS)__/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const WORD_CHARACTER = /[\p{ID_Continue}$\\]/u;

/** The text of one module, and the edits that every kind of removal is made of. */
export class Pruner {
  readonly text: MagicString;
  readonly code: string;
  readonly parts: PartTable;
  readonly states: Uint8Array;
  private readonly insertions: (() => void)[] = [];

  constructor(text: MagicString, code: string, parts: PartTable, states: Uint8Array) {
    this.text = text;
    this.code = code;
    this.parts = parts;
    this.states = states;
  }

  stays(part: number): boolean {
    return this.states[part] !== PartState.Removed;
  }

  start(part: number): number {
    return partStart(this.parts, part);
  }

  end(part: number): number {
    return partEnd(this.parts, part);
  }

  remove(start: number, end: number): void {
    if (start < end) this.text.remove(start, end);
  }

  replace(start: number, end: number, replacement: string): void {
    this.remove(start, end);
    this.before(start, replacement);
  }

  /** Puts text before what starts at `offset`. What is put there first comes first, as outer parts are visited first. */
  before(offset: number, insertion: string): void {
    this.insertions.push(() => void this.text.prependRight(offset, insertion));
  }

  /** Puts text after what ends at `offset`. What is put there first comes last. */
  after(offset: number, insertion: string): void {
    this.insertions.push(() => void this.text.appendLeft(offset, insertion));
  }

  /** Removing a range takes what was inserted in it along, so insertions wait until all removals are made. */
  finish(): void {
    for (const insert of this.insertions.reverse()) insert();
  }

  /**
   * Removes from `start` through the token that ends at `tokenEnd`, and the space after it, but not an annotation.
   * Returns where the text goes on.
   */
  removeThrough(start: number, tokenEnd: number): number {
    const next = skipTrivia(this.code, tokenEnd);
    const comments = [...this.code.slice(tokenEnd, next).matchAll(COMMENT)];
    const annotation = comments.find(([comment]) => ANNOTATION.test(comment));
    const end = annotation === undefined ? next : tokenEnd + annotation.index;
    this.remove(start, end);
    return end;
  }

  /** Keeps what takes the place of the text at `offset` from joining a keyword before it. */
  separate(offset: number): void {
    if (WORD_CHARACTER.test(this.code[offset - 1] ?? '')) this.before(offset, ' ');
  }

  parenthesise(start: number, end: number, prefix: string = ''): void {
    this.before(start, `(${prefix}`);
    this.after(end, ')');
  }

  /** Whether an expression that starts here could not start a statement or an arrow function's body. */
  looksLikeStatement(offset: number): boolean {
    const start = skipTrivia(this.code, offset);
    return /^(?:[{@]|(?:function|class|async\s+function)(?![\w$]))/.test(this.code.slice(start, start + 40));
  }
}
