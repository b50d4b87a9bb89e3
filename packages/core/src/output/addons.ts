import type { Addons } from '@roll/render';
import { fail } from '../logs/errors.js';
import { andThen, inParallel, orElse } from '../maybe-promise.js';
import type { AddonHooks, MaybePromise, RenderedChunk, RollupError } from '../types/index.js';
import type { Output } from './output.js';

const HOOKS = ['banner', 'footer', 'intro', 'outro'] as const;

function collect(hook: AddonHooks, chunk: RenderedChunk, { options, driver }: Output): MaybePromise<string> {
  const addFromPlugins = async (text: unknown): Promise<string> =>
    [await text, ...(await driver.parallel(hook, [chunk]))]
      .filter(Boolean)
      .join(hook === 'intro' || hook === 'outro' ? '\n\n' : '\n');
  return orElse(
    () => {
      const text = options[hook](chunk);
      return typeof text === 'string' && !driver.has(hook) ? text : addFromPlugins(text);
    },
    (error) => {
      const { message, plugin } = Object(error) as RollupError;
      const origin = plugin === undefined ? `"output.${hook}"` : `The "${hook}" hook of the plugin ${plugin}`;
      return fail({ code: 'ADDON_ERROR', message: `${origin} failed: ${message ?? error}`, cause: error });
    },
  );
}

/** The texts that the options and the plugins put around a chunk. */
export function collectAddons(chunk: RenderedChunk, output: Output): MaybePromise<Addons> {
  const texts = inParallel(HOOKS, (hook) => collect(hook, chunk, output));
  return andThen(texts, ([banner, footer, intro, outro]) => ({ banner, footer, intro, outro }));
}
