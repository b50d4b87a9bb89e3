import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { andThen, type Awaitable, type PluginContext } from '../plugin.js';
import type { FoundFile, Imports } from '../project/directories.js';
import { isBare, isInstalled, isRelative } from '../project/paths.js';
import type { Project } from '../project/project.js';
import type { ImportKind, Resolvers } from '../project/resolvers.js';

export type Location =
  | FoundFile
  | { readonly kind: 'external' }
  /** A `browser` field maps it to `false`. */
  | { readonly kind: 'empty' }
  | { readonly kind: 'missing'; readonly error: string };

const EXTERNAL: Location = { kind: 'external' };
const LOADED_AT_RUN_TIME = /^(?:https?:|data:|bun:|npm:|jsr:|cloudflare:|\/\/)/;

export function locate(
  context: PluginContext,
  project: Project,
  source: string,
  importer: string,
  kind: ImportKind,
): Awaitable<Location> {
  const nearby = isRelative(source) ? findExistingFile(project, source, importer) : null;
  if (nearby !== null) return nearby;
  if (LOADED_AT_RUN_TIME.test(source)) return EXTERNAL;
  const isNodeModule = source.startsWith('node:') || isBuiltin(source);
  if (isNodeModule && project.options.platform !== 'browser') return EXTERNAL;
  return andThen(project.resolvers(), (resolvers) => {
    if (isBare(source) && !isInstalled(importer)) watchTsconfig(context, project, resolvers, importer);
    const location = search(resolvers, source, importer, kind);
    return isLeftOut(project, resolvers, source, importer, location) && !isNodeModule ? EXTERNAL : location;
  });
}

/** Most imports name a file exactly, and need no resolver. */
export function findExistingFile(project: Project, source: string, importer: string): Location | null {
  const imports = project.directories.importsOf(importer);
  let file = imports.found.get(source);
  if (file === undefined) imports.found.set(source, (file = lookUpFile(project, source, imports)));
  return file;
}

function lookUpFile(project: Project, source: string, { base, folders }: Imports): FoundFile | null {
  const slash = source.lastIndexOf('/');
  const way = source.slice(0, slash + 1);
  let folder = folders.get(way);
  if (folder === undefined) folders.set(way, (folder = resolve(base, way)));
  const name = source.slice(slash + 1);
  const listing = project.directories.get(folder);
  if (listing === null || !listing.files.has(name)) return null;
  const directory = project.preserveSymlinks ? folder : listing.realPath;
  if (project.options.platform === 'browser' && project.packages.of(directory)?.mapsBrowserFiles) return null;
  return { kind: 'file', path: directory.endsWith(sep) ? directory + name : directory + sep + name, directory };
}

function search(resolvers: Resolvers, source: string, importer: string, kind: ImportKind): Location {
  let { path, error = '' } = resolvers.resolve(source, importer, kind);
  // An import is a URL, in which `%20` is a space.
  if (path === undefined && kind === 'import' && isRelative(source) && /%[\da-f]{2}/i.test(source)) {
    path = resolveAsUrl(resolvers, source, importer);
  }
  if (path !== undefined) return { kind: 'file', path, directory: dirname(path) };
  return error.startsWith('Path is ignored') ? { kind: 'empty' } : { kind: 'missing', error };
}

function resolveAsUrl(resolvers: Resolvers, source: string, importer: string): string | undefined {
  try {
    return resolvers.resolve(fileURLToPath(new URL(source, pathToFileURL(importer))), importer, 'import').path;
  } catch {
    return undefined;
  }
}

/** Under `packages: 'external'`, a bare name is bundled only if it is an alias for one of the project's own files. */
function isLeftOut(
  project: Project,
  resolvers: Resolvers,
  source: string,
  importer: string,
  location: Location,
): boolean {
  if (project.options.packages !== 'external' || !isBare(source) || /^(?:#|file:)/.test(source)) return false;
  if (location.kind === 'empty') return false;
  const { paths = {}, baseUrl } = resolvers.tsconfigOf(importer)?.tsconfig.compilerOptions ?? {};
  const isAlias = Object.keys(paths).some((pattern) => matchesAlias(pattern, source));
  if (location.kind !== 'file') return !isAlias;
  const isUnderBase =
    baseUrl !== undefined && isAbsolute(baseUrl) && location.path.startsWith(resolve(baseUrl, source));
  return isInstalled(location.path) || !(isAlias || isUnderBase);
}

function matchesAlias(pattern: string, source: string): boolean {
  const [prefix, suffix] = pattern.split('*');
  return suffix === undefined
    ? source === prefix
    : prefix !== '' && source.startsWith(prefix) && source.endsWith(suffix);
}

function watchTsconfig(context: PluginContext, project: Project, resolvers: Resolvers, importer: string): void {
  for (const path of resolvers.tsconfigOf(importer)?.tsconfigFilePaths ?? []) project.watch(context, path);
}
