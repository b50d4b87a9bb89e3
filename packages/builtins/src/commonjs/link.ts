import { isBuiltin } from 'node:module';
import { dirname, isAbsolute } from 'node:path';
import type { Awaitable, ModuleInfo, PluginContext, ResolvedId, SourceDescription } from '../plugin.js';
import { displayPath, isInstalled } from '../project/paths.js';
import type { Project } from '../project/project.js';
import { explainFailure } from '../resolve/explain.js';
import { AS_REQUIRE, EMPTY_ID } from '../resolve/index.js';
import * as facades from './facade.js';
import { COMPILED_FILE, declaredFormat, importedNames } from './formats.js';
import { factsOf, parseProxyId, PROXY_ID, proxyId, type FileFacts, type Require, type Role } from './ids.js';

/** Chooses and writes the proxy between an importer and a file of the other format. */
export class Linker {
  /** For each file that could be CommonJS: what it turned out to be. */
  private readonly probes = new Map<string, Awaitable<FileFacts | null>>();
  private readonly required = new Set<string>();
  private readonly project: Project;

  constructor(project: Project) {
    this.project = project;
  }

  /** Whether the file, if it is bare, runs without a wrapper when it is imported. */
  mayBeScript(id: string): boolean {
    return (
      !isInstalled(id) && declaredFormat(this.project, id) === 'either' && !this.project.packages.of(dirname(id))?.type
    );
  }

  isRequired(id: string): boolean {
    return this.required.has(id);
  }

  wrapImport(
    context: PluginContext,
    resolved: ResolvedId,
    importer: string | undefined,
    source: string,
  ): Awaitable<string | null> {
    const { id } = resolved;
    let probe = this.probes.get(id);
    if (probe === undefined) this.probes.set(id, (probe = this.probe(context, resolved)));
    if (probe === null) return null;
    const choose = (facts: FileFacts | null): Awaitable<string | null> =>
      facts && this.chooseFacade(context, id, facts, importer, source);
    return probe instanceof Promise ? probe.then(choose) : choose(probe);
  }

  async resolveRequire(context: PluginContext, required: Require, importer: string): Promise<ResolvedId | string> {
    const { specifier, when } = required;
    const resolved = await context.resolve(specifier, importer, { custom: AS_REQUIRE });
    if (resolved === null) return this.handleMissing(context, required, importer);
    if (resolved.external) return proxyId(resolved.id, when === 'caught' ? 'optional' : 'external');
    if (resolved.id.endsWith('.node') && when === 'caught') return proxyId(specifier, 'missing');
    return resolved;
  }

  async wrapRequire(context: PluginContext, resolved: ResolvedId): Promise<string | null> {
    if (PROXY_ID.test(resolved.id)) return null;
    this.required.add(resolved.id);
    const facts = factsOf(await context.load(resolved));
    this.refuseAmbiguous(context, resolved.id, facts);
    if (facts?.format === 'commonjs') return null;
    return proxyId(resolved.id, 'required');
  }

  resolveTarget(proxy: string): ResolvedId {
    const { target, role } = parseProxyId(proxy);
    if (role !== 'external' && role !== 'optional') return { id: target };
    return { id: target, external: true, moduleSideEffects: isBuiltin(target) ? false : null };
  }

  async load(context: PluginContext, proxy: string): Promise<SourceDescription | string> {
    const { target, role } = parseProxyId(proxy);
    const { platform } = this.project.options;
    if (role === 'missing') return facades.requiredMissing(target);
    if (role === 'external' || role === 'optional') {
      // An `import` would load it too early, fail where it is absent, or pick the other half of a dual package.
      const prefersRequire = role === 'optional' ? (platform ?? 'node') === 'node' : platform === 'node';
      return facades.requiredExternal(target, prefersRequire && !isBuiltin(target) && !isAbsolute(target));
    }
    if (isAbsolute(target)) context.addWatchFile(target);
    const info = await context.load({ id: target });
    const facts = factsOf(info);
    if (role === 'required') {
      const isLazy = declaredFormat(this.project, target) !== 'other' && info.moduleSideEffects !== false;
      return { code: requiredView(target, info, facts, isLazy), meta: { 'roll:importsOnDemand': isLazy } };
    }
    const code = facades.importFacade(
      role,
      facts!,
      await facades.exportNames(context, target, facts!),
      platform ?? 'node',
    );
    return role === 'loose' || role === 'interop' ? { code, syntheticNamedExports: facades.FALLBACK_EXPORT } : code;
  }

  private probe(context: PluginContext, resolved: ResolvedId): Awaitable<FileFacts | null> {
    const format = declaredFormat(this.project, resolved.id);
    if (format === 'module' || format === 'other') return null;
    return context.load(resolved).then((info) => {
      const facts = factsOf(info);
      this.refuseAmbiguous(context, resolved.id, facts);
      const result = facts?.format === 'commonjs' ? facts : null;
      this.probes.set(resolved.id, result);
      return result;
    });
  }

  /** Otherwise the output would depend on which of the two came first. */
  private refuseAmbiguous(context: PluginContext, id: string, facts: FileFacts | undefined): void {
    if (!facts?.isBare || !this.required.has(id) || !this.probes.has(id) || !this.mayBeScript(id)) return;
    const message = `${displayPath(id)} is both imported and required, and nothing in it says which kind of module it is. Name it .cjs or .mjs, or set "type" in package.json.`;
    context.error({ code: 'AMBIGUOUS_MODULE', message, id });
  }

  private async chooseFacade(
    context: PluginContext,
    id: string,
    facts: FileFacts,
    importer: string | undefined,
    source: string,
  ): Promise<string> {
    if (importer === undefined) return proxyId(id, 'entry');
    let role: Role = 'interop';
    const info = context.getModuleInfo(importer);
    if (declaredFormat(this.project, importer) === 'module' || factsOf(info)?.format === 'commonjs') {
      // Node would refuse a name that it cannot find, so reading such a name anyway changes no working program.
      const names = await facades.exportNames(context, id, facts);
      const isExact =
        !COMPILED_FILE.test(importer) && importedNames(info?.code ?? '', source).every((name) => names.has(name));
      role = isExact ? 'node' : 'loose';
    }
    return proxyId(id, role);
  }

  /** A package's optional dependency fails only if it is reached, as in Node. */
  private handleMissing(context: PluginContext, { specifier, when }: Require, importer: string): string {
    if (when !== 'caught') {
      const error = this.project.failures.get(`${importer}\0${specifier}`) ?? 'Cannot find module';
      const tried = explainFailure(specifier, importer, error, this.project.options);
      const message = `Could not resolve require("${specifier}"). ${tried}`;
      const log = { code: 'UNRESOLVED_IMPORT', message, id: importer };
      if (when === 'always' || !isInstalled(importer)) context.error(log);
      context.warn({ ...log, code: 'UNRESOLVED_REQUIRE' });
    }
    return proxyId(specifier, 'missing');
  }
}

function requiredView(id: string, info: ModuleInfo, facts: FileFacts | undefined, isLazy: boolean): string {
  if (facts?.format === 'script') return facades.requiredScript(isLazy);
  if (id.endsWith('.json') || id === EMPTY_ID) return facades.REQUIRED_DEFAULT;
  return facades.requiredModule(info.exports ?? [], isLazy);
}
