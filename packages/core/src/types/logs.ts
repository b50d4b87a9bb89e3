import type { Untyped } from './basics.js';

export interface RollupLog {
  message: string;
  /** Stable, and the same as Rollup's where Rollup has one. */
  code?: string;
  /** The module that the log is about. */
  id?: string;
  ids?: string[];
  /** An offset into the module's code. */
  pos?: number;
  /** `line` counts from 1, and `column` from 0. */
  loc?: { file?: string; line: number; column: number };
  frame?: string;
  binding?: string;
  names?: string[];
  exporter?: string;
  reexporter?: string;
  plugin?: string;
  /** The code that the plugin gave, since `code` says only that a plugin spoke. */
  pluginCode?: unknown;
  hook?: string;
  /** The message before the plugin and the place were put in front of it. */
  originalMessage?: string;
  cause?: unknown;
  meta?: Untyped;
  stack?: string;
  url?: string;
}

export interface RollupError extends RollupLog {
  name?: string;
  watchFiles?: string[];
}

export type LogLevel = 'warn' | 'info' | 'debug';
export type LogLevelOption = LogLevel | 'silent';

/** A function is called only if the log is going to be shown. */
export type LogInput = RollupLog | string | (() => RollupLog | string);
export type LogPosition = number | { line: number; column: number };

export type LoggingFunction = (log: LogInput) => void;
export type LoggingFunctionWithPosition = (log: LogInput, position?: LogPosition) => void;
export type LogHandler = (level: LogLevel, log: RollupLog) => void;
export type LogOrStringHandler = (level: LogLevel | 'error', log: RollupLog | string) => void;
export type LogHandlerWithDefault = (level: LogLevel, log: RollupLog, defaultHandler: LogOrStringHandler) => void;
export type WarningHandlerWithDefault = (warning: RollupLog, defaultHandler: LoggingFunction) => void;
