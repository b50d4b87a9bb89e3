import { toError } from '../logs/errors.js';
import { normalizeInputOptions } from '../options/input-options.js';
import { runOptionsHooks } from '../options/options-hooks.js';

import type { RollupBuild, RollupError, RollupOptions } from '../types/index.js';
import { VERSION } from '../version.js';
import type { BuildResult } from './result.js';
import { toRollupBuild } from './rollup-build.js';
import { runStages } from './run-stages.js';
import { BuildSession, type WatchLink } from './session.js';

/** The build phase, from the `options` hooks to `buildEnd`. */
export async function startBuild(rawOptions: RollupOptions, watch?: WatchLink): Promise<RollupBuild> {
  const meta = { rollupVersion: VERSION, watchMode: watch !== undefined };
  const hooked = await runOptionsHooks(rawOptions, meta);
  const normalized = await normalizeInputOptions(hooked, meta);
  watch?.memory.startBuild();
  const session = new BuildSession(normalized, meta, watch);
  watch?.onDriver?.(session.driver);

  const end = session.timer.start('# BUILD');
  const result = await session.driver.guard(() => buildWithHooks(session));
  end();
  return toRollupBuild(result, session);
}

async function buildWithHooks(session: BuildSession): Promise<BuildResult> {
  const { driver } = session;
  try {
    const result = await buildAndRemember(session).catch((error: Error) => endFailedBuild(session, error));
    await driver.parallel('buildEnd', []);
    return result;
  } catch (error) {
    if (session.watchFiles.size > 0) Reflect.set(Object(error), 'watchFiles', [...session.watchFiles]);
    await driver.parallel('closeBundle', [error as Error]);
    throw error;
  }
}

async function buildAndRemember(session: BuildSession): Promise<BuildResult> {
  const { driver, options, timer, memory, registry, pluginCaches } = session;
  let result: BuildResult | undefined;
  try {
    for (const file of memory?.resolutionDependencies ?? []) session.addWatchFile(file);
    const end = timer.start('## start plugins');
    await driver.parallel('buildStart', [options]);
    end();
    return (result = await runStages(session));
  } finally {
    if (memory) {
      memory.endBuild(registry.records.values(), result === undefined);
      memory.pluginCaches = pluginCaches;
      if (!result) for (const file of memory.files()) session.addWatchFile(file);
    }
    await session.analyser.close(result !== undefined);
  }
}

async function endFailedBuild({ driver }: BuildSession, error: Error & RollupError): Promise<never> {
  try {
    await driver.parallel('buildEnd', [error]);
  } catch (second) {
    if (second === error) throw error;
    const message = `${error.message}\nThe "buildEnd" hook then failed too: ${(second as Error).message}`;
    throw toError({ ...error, message, originalMessage: message, cause: error });
  }
  throw error;
}
