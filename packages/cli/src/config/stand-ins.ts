import { defineConfig, parseAst, type Plugin, roll, rollup, VERSION, watch } from '@roll/core';
import { createRequire, Module } from 'node:module';
import { getLogFilter } from '../log-filter.js';

/** What a config gets from a package that the project has not installed, since the command is all that it needs. */
const STAND_INS = new Map<string, object>([
  ['@roll/core', { defineConfig, roll, rollup, VERSION, watch }],
  ['rollup', { defineConfig, rollup, VERSION, watch }],
  ['rollup/getLogFilter', { getLogFilter }],
  ['rollup/parseAst', { parseAst, parseAstAsync: async (...query: Parameters<typeof parseAst>) => parseAst(...query) }],
]);

export function isAboutMissingStandIn(error: NodeJS.ErrnoException): boolean {
  return error.code === 'ERR_MODULE_NOT_FOUND' && /'(?:rollup|@roll\/core)'/.test(error.message);
}

let runningLoads = 0;
let plainRequire = Module.prototype.require;

function requireOrStandIn(this: Module, id: string): unknown {
  return STAND_INS.has(id) && !isInstalled(id, this.filename) ? STAND_INS.get(id) : plainRequire.call(this, id);
}

/** While `load` runs, `require` falls back on the stand-ins. */
export async function withStandIns<Result>(load: () => Promise<Result>): Promise<Result> {
  if (runningLoads++ === 0) {
    plainRequire = Module.prototype.require;
    Module.prototype.require = requireOrStandIn;
  }
  try {
    return await load();
  } finally {
    if (--runningLoads === 0) Module.prototype.require = plainRequire;
  }
}

/** Node has no cheap way to redirect an `import`, so a config is bundled with its imports turned into `require`s. */
export function standInPlugin(configPath: string): Plugin {
  const prefix = '\0stand-in:';
  return {
    name: 'stand-ins',
    resolveId: (id) => (STAND_INS.has(id) && !isInstalled(id, configPath) ? prefix + id : null),
    load(id) {
      if (!id.startsWith(prefix)) return null;
      const name = id.slice(prefix.length);
      return `import { createRequire } from 'node:module';
        const api = createRequire(${JSON.stringify(configPath)})(${JSON.stringify(name)});
        export const { ${Object.keys(STAND_INS.get(name)!).join(', ')} } = api;
        export default api;`;
    },
  };
}

function isInstalled(id: string, importer: string): boolean {
  try {
    createRequire(importer).resolve(id);
    return true;
  } catch {
    return false;
  }
}
