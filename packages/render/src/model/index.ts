export * from './draft.js';
export * from './host.js';
export * from './options.js';
