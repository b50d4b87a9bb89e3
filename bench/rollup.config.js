// What Rollup needs for npm packages and TypeScript. The entry and the output come from the command line.
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import replace from '@rollup/plugin-replace';

const { BENCH_PLATFORM, BENCH_PRODUCTION, BENCH_TYPESCRIPT } = process.env;
const typescript = BENCH_TYPESCRIPT ? [(await import('rollup-plugin-esbuild')).default({ sourceMap: false })] : [];

export default {
  // rxjs re-exports types without saying that they are types.
  shimMissingExports: Boolean(BENCH_TYPESCRIPT),
  plugins: [
    BENCH_PRODUCTION && replace({ preventAssignment: true, values: { 'process.env.NODE_ENV': '"production"' } }),
    nodeResolve({
      browser: BENCH_PLATFORM === 'browser',
      exportConditions: [BENCH_PLATFORM],
      extensions: ['.mjs', '.js', '.ts', '.tsx'],
    }),
    commonjs(),
    ...typescript,
  ],
};
