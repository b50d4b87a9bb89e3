import { getLogFilter } from '@roll/cli';

export { getLogFilter };
export type GetLogFilter = typeof getLogFilter;
