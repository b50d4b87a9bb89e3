import { commaSeparated, type Flags, splitPair, valuesOf } from './arguments/flags.js';
import { parseArguments } from './arguments/parse-arguments.js';
import { commandError } from './command-error.js';
import { runBuilds } from './commands/build.js';
import type { CommandName } from './config/find-config.js';
import { exit, printResult } from './terminal/output.js';
import { printError } from './terminal/print-error.js';

/** Runs the command. It takes over the process: on an error it prints a message and exits with 1. */
export async function main(args: readonly string[], command: CommandName): Promise<void> {
  let showsStack = false;
  const fail = (error: unknown): void => {
    printError(error, showsStack);
    exit(1);
  };
  process.on('uncaughtException', fail);
  // When the reader of the messages has gone, the build still has its files to write.
  process.stderr.on('error', () => {});
  try {
    const flags = parseArguments(args);
    showsStack = flags.stackTrace === true;
    checkFlags(flags);
    setEnvironment(flags);
    await dispatch(flags, command, args.length === 0 && process.stdin.isTTY);
    if (flags.forceExit && !flags.w) exit(0);
  } catch (error) {
    fail(error);
  }
}

async function dispatch(flags: Flags, command: CommandName, hasNothingToDo: boolean): Promise<void> {
  if (flags.help || hasNothingToDo) return printResult((await import('./help.js')).helpText(command));
  if (flags.version) return printResult((await import('./version.js')).versionText(command));
  if (isWhy(flags)) return (await import('./commands/why.js')).runWhy(flags, command);
  if (flags.w) return (await import('./commands/watch.js')).runWatch(flags, command);
  return runBuilds(flags, command);
}

/** Mistakes that would otherwise show only after a build, or not at all. */
function checkFlags(flags: Flags): void {
  if (flags.json && !isWhy(flags)) throw commandError('INVALID_OPTION', 'The flag --json belongs to "roll why".');
  const report = valuesOf(flags.report).find((name) => !/\.(?:html|json)$/.test(name));
  if (report === undefined) return;
  throw commandError('INVALID_OPTION', `The flag --report takes a file that ends in .html or .json, not "${report}".`);
}

function isWhy(flags: Flags): boolean {
  return valuesOf(flags._)[0] === 'why';
}

function setEnvironment(flags: Flags): void {
  for (const pair of commaSeparated(flags.environment)) {
    const [name, value = 'true'] = splitPair(pair, ':');
    process.env[name] = value;
  }
}
