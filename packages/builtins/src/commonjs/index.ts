import { basename, dirname, join, resolve } from 'node:path';
import {
  lazy,
  andThen,
  type OutputOptions,
  type Plugin,
  type PluginContext,
  type SourceDescription,
  type Awaitable,
} from '../plugin.js';
import { isInstalled, relativePath } from '../project/paths.js';
import type { Project } from '../project/project.js';
import type { FileKind } from './convert.js';
import { COMPILED_FILE, declaredFormat, isPlainlyModule } from './formats.js';
import { factsOf, PROXY_ID, REQUIRE_PREFIX, RUNTIME_ID, SOURCE_PATH, TARGET, type Conversion } from './ids.js';
import { Linker } from './link.js';
import { runtimeFor } from './runtime.js';

const loadConverter = lazy(() => import('./convert.js'));
const loadEditor = lazy(() => import('../syntax/edits.js'));

export function commonjsPlugin(project: Project): Plugin {
  const platform = project.options.platform ?? 'node';
  const outputFolders = new WeakMap<PluginContext, string>();
  let linker = new Linker(project);
  let isReplaced = false;

  return {
    name: 'roll:commonjs',

    buildStart(options) {
      project.startBuild(options);
      linker = new Linker(project);
      isReplaced = options.plugins.some(({ name }) => name === 'commonjs');
    },

    resolveId: {
      order: 'pre',
      filter: { id: new RegExp(`^(?:${RUNTIME_ID}|${TARGET}|${REQUIRE_PREFIX})`) },
      handler(source, importer) {
        if (source === RUNTIME_ID) return { id: source, moduleSideEffects: false };
        if (source === TARGET) return linker.resolveTarget(importer!);
        const { requires } = factsOf(this.getModuleInfo(importer!))!;
        return linker.resolveRequire(this, requires[Number(source.slice(REQUIRE_PREFIX.length))], importer!);
      },
    },

    wrapImport(resolved, importer, source) {
      if (source.startsWith(REQUIRE_PREFIX)) return linker.wrapRequire(this, resolved);
      return isReplaced || source.startsWith('\0roll:') ? null : linker.wrapImport(this, resolved, importer, source);
    },

    load: {
      order: 'pre',
      filter: { id: new RegExp(`^${RUNTIME_ID}$|${PROXY_ID.source}`) },
      handler(id) {
        // The other plugin's ids look like these.
        if (isReplaced) return null;
        return id === RUNTIME_ID ? runtimeFor(platform) : linker.load(this, id);
      },
    },

    transform: {
      handler(code, id) {
        const format = isReplaced ? 'other' : declaredFormat(project, id);
        const isCompiled = COMPILED_FILE.test(id);
        if (format === 'other' || (format === 'module' && !isCompiled)) return null;
        if (format !== 'commonjs' && isPlainlyModule(code, isCompiled)) return null;
        const manifest = isInstalled(id) ? undefined : project.packages.of(dirname(id))?.manifestPath;
        if (manifest !== undefined) this.addWatchFile(manifest);
        const kind: FileKind = {
          name:
            /^index\b/.test(basename(id)) && isInstalled(id)
              ? id.slice(id.lastIndexOf('node_modules') + 13)
              : basename(id),
          format,
          isCompiled,
          allowsScript: linker.mayBeScript(id) && !linker.isRequired(id),
          platform,
        };
        const conversion = this.memoize([JSON.stringify(kind), code], () =>
          andThen(loadConverter(), ({ convert }) => convert(code, kind)),
        );
        return andThen(conversion, (result) => applyConversion(this, result, code, id));
      },
    },

    // A cycle of `require` calls runs as it does in Node, whatever the order of the modules.
    onLog: (_level, { code, ids }) => code !== 'CIRCULAR_DEPENDENCY' || !ids?.every((id) => linker.isRequired(id)),

    renderStart(options) {
      outputFolders.set(this, outputFolder(options));
    },

    resolveImportMeta(property, { chunkId, moduleId }) {
      if (property !== SOURCE_PATH) return null;
      // A browser has no files, and must not learn where they were.
      if (platform !== 'node') return JSON.stringify(`/${basename(moduleId)}`);
      return JSON.stringify(relativePath(dirname(join(outputFolders.get(this)!, chunkId)), moduleId));
    },
  };
}

function outputFolder({ dir, file }: OutputOptions): string {
  return resolve(file ? dirname(file) : (dir ?? '.'));
}

function applyConversion(
  context: PluginContext,
  { facts, edits, notices }: Conversion,
  code: string,
  id: string,
): Awaitable<SourceDescription | null> {
  for (const { level, offset, ...log } of notices) {
    if (level === 'error') context.error(log, offset);
    // Nobody can mend a package's code, so that is only worth a note.
    else if (level === 'warn' && !isInstalled(id)) context.warn(log, offset);
    else context.info(log);
  }
  if (facts === null) return null;
  const meta = { 'roll:commonjs': facts };
  if (edits.length === 0) return { code, map: null, meta };
  return andThen(loadEditor(), ({ applyEdits }) => ({ ...applyEdits(code, edits), meta }));
}
