import type { RollupWatcherEvent, RollupWatchHooks } from '@roll/core';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { colours, printMessage } from '../terminal/output.js';

const FLAG_OF_EVENT: Record<RollupWatcherEvent['code'], RollupWatchHooks> = {
  START: 'onStart',
  BUNDLE_START: 'onBundleStart',
  BUNDLE_END: 'onBundleEnd',
  END: 'onEnd',
  ERROR: 'onError',
};

/** Runs the shell command of `--watch.onEnd` and its like. One that fails does not end the watching. */
export async function runEventCommand(
  code: RollupWatcherEvent['code'],
  watchFlags: Record<string, unknown>,
  say: (message: string) => void,
): Promise<void> {
  const name = FLAG_OF_EVENT[code];
  const command = watchFlags[name];
  if (typeof command !== 'string') return;
  say(colours.dim(`watch.${name} $ ${command}`));
  const child = spawn(command, { shell: true, stdio: ['inherit', process.stderr.fd, process.stderr.fd] });
  const [status, signal] = await once(child, 'exit');
  if (status !== 0) printMessage(`${colours.yellow('warning')} watch.${name} ended with ${status ?? signal}`);
}
