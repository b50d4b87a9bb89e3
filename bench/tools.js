// The command line with which each bundler builds a job. Every command runs in the workload's folder.
import { createRequire } from 'node:module';
import { join } from 'node:path';

export const LABELS = { roll: 'Roll', rollup: 'Rollup', rolldown: 'Rolldown', esbuild: 'esbuild' };
export const TOOLS = Object.keys(LABELS);

const here = (path) => join(import.meta.dirname, path);
const node = (path) => [process.execPath, here(path)];
const when = (condition, ...words) => (condition ? words : []);

const PRODUCTION = 'process.env.NODE_ENV="production"';
const ESBUILD_BINARY = createRequire(import.meta.resolve('esbuild')).resolve(
  `@esbuild/${process.platform}-${process.arch}/bin/esbuild`,
);

/**
 * @typedef {object} Job
 * @property {string} entry
 * @property {string} outDir
 * @property {boolean} [maps]
 * @property {'node' | 'browser'} [platform] Set if the job imports npm packages, for which Rollup needs plugins.
 * @property {boolean} [production] `process.env.NODE_ENV` is defined as `"production"`.
 * @property {boolean} [typescript]
 * @property {boolean} [splits] The job has lazy imports.
 * @property {boolean} [samePlugins] Roll uses Rollup's config and plugins, and not its built-in ones.
 * @property {boolean} [cache] Roll keeps its disk cache on.
 * @property {string} [parser] The package that Roll parses with.
 */

const common = ({ entry, outDir, maps }) => [entry, '-d', outDir, '-f', 'es', ...when(maps, '--sourcemap')];

function rollupArguments(job) {
  const needsPlugins = job.platform || job.typescript;
  const environment = [
    `BENCH_PLATFORM:${job.platform ?? 'browser'}`,
    ...when(job.production, 'BENCH_PRODUCTION'),
    ...when(job.typescript, 'BENCH_TYPESCRIPT'),
  ];
  const config = when(needsPlugins, '-c', here('rollup.config.js'), '--environment', environment.join());
  return ['-i', ...common(job), '--silent', ...config];
}

function rollArguments(job) {
  const npm = [...when(job.platform, '--platform', job.platform), ...when(job.production, '--define', PRODUCTION)];
  return ['-i', ...common(job), '--silent', ...npm, ...when(job.parser, '--parser', job.parser)];
}

/** @type {Record<string, (job: Job) => string[]>} */
export const commands = {
  roll: (job) => [
    ...node('../packages/cli/bin/roll.js'),
    ...(job.samePlugins ? rollupArguments(job) : rollArguments(job)),
    ...when(!job.cache, '--no-cache'),
  ],
  rollup: (job) => [...node('node_modules/rollup/dist/bin/rollup'), ...rollupArguments(job)],
  rolldown: (job) => [
    ...node('node_modules/rolldown/bin/cli.mjs'),
    ...common(job),
    '--logLevel=silent',
    ...when(job.platform, `--platform=${job.platform}`),
    ...when(job.production, '--transform.define', PRODUCTION.replace('=', ':')),
    ...when(job.typescript, '--shimMissingExports'),
  ],
  esbuild: ({ entry, outDir, maps, platform, production, splits }) => [
    ESBUILD_BINARY,
    entry,
    '--bundle',
    '--format=esm',
    `--outdir=${outDir}`,
    '--log-level=error',
    ...when(maps, '--sourcemap'),
    ...when(splits, '--splitting'),
    ...when(platform, `--platform=${platform}`),
    ...when(production, `--define:${PRODUCTION}`),
  ],
};
