import { pluginError, toLog } from '../logs/errors.js';
import { locate } from '../logs/locate.js';
import { isShown } from '../logs/logger.js';
import type {
  LogHandler,
  LoggingFunctionWithPosition,
  LogLevel,
  LogLevelOption,
  LogPosition,
  RollupLog,
  TransformPluginContext,
} from '../types/index.js';

type LogFunctions = Pick<TransformPluginContext, 'debug' | 'info' | 'warn' | 'error'>;

/** The text that a `transform` hook was given, which positions refer to. */
export interface LogSubject {
  readonly id: string;
  readonly code: string;
}

/** `this.debug`, `this.info`, `this.warn` and `this.error` of one plugin. */
export function createLogFunctions(
  plugin: string,
  { onLog, logLevel }: { onLog: LogHandler; logLevel?: LogLevelOption },
  subject?: LogSubject,
): LogFunctions {
  function place(log: RollupLog, position: LogPosition | undefined): RollupLog {
    if (!subject) return log;
    if (position != null) locate(log, position, subject.code, subject.id);
    return Object.assign(log, { id: subject.id, hook: 'transform' });
  }

  function logAs(level: LogLevel, code: string): LoggingFunctionWithPosition {
    return (input, position) => {
      if (!isShown(level, logLevel)) return;
      if (position != null && !subject) {
        const message = `The plugin "${plugin}" gave a log a position, which is ignored outside the "transform" hook.`;
        onLog('warn', { code: 'INVALID_LOG_POSITION', message });
      }
      const log = place(toLog(input), position);
      if (log.code && !log.pluginCode) log.pluginCode = log.code;
      onLog(level, Object.assign(log, { code, plugin }));
    };
  }

  return {
    debug: logAs('debug', 'PLUGIN_LOG'),
    info: logAs('info', 'PLUGIN_LOG'),
    warn: logAs('warn', 'PLUGIN_WARNING'),
    error(error, position) {
      throw pluginError(place(toLog(error), position), plugin);
    },
  };
}
