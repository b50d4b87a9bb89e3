import { isAbsolute, relative } from 'node:path';
import picocolors from 'picocolors';

function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return stream.isTTY === true && TERM !== 'dumb';
}

export type Colours = ReturnType<typeof picocolors.createColors>;

export function coloursFor(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(wantsColour(stream));
}

/** For messages. They go to standard error, since standard output may be carrying the bundle. */
export const colours = coloursFor(process.stderr);

export const isInteractive = process.stderr.isTTY === true && process.env.TERM !== 'dumb';

const ERASE_LINE = '\r\u001B[2K';
let hasStatus = false;

/** Shows a line that the next status or message replaces. An empty one only erases the last. */
export function showStatus(status: string): void {
  if (!isInteractive || (status === '' && !hasStatus)) return;
  hasStatus = status !== '';
  process.stderr.write(ERASE_LINE + colours.dim(status.slice(0, (process.stderr.columns || 80) - 1)));
}

export function printMessage(text: string): void {
  showStatus('');
  process.stderr.write(`${text}\n`);
}

export function clearScreen(): void {
  if (isInteractive) process.stderr.write('\u001B[2J\u001B[3J\u001B[H');
}

/** Writes to standard output, and settles once a slow reader has taken it all. */
export function printResult(content: string | Uint8Array): Promise<void> {
  showStatus('');
  return new Promise((resolve, reject) => {
    // The callback gets the error. Without a listener, the stream would throw it as well.
    if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => {});
    if (process.stdout.destroyed) return resolve();
    process.stdout.write(content, (error?: NodeJS.ErrnoException | null) => {
      // A reader that has seen enough, such as `head`, is no failure.
      if (error && error.code !== 'EPIPE') reject(error);
      else resolve();
    });
  });
}

/** Ends the process, whatever timers and sockets plugins have left open, without cutting off a message. */
export function exit(code: number): void {
  process.exitCode = code;
  process.stderr.write('', () => process.exit(code));
}

/** Source text and file names must not be able to drive the terminal. */
export function printable(text: string): string {
  // oxlint-disable-next-line no-control-regex
  return text.replace(/[\0-\x08\x0B-\x1F\x7F-\x9F]/g, (character) => (character === '\r' ? '' : '\uFFFD'));
}

export function displayPath(id: string): string {
  const path = id.replaceAll('\0', '');
  return printable(isAbsolute(path) ? relative(process.cwd(), path) || '.' : path);
}
