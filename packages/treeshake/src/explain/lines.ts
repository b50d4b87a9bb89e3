const LONGEST_EXCERPT = 160;

/** Finds lines in one text. */
export class Lines {
  private readonly code: string;
  private readonly starts: number[] = [0];

  constructor(code: string) {
    this.code = code;
    for (const match of code.matchAll(/\r\n?|[\n\u2028\u2029]/g)) this.starts.push(match.index + match[0].length);
  }

  /** The line of an offset, counted from 1, and its text. In minified code the text starts at the offset. */
  at(offset: number): { line: number; code: string } {
    const { starts, code } = this;
    let index = 0;
    for (let high = starts.length; high - index > 1;) {
      const middle = (index + high) >> 1;
      if (starts[middle] <= offset) index = middle;
      else high = middle;
    }
    const end = starts[index + 1] ?? code.length;
    const start = end - starts[index] > LONGEST_EXCERPT ? offset : starts[index];
    return { line: index + 1, code: code.slice(start, Math.min(end, start + LONGEST_EXCERPT)).trim() };
  }
}
