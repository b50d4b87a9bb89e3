import { createLogger } from '../logs/logger.js';
import { warnUnknownOptions } from '../options/unknown-options.js';
import {
  BOOLEAN,
  either,
  FUNCTION,
  listOf,
  NUMBER,
  OBJECT,
  PATTERN,
  type Rule,
  STRING,
  validate,
} from '../options/validate.js';
import type { RollupWatchHooks, RollupWatchOptions, WatcherOptions } from '../types/index.js';
import { VERSION } from '../version.js';

const PATTERNS = either(STRING, PATTERN, listOf(either(STRING, PATTERN), 'an array of those'));

const RULES: Record<keyof WatcherOptions | RollupWatchHooks, Rule> = {
  allowInputInsideOutputPath: BOOLEAN,
  buildDelay: NUMBER,
  chokidar: either(OBJECT, BOOLEAN),
  clearScreen: BOOLEAN,
  exclude: PATTERNS,
  include: PATTERNS,
  onInvalidate: FUNCTION,
  skipWrite: BOOLEAN,
  // The command runs these.
  onStart: STRING,
  onBundleStart: STRING,
  onBundleEnd: STRING,
  onEnd: STRING,
  onError: STRING,
};

export function checkWatchOptions(config: RollupWatchOptions): void {
  const options = config.watch || {};
  validate(options, RULES, 'watch.');
  const onLog = createLogger(config, [], { rollupVersion: VERSION, watchMode: true });
  warnUnknownOptions(options, Object.keys(RULES), 'watch options', onLog);
}
