/** The version of Rollup whose interface Roll follows. Plugins compare it with the least that they need. */
export const VERSION = '4.71.1';
