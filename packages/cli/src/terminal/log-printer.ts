import type { LogHandler, RollupLog } from '@roll/core';
import { commaSeparated, type Flags } from '../arguments/flags.js';
import { getLogFilter } from '../log-filter.js';
import { describeDetails, describeKind, describeMessage } from './describe-log.js';
import { colours, printMessage } from './output.js';

/** Prints other logs at once, and holds warnings back so that it can group them. */
export interface BatchWarnings {
  add: (warning: RollupLog) => void;
  log: LogHandler;
  /** Prints the warnings that are held. */
  flush: () => void;
  /** How many warnings are held. */
  readonly count: number;
  readonly warningOccurred: boolean;
}

const SHOWN_PER_GROUP = 5;

export function createLogPrinter(flags: Flags): BatchWarnings {
  const filters = [...commaSeparated(flags.filterLogs), ...commaSeparated(process.env.ROLLUP_FILTER_LOGS)];
  const passes = getLogFilter(filters);
  let held: RollupLog[] = [];
  let warningOccurred = false;

  const log: LogHandler = (level, entry) => {
    if (!passes(entry)) return;
    warningOccurred ||= level === 'warn';
    if (flags.silent) return;
    if (level === 'warn') held.push(entry);
    else
      printMessage(
        [`${describeKind(colours.blue(level), entry)} ${describeMessage(entry)}`, ...describeDetails(entry)].join('\n'),
      );
  };
  return {
    log,
    add: (warning) => log('warn', warning),
    flush() {
      // Someone who asks for certain logs wants all of them.
      const limit = filters.some((filter) => !filter.startsWith('!')) ? Infinity : SHOWN_PER_GROUP;
      for (const group of groupWarnings(held)) printMessage(describeGroup(group, limit));
      held = [];
    },
    get count() {
      return held.length;
    },
    get warningOccurred() {
      return warningOccurred;
    },
  };
}

/** By code and plugin. A warning that each of several outputs repeats counts once. */
function groupWarnings(warnings: readonly RollupLog[]): RollupLog[][] {
  const groups = new Map<string, Map<string, RollupLog>>();
  for (const warning of warnings) {
    const key = [warning.code ?? warning.message, warning.plugin, warning.pluginCode].join('\n');
    if (!groups.has(key)) groups.set(key, new Map());
    groups.get(key)!.set(describeMessage(warning), warning);
  }
  return [...groups.values()].map((group) => [...group.values()]);
}

function describeGroup(group: readonly RollupLog[], limit: number): string {
  const [first] = group;
  const heading = describeKind(colours.yellow('warning'), { ...first, hook: undefined });
  if (group.length === 1) return [`${heading} ${describeMessage(first)}`, ...describeDetails(first)].join('\n');
  const lines = group
    .slice(0, limit)
    .flatMap((warning) => [describeMessage(warning), ...(warning === first ? describeDetails(first) : [])]);
  if (group.length > limit) {
    lines.push(colours.dim(`and ${group.length - limit} more. To see all: --filterLogs code:${first.code}`));
  }
  return [`${heading} ${colours.dim(`(${group.length} times)`)}`, ...lines.map((line) => `  ${line}`)].join('\n');
}
