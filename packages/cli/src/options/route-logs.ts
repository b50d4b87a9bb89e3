import type { LogHandler, LogHandlerWithDefault, LogInput, LogLevelOption, RollupLog, RollupOptions } from '@roll/core';

const LEVELS: readonly LogLevelOption[] = ['debug', 'info', 'warn', 'silent'];

/** Puts the command's printer where a config's `onLog` and `onwarn` expect their default handler. */
export function routeLogs(
  { onLog, onwarn }: RollupOptions,
  lowest: LogLevelOption = 'info',
  print: LogHandler,
): LogHandlerWithDefault {
  const handle: LogHandler = (level, log) => {
    if (level === 'warn' && onwarn) onwarn(log, (warning) => print('warn', toLog(warning)));
    else print(level, log);
  };
  if (!onLog) return handle;
  return (level, log, coreHandler) =>
    onLog(level, log, (newLevel, newLog) => {
      if (newLevel === 'error') coreHandler(newLevel, newLog);
      else if (LEVELS.indexOf(newLevel) >= LEVELS.indexOf(lowest)) handle(newLevel, toLog(newLog));
    });
}

function toLog(input: LogInput): RollupLog {
  const log = typeof input === 'function' ? input() : input;
  return typeof log === 'string' ? { message: log } : log;
}
