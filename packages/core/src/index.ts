export type * from './types/index.js';
export { VERSION } from './version.js';
