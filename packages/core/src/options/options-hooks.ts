import { fail, pluginError } from '../logs/errors.js';
import { createLogger } from '../logs/logger.js';
import { sortHandlers } from '../plugins/handlers.js';
import { createLogFunctions } from '../plugins/log-functions.js';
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
  for (const { plugin, run } of sortHandlers('options', plugins)) {
    try {
      options = (await Reflect.apply(run, { meta, ...createLogFunctions(plugin.name, logging) }, [options])) || options;
    } catch (error) {
      throw pluginError(error, plugin.name, 'options');
    }
  }
  return options;
}
