import type { OutputAsset, OutputChunk, OutputOptions, RollupBuild, SerializedTimings } from '@roll/core';
import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { colours, displayPath, printMessage } from './output.js';
import { countOf, formatBytes, formatDuration } from './quantities.js';

export interface OutputFile {
  readonly path: string;
  readonly file: OutputAsset | OutputChunk;
  readonly isWritten: boolean;
}

export interface FinishedBuild {
  readonly build: RollupBuild;
  readonly files: readonly OutputFile[];
}

const MOST_FILES = 40;

export function contentOf(file: OutputAsset | OutputChunk): string | Uint8Array {
  return file.type === 'chunk' ? file.code : file.source;
}

export function isWritten({ file, dir }: OutputOptions): boolean {
  return Boolean(file || dir);
}

export function listOutput(options: OutputOptions, files: readonly (OutputAsset | OutputChunk)[]): OutputFile[] {
  const folder = options.dir || dirname(options.file || '');
  return files.map((file) => ({ path: resolve(folder, file.fileName), file, isWritten: isWritten(options) }));
}

/** Asking the disk is quicker than measuring a large text, which may not even have been joined. */
export function sizeOf({ path, file, isWritten }: OutputFile): number {
  return (isWritten && statSync(path, { throwIfNoEntry: false })?.size) || Buffer.byteLength(contentOf(file));
}

/** Each file with its size, and the time. Of a great many files, only the largest. */
export function printSummary(output: readonly OutputFile[], milliseconds: number): void {
  const files = output.map((file) => ({ path: file.path, bytes: sizeOf(file) }));
  const shown =
    files.length <= MOST_FILES ? files : files.toSorted((a, b) => b.bytes - a.bytes).slice(0, MOST_FILES - 1);
  const rows = shown.map(({ path, bytes }) => [displayPath(path), formatBytes(bytes)]);
  if (shown.length < files.length) {
    const rest = totalBytes(files) - totalBytes(shown);
    rows.push([`and ${countOf(files.length - shown.length, 'smaller file')}`, formatBytes(rest)]);
  }
  const width = Math.max(...rows.map(([name]) => name.length));
  const lines = rows.map(([name, size]) => {
    const colour = name.endsWith('.map') ? colours.dim : colours.cyan;
    return `${colour(name.padEnd(width))}  ${size.padStart(9)}`;
  });
  printMessage([...lines, colours.green(`built in ${formatDuration(milliseconds)}`)].join('\n'));
}

function totalBytes(files: readonly { bytes: number }[]): number {
  return files.reduce((total, file) => total + file.bytes, 0);
}

/** A label's leading `#` or `##` gives its rank, and `-` marks a plugin's hook. */
export function printTimings(timings: SerializedTimings): void {
  const rows = Object.entries(timings).map(([label, [milliseconds, , heap]]) => {
    const [, rank, name] = /^(#+|-|)\s*(.*)$/s.exec(label)!;
    const indent = rank === '#' ? '' : rank === '##' ? '  ' : '    ';
    return { name: indent + name, isTop: rank === '#', milliseconds, heap };
  });
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const { name, isTop, milliseconds, heap } of rows) {
    const line = `${name.padEnd(width)} ${milliseconds.toFixed(1).padStart(9)} ms`;
    printMessage(`${isTop ? colours.bold(line) : line} ${colours.dim(`${formatBytes(heap).padStart(10)} heap`)}`);
  }
}
