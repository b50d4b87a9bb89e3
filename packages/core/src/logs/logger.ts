import { type Handler, sortHandlers } from '../plugins/handlers.js';
import type {
  InputOptions,
  LogHandler,
  LogInput,
  LogLevel,
  LogLevelOption,
  MinimalPluginContext,
  Plugin,
  PluginContextMeta,
  RollupLog,
} from '../types/index.js';
import { fail, prefixMessage, toLog } from './errors.js';

export const LOG_LEVELS: readonly LogLevelOption[] = ['debug', 'info', 'warn', 'silent'];

export function isShown(level: LogLevel, logLevel: LogLevelOption = 'info'): boolean {
  return LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(logLevel);
}

/** A log passes the plugins' `onLog` hooks, then the `onLog` option, then `onwarn`, and is then printed. */
export function createLogger(options: InputOptions, plugins: readonly Plugin[], meta: PluginContextMeta): LogHandler {
  const handlers = sortHandlers('onLog', plugins);
  const toUser = userLogHandler(options);

  /** A log that a hook makes never comes back to that hook, or to those that led to it. */
  function dispatch(level: LogLevel, log: RollupLog, skipped: readonly Handler[]): void {
    if (!isShown(level, options.logLevel)) return;
    prefixMessage(log);
    for (const handler of handlers) {
      if (skipped.includes(handler)) continue;
      const logAs = (newLevel: LogLevel) => (input: LogInput) => {
        if (isShown(newLevel, options.logLevel)) dispatch(newLevel, toLog(input), [...skipped, handler]);
      };
      const context: MinimalPluginContext = {
        meta,
        debug: logAs('debug'),
        info: logAs('info'),
        warn: logAs('warn'),
        error: (error) => fail(toLog(error)),
      };
      if (Reflect.apply(handler.run, context, [level, log]) === false) return;
    }
    toUser(level, log);
  }

  return (level, log) => dispatch(level, log, []);
}

function userLogHandler({ onLog, onwarn, logLevel }: InputOptions): LogHandler {
  const afterOnLog: LogHandler = (level, log) => {
    if (level === 'warn' && onwarn) onwarn(printable(log), (input) => print(level, toLog(input)));
    else print(level, log);
  };
  if (!onLog) return afterOnLog;
  return (level, log) =>
    onLog(level, printable(log), (newLevel, input) => {
      if (newLevel === 'error') fail(toLog(input));
      if (isShown(newLevel, logLevel)) afterOnLog(newLevel, toLog(input));
    });
}

function printable(log: RollupLog): RollupLog {
  return Object.defineProperty(log, 'toString', { value: () => log.message, writable: true, configurable: true });
}

function print(level: LogLevel, log: RollupLog): void {
  console[level](log.message);
}
