import type { Addons } from '@roll/render';
import { fail } from '../logs/errors.js';
import type { AddonHooks, RenderedChunk, RollupError } from '../types/index.js';
import type { Output } from './output.js';

async function collect(hook: AddonHooks, chunk: RenderedChunk, { options, driver }: Output): Promise<string> {
  try {
    const texts = [await options[hook](chunk)];
    if (driver.has(hook)) texts.push(...(await driver.parallel(hook, [chunk])));
    return texts.filter(Boolean).join(hook === 'intro' || hook === 'outro' ? '\n\n' : '\n');
  } catch (error) {
    const { message, plugin } = Object(error) as RollupError;
    const origin = plugin === undefined ? `"output.${hook}"` : `The "${hook}" hook of the plugin ${plugin}`;
    return fail({ code: 'ADDON_ERROR', message: `${origin} failed: ${message ?? error}`, cause: error });
  }
}

/** The texts that the options and the plugins put around a chunk. */
export async function collectAddons(chunk: RenderedChunk, output: Output): Promise<Addons> {
  const hooks = ['banner', 'footer', 'intro', 'outro'] as const;
  const [banner, footer, intro, outro] = await Promise.all(hooks.map((hook) => collect(hook, chunk, output)));
  return { banner, footer, intro, outro };
}
