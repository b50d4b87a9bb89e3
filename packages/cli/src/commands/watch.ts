import { type MergedRollupOptions, type Plugin, type RollupWatcher, watch } from '@roll/core';
import { constants } from 'node:os';
import type { Flags } from '../arguments/flags.js';
import { commandError } from '../command-error.js';
import { ConfigWatcher } from '../config/config-watcher.js';
import type { CommandName } from '../config/find-config.js';
import type { LoadedConfig } from '../config/load-config-file.js';
import { planBuilds } from '../options/plan-builds.js';
import { clearScreen, colours, exit, printMessage } from '../terminal/output.js';
import { printError } from '../terminal/print-error.js';
import { withProgress } from '../terminal/progress.js';
import {
  type FinishedBuild,
  isWritten,
  listOutput,
  type OutputFile,
  printSummary,
  printTimings,
} from '../terminal/summary.js';
import { runEventCommand } from './event-commands.js';

export async function runWatch(flags: Flags, command: CommandName): Promise<void> {
  process.env.ROLLUP_WATCH = 'true';
  let watcher: RollupWatcher | undefined;
  let latestLoad = 0;
  const configWatcher = new ConfigWatcher(() => void restart());
  const report = (error: unknown): void => printError(error, flags.stackTrace === true);

  /** A config may change again while it is being loaded. Then only the later load counts. */
  async function restart(): Promise<void> {
    const load = ++latestLoad;
    try {
      const plan = await planBuilds(flags, command, (path) => configWatcher.add(path));
      if (load !== latestLoad) return;
      plan.options.forEach(checkHasTarget);
      await watcher?.close().catch(report);
      if (load === latestLoad) watcher = startWatcher(plan, flags);
    } catch (error) {
      if (load === latestLoad) report(error);
      // A config can be mended while the command waits. The command line cannot.
      if (configWatcher.isEmpty) exit(1);
    }
  }

  async function stop(signal: NodeJS.Signals): Promise<void> {
    await watcher?.close().catch(report);
    exit(128 + constants.signals[signal]);
  }

  // Once, so that a second Ctrl-C ends a plugin that will not close.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, stop);
  await restart();
}

function startWatcher({ options, warnings }: LoadedConfig, flags: Flags): RollupWatcher {
  const say = flags.silent ? () => {} : printMessage;
  const clears = !flags.silent && options.every((one) => !one.watch || one.watch.clearScreen !== false);
  /** What the running build has written, and which config it is for. */
  let files: OutputFile[] = [];
  let current = 0;
  /** The latest build of each config, for reports. */
  const latest: FinishedBuild[] = [];
  const observe = (index: number): Plugin => ({
    name: 'list-output',
    buildStart: () => void (current = index),
    writeBundle: (output, bundle) => void (files = files.concat(listOutput(output, Object.values(bundle)))),
  });
  const watcher = watch(
    options.map((one, index) => ({ ...one, plugins: [...withProgress(one, flags).plugins, observe(index)] })),
  );

  const commands: Record<string, unknown> = Object.assign({}, ...options.map((one) => one.watch));
  let hasStarted = false;
  return watcher.on('event', async (event) => {
    if (event.code !== 'START') warnings.flush();
    if (event.code === 'START') {
      if (clears) clearScreen();
      hasStarted = true;
    } else if (event.code === 'BUNDLE_START') {
      files = [];
    } else if (event.code === 'BUNDLE_END') {
      if (!flags.silent) printSummary(files, event.duration);
      if (!flags.silent && event.result.getTimings) printTimings(event.result.getTimings());
      if (flags.report) {
        latest[current] = { build: event.result, files };
        (await import('../report/write-reports.js')).writeReports(latest.flat(), flags);
      }
    } else if (event.code === 'ERROR') {
      printError(event.error, flags.stackTrace === true);
      // The options themselves were refused.
      if (!hasStarted) return exit(1);
    } else {
      say(colours.dim(`[${new Date().toTimeString().slice(0, 8)}] waiting for changes`));
    }
    if ('result' in event) await event.result?.close().catch((error) => printError(error, flags.stackTrace === true));
    await runEventCommand(event.code, commands, say);
  });
}

function checkHasTarget(options: MergedRollupOptions): void {
  if (options.watch === false || options.watch?.skipWrite || options.output.every(isWritten)) return;
  throw commandError('MISSING_OPTION', 'Watching needs somewhere to write: add -o FILE or -d FOLDER.');
}
