import type { LogInput, RollupError, RollupLog } from '../types/index.js';

import { relativeId } from './paths.js';

/** Throws a log as an error. */
export function fail(log: RollupError): never {
  throw toError(log);
}

export function toError(log: RollupError): Error & RollupError {
  if (log instanceof Error) return log;
  prefixMessage(log);
  const error = Object.assign(new Error(log.message), log);
  if (log.originalMessage !== undefined) keepOriginalMessage(error, log.originalMessage);
  return Object.defineProperty(error, 'name', { value: 'RollupError', writable: true, configurable: true });
}

/** Puts the plugin and the place in front of the message, once, so that the message is enough by itself. */
export function prefixMessage(log: RollupLog): void {
  if (!(log.plugin || log.loc) || log.originalMessage !== undefined) return;
  const id = log.loc?.file ?? log.id;
  const plugin = log.plugin ? `[plugin ${log.plugin}] ` : '';
  const position = log.loc ? ` (${log.loc.line}:${log.loc.column})` : '';
  const place = typeof id === 'string' ? `${relativeId(id)}${position}: ` : '';
  keepOriginalMessage(log, log.message);
  log.message = plugin + place + log.message;
}

function keepOriginalMessage(log: RollupLog, value: string): void {
  Object.defineProperty(log, 'originalMessage', { value, writable: true, configurable: true });
}

export function toLog(input: LogInput): RollupLog {
  if (typeof input === 'function') return toLog(input());
  return typeof input === 'object' && input !== null ? input : { message: String(input) };
}

/** Marks whatever a plugin threw as that plugin's error. Its own `code` moves to `pluginCode`. */
export function pluginError(thrown: unknown, plugin: string, hook?: string, id?: string): Error & RollupError {
  let error = toLog(thrown as LogInput) as RollupError;
  if (!Object.isExtensible(error)) error = { ...error, message: error.message, cause: thrown };
  const { code } = error;
  if (code != null && !error.pluginCode && !String(code).startsWith('PLUGIN_')) error.pluginCode = code;
  // A DOMException, for one, has a getter for `code`.
  Object.defineProperty(error, 'code', { value: 'PLUGIN_ERROR', writable: true, enumerable: true, configurable: true });
  error.plugin = plugin;
  if (hook) error.hook = hook;
  if (id) error.id = id;
  return toError(error);
}

/** `option` is the option's full name, such as `output.format`. `explanation` is a phrase without a full stop. */
export function invalidOption(option: string, explanation: string, value?: unknown): RollupLog {
  const shown = value === undefined ? '' : `${typeof value === 'function' ? 'function' : JSON.stringify(value)} `;
  return { code: 'INVALID_OPTION', message: `Invalid value ${shown}for option "${option}": ${explanation}.` };
}

export function validationError(message: string): RollupLog {
  return { code: 'VALIDATION_ERROR', message };
}
