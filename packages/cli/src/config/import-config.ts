import type { LogHandler } from '@roll/core';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { type Flags, isRecord } from '../arguments/flags.js';
import { TYPESCRIPT_FILE } from './find-config.js';
import { isAboutMissingStandIn, withStandIns } from './stand-ins.js';

let importCount = 0;

/** Runs a config file, and returns what it exports. `onFile` hears of the local files that were bundled into it. */
export function importConfig(
  path: string,
  flags: Flags,
  onLog: LogHandler,
  onFile: (path: string) => void,
): Promise<unknown> {
  const runBundled = async (): Promise<unknown> =>
    (await import('./bundle-config.js')).runBundledConfig(path, flags, onLog, onFile);
  return withStandIns(async () => {
    if (TYPESCRIPT_FILE.test(path) || flags.configPlugin || flags.bundleConfigAsCjs) return unwrap(await runBundled());
    try {
      return unwrap(await importAfresh(path));
    } catch (error) {
      if (error instanceof Error && isAboutMissingStandIn(error)) return unwrap(await runBundled());
      // Node does not tell a program where an ES module's syntax is wrong. Bundling it does.
      if (error instanceof SyntaxError) await (await import('./bundle-config.js')).throwLocatedError(path);
      throw error;
    }
  });
}

/** Node keeps a module for good, so a config that has changed needs a new address. */
function importAfresh(path: string): Promise<unknown> {
  delete createRequire(path).cache[path];
  return import(pathToFileURL(path).href + (importCount++ === 0 ? '' : `?version=${importCount}`));
}

/** CommonJS that was compiled from an ES module has its default export one level further down. */
function unwrap(namespace: unknown): unknown {
  const exported = (namespace as { default?: unknown }).default;
  return isRecord(exported) && 'default' in exported ? exported.default : exported;
}
