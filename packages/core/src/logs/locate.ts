import type { LogPosition, RollupLog } from '../types/index.js';

const LINES_AROUND = 2;
/** Longer lines, such as minified ones, are cut to a window around the column. */
const WIDTH = 120;

/** Adds `pos`, `loc` and a code frame to a log. */
export function locate<Log extends RollupLog>(log: Log, position: LogPosition, code: string, id?: string): Log {
  let line = 1;
  let lineStart = 0;
  const isOffset = typeof position === 'number';
  for (let end = code.indexOf('\n'); end !== -1; end = code.indexOf('\n', lineStart)) {
    if (isOffset ? end >= position : line >= position.line) break;
    line++;
    lineStart = end + 1;
  }
  if (isOffset) log.pos = position;
  const column = isOffset ? position - lineStart : position.column;
  log.loc = { column, file: id, line: isOffset ? line : position.line };
  if (log.loc.line === line) log.frame ??= codeFrame(code, lineStart, line, column);
  return log;
}

function codeFrame(code: string, lineStart: number, line: number, column: number): string {
  const firstLine = Math.max(1, line - LINES_AROUND);
  let start = lineStart;
  for (let count = line; count > firstLine; count--) start = start < 2 ? 0 : code.lastIndexOf('\n', start - 2) + 1;
  const lines = code.slice(start).split('\n', line - firstLine + LINES_AROUND + 1);
  while (firstLine + lines.length - 1 > line && lines.at(-1)!.trim() === '') lines.pop();

  const from = column > WIDTH - 20 ? column - WIDTH / 2 : 0;
  const ellipsis = from > 0 ? '...' : '';
  const gutter = String(firstLine + lines.length - 1).length;
  const rows = lines.map((text, index) => {
    const shown = ellipsis + text.slice(from, from + WIDTH) + (text.length > from + WIDTH ? '...' : '');
    const row = `${String(firstLine + index).padStart(gutter)}: ${expandTabs(shown).trimEnd()}`;
    if (firstLine + index !== line) return row;
    return `${row}\n${' '.repeat(gutter + 2 + expandTabs(ellipsis + text.slice(from, column)).length)}^`;
  });
  return rows.join('\n');
}

function expandTabs(text: string): string {
  return text.replaceAll('\t', '  ');
}
