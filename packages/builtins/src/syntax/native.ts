import { createRequire } from 'node:module';

export interface Failure {
  readonly code: string;
  readonly message: string;
  readonly offset?: number;
}

interface OxcError {
  readonly message: string;
  readonly labels: readonly { readonly start: number }[];
  readonly helpMessage: string | null;
}

export function describeOxcError({ message, labels, helpMessage }: OxcError, source: string): Failure {
  const text = helpMessage ? `${message.replace(/\.$/, '')}. ${helpMessage}` : message;
  // Oxc counts the bytes of UTF-8.
  const offset = labels[0] && Buffer.from(source).subarray(0, labels[0].start).toString().length;
  return { code: 'PARSE_ERROR', message: text, offset };
}

export const TOO_DEEP: Failure = {
  code: 'NESTING_TOO_DEEP',
  message: 'The code is nested too deeply. The limit is 10,000 levels.',
};

const SAFE_DEPTH = 1000;
const SAFE_STATEMENT_LENGTH = 20_000;

/** Oxc recurses without a limit, and a native stack overflow ends the process. This errs on the side of suspicion. */
export function mayOverflow(source: string): boolean {
  if (source.length < SAFE_STATEMENT_LENGTH / 4) return false;
  let depth = 0;
  let branches = 0;
  let statementStart = 0;
  for (const { 0: token, index } of source.matchAll(/[([{]|[)\]}]|;|\n\r?\n|\belse\b/g)) {
    if (index - statementStart > SAFE_STATEMENT_LENGTH) return true;
    if (token === ';' || token[0] === '\n') statementStart = index;
    else if (token === 'else') branches++;
    else depth = Math.max(0, depth + ('([{'.includes(token) ? 1 : -1));
    if (depth > SAFE_DEPTH || branches > 5 * SAFE_DEPTH) return true;
  }
  return source.length - statementStart > SAFE_STATEMENT_LENGTH;
}

const THREAD = `
  const { parentPort, workerData: [library, name, parameters] } = require('node:worker_threads');
  const { code, map, errors } = require(library)[name](...parameters);
  parentPort.postMessage({ code, map, errors });`;

const PROCESS = `
  process.once('message', (workerData) => {
    const { Worker } = require('node:worker_threads');
    const options = { eval: true, workerData, resourceLimits: { stackSizeMb: 256 } };
    new Worker(${JSON.stringify(THREAD)}, options).once('message', (result) => process.send(result, () => process.exit()));
  });`;

/** Calls a function of Oxc in a process of its own, on a large stack. Gives `null` if that overflows too. */
export async function callApart<Result>(library: string, name: string, parameters: unknown[]): Promise<Result | null> {
  const { spawn } = await import('node:child_process');
  const path = createRequire(import.meta.url).resolve(library);
  const child = spawn(process.execPath, ['-e', PROCESS], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  return new Promise((resolve, reject) => {
    child.once('message', (result) => resolve(result as Result));
    child.once('error', reject);
    child.once('close', (status, signal) => {
      if (/^SIG(?:SEGV|BUS|ABRT)$/.test(signal ?? '') || status === 0xc00000fd) resolve(null);
      else reject(new Error(`The process that ran ${library} ended with ${signal ?? `status ${status}`}.`));
    });
    child.send([path, name, parameters]);
  });
}
