export { defineConfig, roll, rollup } from './api.js';
export { type BuildInspection, inspectBuild } from './build/rollup-build.js';
export { locate } from './logs/locate.js';
export { flattenPlugins } from './options/plugin-list.js';
export { parseAst, parseAstAsync } from './parse-ast.js';
export type * from './types/index.js';
export { VERSION } from './version.js';
export { watch } from './watch/index.js';
export { nearestName } from '@roll/graph';
