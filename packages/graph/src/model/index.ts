export * from './graph.js';
export * from './symbols.js';
