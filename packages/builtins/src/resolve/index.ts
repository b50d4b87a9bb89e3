import { isBuiltin } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { andThen, type Awaitable, type Plugin, type PluginContext, type ResolvedId } from '../plugin.js';
import { displayPath, isBare, isInstalled } from '../project/paths.js';
import type { Project } from '../project/project.js';
import { explainFailure } from './explain.js';
import { findExistingFile, locate, type Location } from './locate.js';

export const EMPTY_ID = '\0roll:empty';

/** How a `require` is told from an import, by the convention that Rollup's plugins follow. */
export const AS_REQUIRE = { 'node-resolve': { isRequire: true } };

export function resolvePlugin(project: Project): Plugin {
  let hasJsxEntry = false;

  /** A module without a file imports from the working directory. */
  const baseOf = (importer: string | undefined): string =>
    importer !== undefined && isAbsolute(importer) ? importer : join(process.cwd(), 'entry');

  function toResolvedId(
    context: PluginContext,
    location: Location,
    source: string,
    importer: string,
  ): Awaitable<ResolvedId | null> {
    switch (location.kind) {
      case 'file':
        return describeFile(context, project, location.path, location.directory);
      case 'empty':
        return { id: EMPTY_ID };
      case 'external':
        if (hasJsxEntry && isBuiltin(source) && isInstalled(importer)) {
          hasJsxEntry = false;
          const message = `${displayPath(importer)} imports "${source}", so this bundle runs only in Node. For a web app, pass --platform browser. Otherwise pass --platform node.`;
          context.warn({ code: 'UNKNOWN_PLATFORM', message });
        }
        // Loading one of Node's own modules changes nothing that a program can see.
        return { id: source, external: true, moduleSideEffects: isBuiltin(source) ? false : null };
      case 'missing':
        project.failures.set(`${importer}\0${source}`, location.error);
        return null;
    }
  }

  return {
    name: 'roll:resolve',

    buildStart(options) {
      project.startBuild(options);
      const entries = Object.values(options.input);
      hasJsxEntry = project.options.platform === undefined && entries.some((entry) => /\.[jt]sx$/.test(entry));
    },

    resolveId: {
      // Resolvers that users add often ask to run last, and still go first.
      order: 'post',
      handler(source, importer, { custom }) {
        if (source[0] === '\0') return source === EMPTY_ID ? source : null;
        const base = baseOf(importer);
        const isRequire = (custom as Partial<typeof AS_REQUIRE> | undefined)?.['node-resolve']?.isRequire;
        const location =
          importer === undefined
            ? locateEntry(this, project, source, base)
            : locate(this, project, source, base, isRequire ? 'require' : 'import');
        return andThen(location, (found) => toResolvedId(this, found, source, base));
      },
    },

    explainUnresolved(source, importer, { isDynamic }) {
      const base = baseOf(importer);
      // Packages try `import()` on optional dependencies, and catch the failure.
      if (isDynamic && isBare(source) && isInstalled(base)) return null;
      const error = project.failures.get(`${base}\0${source}`);
      if (error === undefined) return null;
      return explainFailure(importer === undefined ? resolve(source) : source, base, error, project.options);
    },

    load: { filter: { id: new RegExp(`^${EMPTY_ID}$`) }, handler: loadEmpty },
  };
}

function loadEmpty(): { code: string; syntheticNamedExports: string } {
  return { code: 'export default {};', syntheticNamedExports: 'default' };
}

/** An entry is a path even without `./`, and only failing that a package. */
function locateEntry(context: PluginContext, project: Project, source: string, base: string): Awaitable<Location> {
  const path = resolve(source);
  return (
    findExistingFile(project, path, base) ??
    andThen(locate(context, project, path, base, 'import'), (file) =>
      file.kind === 'file' || !isBare(source)
        ? file
        : andThen(locate(context, project, source, base, 'import'), (found) => (found.kind === 'file' ? found : file)),
    )
  );
}

function describeFile(context: PluginContext, project: Project, id: string, directory: string): Awaitable<ResolvedId> {
  const owner = project.packages.of(directory);
  if (owner === null) return { id };
  project.watch(context, owner.manifestPath);
  return andThen(owner.isPure(id), (isPure) => (isPure ? { id, moduleSideEffects: false } : { id }));
}
