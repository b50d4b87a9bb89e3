import {
  type InputOptions,
  type LogHandler,
  type OutputOptions,
  type Plugin,
  rollup,
  type RollupError,
} from '@roll/core';
import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Flags, valuesOf } from '../arguments/flags.js';
import { loadPlugins } from '../options/load-plugins.js';
import { TYPESCRIPT_FILE } from './find-config.js';
import { standInPlugin } from './stand-ins.js';

/** Bundles a config with its local imports, and runs the result. */
export async function runBundledConfig(
  path: string,
  flags: Flags,
  onLog: LogHandler,
  onFile: (path: string) => void,
): Promise<unknown> {
  const isCommonJs = flags.bundleConfigAsCjs === true || path.endsWith('.cts');
  const plugins = await loadPlugins(valuesOf(flags.configPlugin));
  const build = await rollup({ ...inputOptions(path, plugins), onLog }).catch((error: RollupError) => {
    error.watchFiles?.forEach((file) => onFile(file));
    throw error;
  });
  build.watchFiles.forEach((file) => onFile(file));
  const { output } = await build
    .generate({
      format: isCommonJs ? 'cjs' : 'es',
      exports: 'named',
      interop: 'auto',
      inlineDynamicImports: true,
      importAttributesKey: (flags.configImportAttributesKey ?? 'with') as OutputOptions['importAttributesKey'],
    })
    .finally(() => build.close());

  // Beside the original, so that it finds the same packages.
  const temporary = join(dirname(path), `.roll-config-${randomUUID()}.${isCommonJs ? 'cjs' : 'mjs'}`);
  await writeFile(temporary, output[0].code);
  try {
    return await import(pathToFileURL(temporary).href);
  } catch (error) {
    if (error instanceof Error) {
      error.message = error.message.replaceAll(temporary, path);
      (error as RollupError).id ??= path;
    }
    throw error;
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Throws if a config, or a local file that it imports, has a mistake whose place is known. */
export async function throwLocatedError(path: string): Promise<void> {
  try {
    await (await rollup({ ...inputOptions(path, []), logLevel: 'silent' })).close();
  } catch (error) {
    if ((error as RollupError).loc) throw error;
  }
}

function inputOptions(path: string, plugins: readonly Plugin[]): InputOptions {
  return {
    input: path,
    builtins: plugins.length === 0 && { platform: 'node' },
    treeshake: false,
    plugins: [standInPlugin(path), leavePackagesOut, keepImportMeta, ...plugins],
  };
}

/** Node loads packages itself, except for those of a workspace that are still TypeScript. */
const leavePackagesOut: Plugin = {
  name: 'leave-packages-out',
  async resolveId(id, importer, options) {
    if (importer === undefined || !/^[\w@]/.test(id) || isAbsolute(id)) return null;
    const resolved = await this.resolve(id, importer, options).catch(() => null);
    return resolved && !resolved.external && TYPESCRIPT_FILE.test(resolved.id) ? resolved : false;
  },
};

/** Each file goes on seeing its own place, not the bundle's. */
const keepImportMeta: Plugin = {
  name: 'keep-import-meta',
  resolveImportMeta(property, { moduleId }) {
    const meta = new Map([
      ['url', pathToFileURL(moduleId).href],
      ['filename', moduleId],
      ['dirname', dirname(moduleId)],
    ]);
    if (property === null) return `(${JSON.stringify(Object.fromEntries(meta))})`;
    return meta.has(property) ? JSON.stringify(meta.get(property)) : null;
  },
};
