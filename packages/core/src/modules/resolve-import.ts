import type { DynamicImport, ModuleRequest } from '@roll/analyse/model';
import { walk } from 'estree-walker';
import { fail } from '../logs/errors.js';
import { locateOriginal } from '../logs/locate-original.js';
import { isAbsolutePath, isRelativePath, relativeId } from '../logs/paths.js';
import { andThen } from '../maybe-promise.js';
import { parseAst } from '../parse-ast.js';
import type { AstNode, MaybePromise, ResolvedId, RollupLog } from '../types/index.js';
import type { ModuleEnvironment } from './environment.js';
import type { ModuleRecord } from './record.js';
import { type Query, toAnswer } from './resolver.js';

type Site = ModuleRequest | DynamicImport;

/** Resolves the imports of modules, each specifier once for each module. */
export class ImportResolver {
  /** Answers that a later build must not take over: open ones, and guesses that come with a warning. */
  private readonly provisional = new Map<ModuleRecord, Map<string, MaybePromise<ResolvedId>>>();
  private importArguments: { record: ModuleRecord; byStart: Map<number, AstNode> } | null = null;

  constructor(private readonly environment: ModuleEnvironment) {}

  resolve(record: ModuleRecord, specifier: string, site: Site): MaybePromise<ResolvedId> {
    const resolved =
      record.resolvedIds.get(specifier) ??
      this.provisional.get(record)?.get(specifier) ??
      this.resolveAnew(record, specifier, site);
    if (!this.environment.driver.has('wrapImport')) return resolved;
    return andThen(resolved, (target) => wrapImport(this.environment, target, record.id, specifier));
  }

  resolveDynamic(record: ModuleRecord, site: DynamicImport): MaybePromise<ResolvedId | string | null> {
    const { driver, resolver } = this.environment;
    const { specifier, attributes } = site;
    if (!driver.has('resolveDynamicImport')) return specifier === null ? null : this.resolve(record, specifier, site);

    const options = { attributes, importerAttributes: record.attributes };
    const asked = driver.first('resolveDynamicImport', [
      specifier ?? this.argumentOf(record, site),
      record.id,
      options,
    ]);
    return andThen(asked, (result): MaybePromise<ResolvedId | string | null> => {
      if (specifier === null) {
        if (typeof result === 'string') return result;
        return result
          ? resolver.withDefaults(
              result,
              result.external === 'absolute' ? 'absolute' : Boolean(result.external),
              attributes,
            )
          : null;
      }
      if (result === null) return this.resolve(record, specifier, site);
      const target = resolver.complete(toAnswer(result), queryFor(record, specifier, site));
      return wrapImport(this.environment, this.check(target, record, specifier, site), record.id, specifier);
    });
  }

  private resolveAnew(record: ModuleRecord, specifier: string, site: Site): MaybePromise<ResolvedId> {
    const resolved = andThen(this.environment.resolver.resolve(queryFor(record, specifier, site)), (target) => {
      if (target) record.resolvedIds.set(specifier, target);
      return this.check(target, record, specifier, site);
    });
    if (!record.resolvedIds.has(specifier)) {
      if (!this.provisional.has(record)) this.provisional.set(record, new Map());
      this.provisional.get(record)!.set(specifier, resolved);
    }
    return resolved;
  }

  /** An unresolved path is an error. An unresolved name is taken for a package that is there at run time. */
  private check(target: ResolvedId | null, record: ModuleRecord, specifier: string, site: Site): ResolvedId {
    const { options, driver, resolver } = this.environment;
    if (target) {
      if (target.external && target.syntheticNamedExports) {
        const message = `"${specifier}", imported by "${relativeId(record.id)}", is external and so cannot have "syntheticNamedExports".`;
        options.onLog('warn', { code: 'EXTERNAL_SYNTHETIC_EXPORTS', exporter: specifier, message });
      }
      return target;
    }
    const importer = relativeId(record.id);
    const log: RollupLog = { code: 'UNRESOLVED_IMPORT', exporter: specifier, id: record.id, message: '' };
    const explanation = driver.firstSync('explainUnresolved', [
      specifier,
      record.id,
      { isDynamic: 'argument' in site },
    ]);
    if (explanation !== null || isRelativePath(specifier)) {
      log.message = `Could not resolve "${specifier}" from "${importer}".${explanation ? ` ${explanation}` : ''}`;
      fail(locateOriginal(log, site.start, record.id, record.analysed!, options.onLog));
    }
    log.message = `"${specifier}" is imported by "${importer}", but could not be resolved, so it is treated as external.`;
    options.onLog('warn', log);
    return resolver.withDefaults({ id: specifier }, isAbsolutePath(specifier) ? 'absolute' : true, site.attributes);
  }

  /** A module's `import()`s are resolved in one go, so one module's are kept at a time. */
  private argumentOf(record: ModuleRecord, site: DynamicImport): AstNode {
    if (this.importArguments?.record !== record) {
      const byStart = new Map<number, AstNode>();
      const { code } = record.analysed!;
      const supplied = record.transformed!.code === code ? record.transformed!.tree : undefined;
      walk(supplied ?? parseAst(code, { jsx: this.environment.options.jsx !== false }), {
        enter(node) {
          if (node.type === 'ImportExpression') byStart.set((node as unknown as AstNode).start, node.source as AstNode);
        },
      });
      this.importArguments = { record, byStart };
    }
    return this.importArguments.byStart.get(site.start)!;
  }
}

function queryFor({ id, attributes }: ModuleRecord, source: string, site: Site): Query {
  const options = { attributes: site.attributes, custom: undefined, importerAttributes: attributes, isEntry: false };
  return { source, importer: id, options };
}

export function wrapImport(
  { driver }: ModuleEnvironment,
  target: ResolvedId,
  importer: string | undefined,
  source: string,
): MaybePromise<ResolvedId> {
  if (target.external) return target;
  return andThen(driver.first('wrapImport', [target, importer, source]), (id) =>
    id === null ? target : { ...target, id },
  );
}
