import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Flags, valuesOf } from '../arguments/flags.js';
import { commandError } from '../command-error.js';
import { colours, displayPath, printMessage } from '../terminal/output.js';
import { formatBytes } from '../terminal/quantities.js';
import type { FinishedBuild } from '../terminal/summary.js';
import { collectReport } from './collect-report.js';

export function writeReports(builds: readonly FinishedBuild[], flags: Flags): void {
  const json = JSON.stringify(collectReport(builds));
  for (const path of valuesOf(flags.report).map((name) => resolve(name))) {
    if (
      builds.some(({ build, files }) => build.watchFiles.includes(path) || files.some((file) => file.path === path))
    ) {
      throw commandError('INVALID_OPTION', `The report would overwrite "${displayPath(path)}", which the build uses.`);
    }
    const content = path.endsWith('.json') ? `${json}\n` : createPage(json);
    writeWhole(path, content);
    if (!flags.silent)
      printMessage(`report: ${colours.cyan(displayPath(path))}  ${formatBytes(Buffer.byteLength(content))}`);
  }
}

/** Compressed and in base 64, the data is small, and nothing in it can end its element. */
function createPage(json: string): string {
  const template = readFileSync(createRequire(import.meta.url).resolve('#report-page'), 'utf8');
  const data = `<script id="data" type="application/gzip">${gzipSync(json).toString('base64')}</script>`;
  return template.replace('<!-- data -->', () => data);
}

/** A browser that reloads the page never sees half of it. */
function writeWhole(path: string, content: string): void {
  const temporary = join(dirname(path), `.roll-${process.pid}-report.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(temporary, content);
    renameSync(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw commandError('WRITE_FAILED', `Cannot write "${displayPath(path)}": ${(error as Error).message}`);
  }
}
