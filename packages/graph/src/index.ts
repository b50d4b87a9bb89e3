export type { EntryRequest, Host, LinkOptions, ModuleSettings, ModuleSource, Resolution } from './host.js';
export { createLoader, type EntryHandle, type Loader } from './loader.js';
export type * from './model/index.js';
export { nearestName } from './nearest-name.js';
