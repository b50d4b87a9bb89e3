import type { RollupLog } from '@roll/core';
import { colours, displayPath, printable } from './output.js';

/** The first line of a message: `warning EVAL`, or `error PLUGIN_ERROR (plugin terser, renderChunk)`. */
export function describeKind(label: string, { code, plugin, hook, pluginCode }: RollupLog): string {
  const source = plugin && `(${[`plugin ${plugin}`, hook, pluginCode].filter(Boolean).join(', ')})`;
  return [label, code && colours.bold(printable(String(code))), source && colours.dim(printable(source))]
    .filter(Boolean)
    .join(' ');
}

/** The place and the message. Columns count from 1 here, as editors expect. */
export function describeMessage(log: RollupLog): string {
  // A handler may have changed the message since the place was put in front of it.
  const isPrefixed = log.originalMessage !== undefined && log.message.endsWith(log.originalMessage);
  const message = printable(String(isPrefixed ? log.originalMessage : log.message));
  const id = log.loc?.file ?? log.id;
  if (typeof id !== 'string') return message;
  const file = displayPath(id);
  if (log.loc) return `${colours.cyan(`${file}:${log.loc.line}:${log.loc.column + 1}`)}: ${message}`;
  return message.startsWith(`${file}:`) || message.includes(`"${file}"`)
    ? message
    : `${colours.cyan(file)}: ${message}`;
}

export function describeDetails({ message, frame, url }: RollupLog): string[] {
  const lines = typeof frame === 'string' && !String(message).includes(frame) ? printable(frame).split('\n') : [];
  const marked = lines.findIndex((line) => /^\s*\^+$/.test(line));
  const framed = lines.map((line, index) => {
    if (index === marked) return colours.red(line);
    return index === marked - 1 ? line : colours.dim(line);
  });
  return [...framed, ...(url ? [colours.dim(printable(url))] : [])].map((line) => `  ${line}`);
}
