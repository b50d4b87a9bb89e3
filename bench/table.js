// Markdown tables, printed a row at a time, since a row can take minutes.

export function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(cells) {
  printRow(cells);
  printRow(cells.map(() => '---'));
}

export const duration = (seconds) => (seconds < 1 ? `${(seconds * 1000).toFixed(0)} ms` : `${seconds.toFixed(2)} s`);
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
export const ratio = (value, base) => `${(value / base).toFixed(2)}x`;

/** One cell for each tool. A result is missing if the tool has no part in the row, and null if it failed. */
export function toolCells(tools, results, describe) {
  return tools.map((tool) => {
    if (!results[tool]) return results[tool] === null ? 'failed' : '';
    return describe(results[tool], tool === 'roll' ? null : results.roll);
  });
}
