export type * from '@roll/core';
export { defineConfig, rollup, VERSION, watch } from '@roll/core';
