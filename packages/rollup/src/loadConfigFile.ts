import { loadConfigFile } from '@roll/cli';

export type { BatchWarnings } from '@roll/cli';
export { loadConfigFile };
export type LoadConfigFile = typeof loadConfigFile;
