export { analyse, type AnalyseOptions } from './analyse.js';
export * from './model/index.js';
export * from './parse/index.js';
