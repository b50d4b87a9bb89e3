import { type MergedRollupOptions, type OutputOptions, rollup, type RollupBuild, type RollupOutput } from '@roll/core';
import { type Flags } from '../arguments/flags.js';
import { commandError } from '../command-error.js';
import type { CommandName } from '../config/find-config.js';
import { planBuilds } from '../options/plan-builds.js';
import type { BatchWarnings } from '../terminal/log-printer.js';
import { coloursFor, printResult } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';
import {
  contentOf,
  type FinishedBuild,
  isWritten,
  listOutput,
  type OutputFile,
  printSummary,
  printTimings,
} from '../terminal/summary.js';

export async function runBuilds(flags: Flags, command: CommandName): Promise<void> {
  const { options, warnings } = await planBuilds(flags, command);
  const finished: FinishedBuild[] = [];
  for (const one of options) {
    const build = await runBuild(one, warnings, flags);
    if (flags.report) finished.push(build);
  }
  if (flags.report) (await import('../report/write-reports.js')).writeReports(finished, flags);
  if (flags.failAfterWarnings && warnings.warningOccurred) {
    throw commandError('FAIL_AFTER_WARNINGS', 'There were warnings, and --failAfterWarnings is set.');
  }
}

async function runBuild(options: MergedRollupOptions, warnings: BatchWarnings, flags: Flags): Promise<FinishedBuild> {
  options.output.forEach(checkSourceMap);
  const startedAt = performance.now();
  let build: RollupBuild | undefined;
  let files: OutputFile[];
  try {
    build = await rollup(withProgress(options, flags));
    files = (await Promise.all(options.output.map((output) => emit(build!, output, flags)))).flat();
  } finally {
    await build?.close();
    warnings.flush();
  }
  if (!flags.silent && options.output.some(isWritten)) printSummary(files, performance.now() - startedAt);
  if (!flags.silent && build.getTimings) printTimings(build.getTimings());
  return { build, files };
}

function checkSourceMap(options: OutputOptions): void {
  if (isWritten(options) || !options.sourcemap || options.sourcemap === 'inline') return;
  const message = 'A bundle that is printed can have only an inline source map. Use "-m inline", or add -o or -d.';
  throw commandError('ONLY_INLINE_SOURCEMAPS', message);
}

async function emit(build: RollupBuild, options: OutputOptions, flags: Flags): Promise<OutputFile[]> {
  const result = await (isWritten(options) ? build.write(options) : build.generate(options));
  // Someone who asks only for a report does not want the bundle in the terminal.
  if (!isWritten(options) && !(flags.report && process.stdout.isTTY)) await printFiles(result);
  return flags.silent && !flags.report ? [] : listOutput(options, result.output);
}

async function printFiles({ output }: RollupOutput): Promise<void> {
  const { bold, cyan } = coloursFor(process.stdout);
  for (const file of output) {
    if (output.length > 1) await printResult(`\n${cyan(bold(`//→ ${file.fileName}:`))}\n`);
    await printResult(contentOf(file));
  }
}
