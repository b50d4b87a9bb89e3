export type { EntryRequest, Host, LinkOptions, ModuleSettings, ModuleSource, Resolution } from './host.js';
export { LinkCache } from './link-cache.js';
export { createLoader, type EntryHandle, type Loader } from './loader.js';
export type * from './model/index.js';
export { nearestName } from './nearest-name.js';
