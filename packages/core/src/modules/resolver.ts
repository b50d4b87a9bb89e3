import { resolve } from 'node:path';
import { isAbsolutePath, isRelativePath } from '../logs/paths.js';
import { andThen } from '../maybe-promise.js';
import type { PluginDriver } from '../plugins/driver.js';
import type {
  MaybePromise,
  NormalizedInputOptions,
  PartialResolvedId,
  Plugin,
  PluginContext,
  ResolvedId,
  ResolveIdHook,
  ResolveIdResult,
  ResolveOptions,
} from '../types/index.js';
import type { FileFinder } from './find-file.js';

type HookOptions = Parameters<ResolveIdHook>[2];
type Answer = PartialResolvedId | false | null;

/** A plugin that has asked about a specifier through `this.resolve`, and so is not asked about it in turn. */
interface Skip {
  readonly plugin: Plugin;
  readonly source: string;
  readonly importer: string | undefined;
}

export interface Query {
  readonly source: string;
  readonly importer: string | undefined;
  readonly options: HookOptions;
  readonly skips?: readonly Skip[];
}

/** The modules that `@roll/builtins` makes up. No pattern in `external` is meant for them. */
const INTERNAL_PREFIX = '\0roll:';

/** Turns specifiers into ids: by the `external` option, then `resolveId` hooks, then the file system. */
export class Resolver {
  private readonly contexts = new Map<Plugin, PluginContext>();

  constructor(
    private readonly options: NormalizedInputOptions,
    private readonly driver: PluginDriver,
    private readonly finder: FileFinder,
    /** Hears of the files that `resolveId` hooks ask to watch. */
    private readonly onDependency: (file: string) => void,
  ) {}

  resolve(query: Query): MaybePromise<ResolvedId | null> {
    if (this.isExternal(query.source, query.importer, false)) return this.complete(false, query);
    return andThen(this.ask(query), (answer) => this.complete(answer, query));
  }

  /** `this.resolve`. */
  async resolveFor(
    plugin: Plugin,
    source: string,
    importer: string | undefined,
    { attributes = {}, custom, importerAttributes, isEntry = !importer, skipSelf = true }: ResolveOptions = {},
    skips: readonly Skip[] = [],
  ): Promise<ResolvedId | null> {
    // A hook that calls this is left before another starts, so hooks that call one another use no stack.
    await undefined;
    if (skipSelf && isSkipped(skips, plugin, source, importer)) return null;
    const options = { attributes, custom, importerAttributes, isEntry };
    return this.resolve({
      source,
      importer,
      options,
      skips: skipSelf ? [...skips, { plugin, source, importer }] : skips,
    });
  }

  /** What the hooks or the file system say, before the `external` option has its word. */
  ask(query: Query, from = 0): MaybePromise<Answer> {
    const { source, importer, options, skips } = query;
    const handlers = this.driver.handlers('resolveId');
    for (let index = from; index < handlers.length; index++) {
      const handler = handlers[index];
      const { plugin, filter } = handler;
      if (filter?.(source) === false) continue;
      if (skips && isSkipped(skips, plugin, source, importer)) continue;
      const result = this.driver.call(handler, [source, importer, options], this.contextFor(plugin, skips));
      if (result instanceof Promise) {
        return result.then((value) => (value == null ? this.ask(query, index + 1) : toAnswer(value, plugin.name)));
      }
      if (result != null) return toAnswer(result, plugin.name);
    }
    return andThen(this.finder.find(source, importer), (id) => (id === null ? null : { id }));
  }

  /** Settles whether an answer is external, and fills in its defaults. `false` means external as written. */
  complete(answer: Answer, { source, importer, options: { attributes } }: Query): ResolvedId | null {
    const { makeAbsoluteExternalsRelative: makesRelative } = this.options;
    const isAnchored = !answer && makesRelative && isRelativePath(source);
    const given = answer || { id: isAnchored ? resolve(importer ?? '', importer ? '..' : '', source) : source };
    const kind = given.external || answer === false || this.isExternal(given.id, importer, true);
    if (!answer && !kind) return null;

    const becomesRelative = makesRelative === true || (makesRelative === 'ifRelativeSource' && isRelativePath(source));
    const staysAbsolute =
      kind && isAbsolutePath(given.id) && (kind === 'absolute' || (kind === true && !becomesRelative));
    return this.withDefaults(given, staysAbsolute ? 'absolute' : Boolean(kind), attributes);
  }

  withDefaults(
    given: PartialResolvedId,
    external: ResolvedId['external'],
    attributes: ResolvedId['attributes'],
  ): ResolvedId {
    const { treeshake } = this.options;
    return {
      id: given.id,
      external,
      attributes: given.attributes ?? attributes,
      meta: given.meta ?? {},
      moduleSideEffects:
        given.moduleSideEffects ?? (!treeshake || treeshake.moduleSideEffects(given.id, Boolean(external))),
      resolvedBy: given.resolvedBy ?? 'rollup',
      syntheticNamedExports: given.syntheticNamedExports ?? false,
    };
  }

  private isExternal(id: string, importer: string | undefined, isResolved: boolean): boolean {
    return !id.startsWith(INTERNAL_PREFIX) && this.options.external(id, importer, isResolved);
  }

  private contextFor(plugin: Plugin, skips: readonly Skip[] | undefined): PluginContext {
    let context = this.contexts.get(plugin);
    if (!context)
      this.contexts.set(plugin, (context = { ...this.driver.contextOf(plugin), addWatchFile: this.onDependency }));
    if (!skips?.length) return context;
    return {
      ...context,
      resolve: (source, importer, options) => this.resolveFor(plugin, source, importer, options, skips),
    };
  }
}

function isSkipped(skips: readonly Skip[], plugin: Plugin, source: string, importer: string | undefined): boolean {
  return skips.some((skip) => skip.plugin === plugin && skip.source === source && skip.importer === importer);
}

export function toAnswer(result: ResolveIdResult, resolvedBy?: string): Answer {
  if (!result && result !== '') return result === false ? false : null;
  const given: PartialResolvedId = typeof result === 'string' ? { id: result } : result;
  const { id, external, attributes, meta, moduleSideEffects, syntheticNamedExports } = given;
  return {
    id,
    external,
    attributes,
    meta,
    moduleSideEffects,
    syntheticNamedExports,
    resolvedBy: given.resolvedBy ?? resolvedBy,
  };
}
