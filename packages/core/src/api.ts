import { startBuild } from './build/start-build.js';
import type { RollupBuild, RollupOptions, RollupOptionsFunction } from './types/index.js';

/** Builds as Rollup does: with the given plugins and no others. */
export function rollup(options: RollupOptions): Promise<RollupBuild> {
  return startBuild(options);
}

/** Builds with Node resolution, JSON, TypeScript, JSX and CommonJS built in. */
export function roll(options: RollupOptions): Promise<RollupBuild> {
  return startBuild(options && { ...options, builtins: options.builtins ?? true });
}

/** Gives a config its type. */
export function defineConfig(config: RollupOptions): RollupOptions;
export function defineConfig(config: RollupOptions[]): RollupOptions[];
export function defineConfig(config: RollupOptionsFunction): RollupOptionsFunction;
export function defineConfig(config: unknown): unknown {
  return config;
}
