import { fail } from '../../logs/errors.js';
import type { PluginDriver } from '../../plugins/driver.js';
import type { OutputOptions } from '../../types/index.js';

function refuseToEmit(): never {
  const message = 'Files cannot be emitted from the "outputOptions" hook. Use "renderStart".';
  return fail({ code: 'CANNOT_EMIT_FROM_OPTIONS_HOOK', message });
}

/** Lets each plugin replace the options. */
export function runOptionsHook(options: OutputOptions, driver: PluginDriver): OutputOptions {
  return driver.handlers('outputOptions').reduce((current, handler) => {
    const context = { ...driver.contextOf(handler.plugin), emitFile: refuseToEmit, setAssetSource: refuseToEmit };
    return driver.callSync(handler, [current], context) || current;
  }, options);
}
