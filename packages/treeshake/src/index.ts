export { explain, explainMark, type KeptRange, keptRanges, type Question } from './explain/explain.js';
export type { Link } from './explain/explainer.js';
export * from './model/index.js';
export { ShakeCache } from './reuse/shake-cache.js';
export { treeshake } from './treeshake.js';
