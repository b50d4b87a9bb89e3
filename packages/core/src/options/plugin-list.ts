import { fail, invalidOption } from '../logs/errors.js';
import type { InputPluginOption, Plugin } from '../types/index.js';

/** How the name given to a plugin without one begins. */
export const ANONYMOUS_PLUGIN = 'at position ';
export const ANONYMOUS_OUTPUT_PLUGIN = 'at output position ';

/** Awaits and flattens a `plugins` option, and drops its falsy members. */
export async function flattenPlugins(option: InputPluginOption): Promise<Plugin[]> {
  const settled = await option;
  if (Array.isArray(settled)) return (await Promise.all(Array.from(settled, flattenPlugins))).flat();
  if (!settled) return [];
  if (typeof settled !== 'object' && typeof settled !== 'function') {
    fail(invalidOption('plugins', 'a plugin is an object with a name and hooks', settled));
  }
  return [settled];
}

export function nameAnonymousPlugins(plugins: Plugin[], prefix: string): Plugin[] {
  for (const [index, plugin] of plugins.entries()) plugin.name ||= `${prefix}${index + 1}`;
  return plugins;
}
