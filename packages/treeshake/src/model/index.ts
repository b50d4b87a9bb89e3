export * from './compare.js';
export * from './explanation.js';
export * from './liveness.js';
export * from './options.js';
