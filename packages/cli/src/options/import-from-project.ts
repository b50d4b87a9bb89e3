import { pathToFileURL } from 'node:url';
import { projectRequire } from '../config/find-config.js';

/** Imports a package or a path as a file in the working directory would. Gives `null` if there is no such module. */
export async function importFromProject(specifier: string): Promise<Record<string, unknown> | null> {
  const url = await resolveFromProject(specifier);
  return url === null ? null : import(url);
}

async function resolveFromProject(specifier: string): Promise<string | null> {
  try {
    return pathToFileURL(projectRequire().resolve(specifier)).href;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'MODULE_NOT_FOUND') return null;
    if (code !== 'ERR_PACKAGE_PATH_NOT_EXPORTED') throw error;
  }
  // The package offers itself only to `import`, which Node cannot resolve from a folder of our choice.
  const { resolve } = await import('import-meta-resolve');
  return resolve(specifier, pathToFileURL(`${process.cwd()}/`).href);
}
