import { fail, pluginError } from '../logs/errors.js';
import { createLogger } from '../logs/logger.js';
import { sortHandlers } from '../plugins/handlers.js';
import { createLogFunctions } from '../plugins/log-functions.js';
import { rejectIfAbandoned } from '../plugins/unfinished-hooks.js';
import type { InputOptions, PluginContextMeta } from '../types/index.js';
import { ANONYMOUS_PLUGIN, flattenPlugins, nameAnonymousPlugins } from './plugin-list.js';

/** Passes the options through each plugin's `options` hook. */
export async function runOptionsHooks(raw: InputOptions, meta: PluginContextMeta): Promise<InputOptions> {
  if (typeof raw !== 'object' || raw === null) {
    fail({ code: 'INVALID_OPTION', message: 'You must supply an options object, such as { input: "src/main.js" }.' });
  }
  const plugins = nameAnonymousPlugins(await flattenPlugins(raw.plugins), ANONYMOUS_PLUGIN);
  const logging = { onLog: createLogger(raw, plugins, meta), logLevel: raw.logLevel };
  let options = raw;
  for (const handler of sortHandlers('options', plugins)) {
    const { plugin, run } = handler;
    const call = async (): Promise<InputOptions | undefined> =>
      Reflect.apply(run, { meta, ...createLogFunctions(plugin.name, logging) }, [options]);
    try {
      options = (await rejectIfAbandoned(new Set([{ handler, parameters: [] }]), call)) || options;
    } catch (error) {
      throw pluginError(error, plugin.name, 'options');
    }
  }
  return options;
}
