export * from './bindings.js';
export * from './links.js';
export * from './operations.js';
export * from './parts.js';
export * from './problem.js';
export * from './sites.js';
export * from './summary.js';
export * from './trivia.js';
