export { type LoadedConfig, loadConfigFile } from './config/load-config-file.js';
export { getLogFilter } from './log-filter.js';
export type { BatchWarnings } from './terminal/log-printer.js';
