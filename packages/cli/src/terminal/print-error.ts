import { locate, type RollupError } from '@roll/core';
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describeDetails, describeKind, describeMessage } from './describe-log.js';
import { colours, printable, printMessage } from './output.js';

const STACK_FRAME = /^\s+at (?:.*? \()?(?:async )?((?:file:|\/|[A-Z]:\\).*?):(\d+):(\d+)\)?$/m;

export function printError(thrown: unknown, showsStack: boolean): void {
  const error = toRollupError(thrown);
  const origin = error.name === 'RollupError' || error.loc ? undefined : findOrigin(error);
  // An error of a config's own code has no other place than the one that threw it.
  const shown = origin && !error.plugin ? { ...origin, message: error.message } : error;
  const kind = describeKind(colours.red(colours.bold('error')), {
    ...error,
    code: error.code ?? error.name,
    message: '',
  });
  const lines = [`${kind} ${describeMessage(shown)}`, ...describeDetails(shown)];
  if (origin && error.plugin) lines.push(`  ${describeMessage(origin)}`, ...describeDetails(origin));

  const seen = new Set<unknown>([thrown]);
  for (let { cause } = error; cause !== undefined && !seen.has(cause); { cause } = toRollupError(cause)) {
    seen.add(cause);
    const { message } = toRollupError(cause);
    if (!error.message.includes(message)) lines.push(`  caused by: ${printable(message)}`);
  }
  if (showsStack && error.stack) lines.push(colours.dim(printable(error.stack)));
  printMessage(lines.join('\n'));
}

function toRollupError(thrown: unknown): RollupError {
  return typeof (thrown as Error | null)?.message === 'string' ? (thrown as RollupError) : { message: String(thrown) };
}

/** The line that threw: the one thing in a stack trace that a user can act on. */
function findOrigin({ stack = '' }: RollupError): RollupError | undefined {
  const [, address, line, column] = STACK_FRAME.exec(stack) ?? [];
  if (address === undefined) return undefined;
  const file = address.startsWith('file:') ? fileURLToPath(address) : address;
  // The command's own code is minified, and no help to anyone.
  if (!existsSync(file) || dirname(file) === dirname(fileURLToPath(import.meta.url))) return undefined;
  const position = { line: Number(line), column: Number(column) - 1 };
  return locate({ message: 'thrown here' }, position, readFileSync(file, 'utf8'), file);
}
