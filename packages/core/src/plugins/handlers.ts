import { fail } from '../logs/errors.js';
import type { AddonHookFunction, AddonHooks, FunctionPluginHooks, HookFilter, Plugin } from '../types/index.js';
import { compileHookFilter, type ModuleFilter } from './hook-filter.js';

export type Hooks = FunctionPluginHooks & Record<AddonHooks, AddonHookFunction>;
export type HookName = keyof Hooks;

/** One plugin's function for one hook. An addon that is a string becomes a function that returns it. */
export interface Handler<Name extends HookName = HookName> {
  readonly hook: Name;
  readonly plugin: Plugin;
  readonly run: (...parameters: never) => unknown;
  readonly isSequential: boolean;
  readonly filter: ModuleFilter | null;
}

interface HookObject {
  handler: unknown;
  order?: 'pre' | 'post' | null;
  sequential?: boolean;
  filter?: HookFilter;
}

const ADDONS: ReadonlySet<HookName> = new Set(['banner', 'footer', 'intro', 'outro']);

/** The handlers of a hook, in the order in which they run. */
export function sortHandlers<Name extends HookName>(hook: Name, plugins: readonly Plugin[]): Handler<Name>[] {
  const pre: Handler<Name>[] = [];
  const normal: Handler<Name>[] = [];
  const post: Handler<Name>[] = [];
  for (const plugin of plugins) {
    const value: unknown = plugin[hook];
    if (!value) continue;
    const { handler, order, sequential, filter } = (
      typeof value === 'object' ? value : { handler: value }
    ) as HookObject;
    (order === 'pre' ? pre : order === 'post' ? post : normal).push({
      hook,
      plugin,
      run: toFunction(handler, hook, plugin),
      isSequential: sequential === true,
      filter: filter ? compileHookFilter(filter) : null,
    });
  }
  return [...pre, ...normal, ...post];
}

function toFunction(handler: unknown, hook: HookName, plugin: Plugin): Handler['run'] {
  if (typeof handler === 'function') return handler as Handler['run'];
  const isAddon = ADDONS.has(hook);
  if (isAddon && typeof handler === 'string') return () => handler;
  const expected = `${isAddon ? 'a string, ' : ''}a function, or an object with a "handler" function`;
  return fail({
    code: 'INVALID_PLUGIN_HOOK',
    hook,
    plugin: plugin.name,
    message: `The "${hook}" hook must be ${expected}.`,
  });
}
