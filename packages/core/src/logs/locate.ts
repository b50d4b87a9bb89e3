import type { LogPosition, RollupLog } from '../types/index.js';

const LINES_AROUND = 2;
/** Longer lines, such as minified ones, are cut to a window around the column. */
const WIDTH = 120;

/** Adds `pos`, `loc` and a code frame to a log. */
export function locate<Log extends RollupLog>(log: Log, position: LogPosition, code: string, id?: string): Log {
  return new Locator(code).locate(log, position, id);
}

/** Places any number of logs in one text, which it reads once. */
export class Locator {
  private readonly lineStarts = [0];

  constructor(private readonly code: string) {
    for (let end = code.indexOf('\n'); end !== -1; end = code.indexOf('\n', end + 1)) this.lineStarts.push(end + 1);
  }

  locate<Log extends RollupLog>(log: Log, position: LogPosition, id?: string): Log {
    if (typeof position === 'number') log.pos = position;
    const { line, column } = typeof position === 'number' ? this.lineAndColumn(position) : position;
    log.loc = { column, file: id, line };
    if (line >= 1 && line <= this.lineStarts.length) log.frame ??= this.frame(line, column);
    return log;
  }

  private lineAndColumn(offset: number): { line: number; column: number } {
    let low = 0;
    for (let high = this.lineStarts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - this.lineStarts[low] };
  }

  private frame(line: number, column: number): string {
    let last = Math.min(this.lineStarts.length, line + LINES_AROUND);
    while (last > line && this.textOf(last).trim() === '') last--;
    const from = column > WIDTH - 20 ? column - WIDTH / 2 : 0;
    const ellipsis = from > 0 ? '...' : '';
    const gutter = String(last).length;
    const rows: string[] = [];
    for (let number = Math.max(1, line - LINES_AROUND); number <= last; number++) {
      const text = this.textOf(number);
      const shown = ellipsis + text.slice(from, from + WIDTH) + (text.length > from + WIDTH ? '...' : '');
      rows.push(`${String(number).padStart(gutter)}: ${expandTabs(shown).trimEnd()}`);
      if (number === line)
        rows.push(`${' '.repeat(gutter + 2 + expandTabs(ellipsis + text.slice(from, column)).length)}^`);
    }
    return rows.join('\n');
  }

  private textOf(line: number): string {
    return this.code.slice(this.lineStarts[line - 1], (this.lineStarts[line] ?? this.code.length + 1) - 1);
  }
}

function expandTabs(text: string): string {
  return text.replaceAll('\t', '  ');
}
