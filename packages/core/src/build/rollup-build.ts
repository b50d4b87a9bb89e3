import { fail } from '../logs/errors.js';
import { generateOutput } from '../output/index.js';
import type { OutputOptions, RollupBuild, RollupCache, RollupOutput } from '../types/index.js';
import type { BuildResult } from './result.js';
import { toCachedModules } from './rollup-cache.js';
import type { BuildSession } from './session.js';

/** What the stages made of a program, for tools such as `roll why`. */
export type BuildInspection = Pick<BuildResult, 'graph' | 'liveness' | 'origins' | 'options'>;

const inspections = new WeakMap<RollupBuild, BuildInspection>();

export function inspectBuild(build: RollupBuild): BuildInspection {
  return (
    inspections.get(build) ??
    fail({ code: 'VALIDATION_ERROR', message: 'Only a build that Roll made can be inspected.' })
  );
}

export function toRollupBuild(result: BuildResult, { registry, pluginCaches }: BuildSession): RollupBuild {
  const { options, driver, timer, graph, liveness, origins } = result;
  /** `null` until someone asks, since few do. */
  let cache: RollupCache | undefined | null = options.cache === false ? undefined : null;

  async function output(outputOptions: OutputOptions, write: boolean): Promise<RollupOutput> {
    if (build.closed)
      fail({ code: 'ALREADY_CLOSED', message: 'The bundle is already closed, so it can make no more output.' });
    return driver.guard(() => generateOutput(result, outputOptions, { write }));
  }

  const build: RollupBuild = {
    generate: (outputOptions) => output(outputOptions, false),
    write: (outputOptions) => output(outputOptions, true),
    closed: false,
    async close() {
      if (build.closed) return;
      build.closed = true;
      await driver.guard(() => driver.parallel('closeBundle', []));
    },
    [Symbol.asyncDispose]: () => build.close(),
    get cache() {
      if (cache !== null) return cache;
      const ids = new Set([...graph.modules.map(({ id }) => id), ...registry.getModuleIds()]);
      const records = [...ids].map((id) => registry.get(id));
      return (cache = { modules: toCachedModules(records, options.jsx !== false), plugins: pluginCaches.serialize() });
    },
    set cache(value) {
      cache = value;
    },
    get watchFiles() {
      return [...result.watchFiles];
    },
    ...(options.perf && { getTimings: () => structuredClone(timer.timings) }),
  };
  inspections.set(build, { graph, liveness, origins, options });
  return build;
}
