export * from './deferral.js';
export * from './options.js';
export * from './plan.js';
