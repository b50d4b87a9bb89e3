import { BindingField, bindingName, type MemberPath, type ModuleSummary, ReferenceField } from '@roll/analyse/model';
import { findBindingUses } from './binding-uses.js';
import type { LinkOptions, ModuleSettings, Resolution, ResolvedModule } from './host.js';
import { link } from './link.js';
import type { Module, ModuleGraph, ModuleRef, SymbolId } from './model/index.js';
import type { Program } from './sort-modules.js';

interface Linked {
  readonly graph: ModuleGraph;
  /** All that linking read, other than the modules. */
  readonly surroundings: string;
  /** By module. */
  readonly settings: readonly (readonly unknown[])[];
}

/**
 * Spares a rebuild the linking when no edit has touched an import, an export or a top-level declaration. The new graph
 * then shares its `symbols` with the last one, and every module that has not changed.
 */
export class LinkCache {
  #last: Linked | null = null;

  link(program: Program, options: LinkOptions): ModuleGraph {
    const last = this.#last;
    // Once each module has the imports that it had, the same external modules are there to ask about.
    const modules = last && updateModules(last, program);
    if (modules && last.surroundings === describeSurroundings(last.graph, program, options)) {
      this.#last = {
        graph: withModules(last.graph, modules),
        surroundings: last.surroundings,
        settings: last.settings,
      };
    } else {
      const graph = link(program, options);
      const settings = graph.modules.map(({ id }) => listSettings(program.settingsOf(id)));
      this.#last = { graph, surroundings: describeSurroundings(graph, program, options), settings };
    }
    return this.#last.graph;
  }
}

function listSettings(settings: ModuleSettings): unknown[] {
  const { moduleSideEffects, syntheticNamedExports, toleratesUnusedMissing, mayNameTypes, importsOnDemand } = settings;
  return [moduleSideEffects, syntheticNamedExports, toleratesUnusedMissing, mayNameTypes, importsOnDemand];
}

function describeSurroundings({ externals }: ModuleGraph, program: Program, options: LinkOptions): string {
  const entries = program.entries.map(({ target, name, fileName, isUserDefined, signature, loadedAfter }) => [
    [target.id, name, fileName, isUserDefined, signature],
    loadedAfter?.map(({ id }) => id),
  ]);
  const settings = externals
    .map(({ id }) => program.settingsOf(id))
    .map(({ attributes, moduleSideEffects, isRelativePath }) => [attributes, moduleSideEffects, isRelativePath]);
  return JSON.stringify([entries, settings, options.shimMissingExports]);
}

/** `null` unless linking anew would differ only in the modules' texts and summaries. */
function updateModules({ graph, settings }: Linked, program: Program): Module[] | null {
  const modules: Module[] = [];
  for (const module of graph.modules) {
    const source = program.moduleOf(module.id);
    if (source === undefined || !hasSameTargets(graph, module, source)) return null;
    if (listSettings(program.settingsOf(module.id)).some((value, at) => value !== settings[module.index][at]))
      return null;
    const isUnchanged = source.summary === module.summary && source.code === module.code;
    const updated = isUnchanged ? module : updateModule(graph, module, source);
    if (updated === null) return null;
    modules.push(updated);
  }
  return modules;
}

function hasSameTargets(graph: ModuleGraph, module: Module, source: ResolvedModule): boolean {
  const areSame = (
    before: readonly (ModuleRef | string | null)[],
    now: readonly (Resolution | string | null)[],
  ): boolean => before.length === now.length && before.every((ref, at) => isSameTarget(graph, ref, now[at]));
  return areSame(module.requests, source.requests) && areSame(module.dynamicImports, source.dynamicImports);
}

function isSameTarget(graph: ModuleGraph, ref: ModuleRef | string | null, target: Resolution | string | null): boolean {
  if (typeof ref !== 'number' || typeof target !== 'object' || target === null) return ref === target;
  return (
    ref < 0 === Boolean(target.external) && target.id === (ref < 0 ? graph.externals[~ref] : graph.modules[ref]).id
  );
}

function updateModule(graph: ModuleGraph, module: Module, { code, summary }: ResolvedModule): Module | null {
  // A problem points into the old text.
  if (graph.problems.some((problem) => problem.module === module.id)) return null;
  if (outlineOf(module.summary) !== outlineOf(summary)) return null;
  const [before, now] = [module.summary, summary].map((each) => namespacePaths(graph, module, each));
  const membersByPath = new Map(before.map(([key, { reference }]) => [key, module.memberSymbols.get(reference)]));
  // The first reading of each path is what gives out symbols, in that order.
  if ([...membersByPath.keys()].join() !== [...new Set(now.map(([key]) => key))].join()) return null;
  const memberSymbols = new Map<number, readonly SymbolId[]>();
  for (const [key, { reference }] of now)
    if (membersByPath.get(key)) memberSymbols.set(reference, membersByPath.get(key)!);
  const { index, id, sideEffects, requests, dependencies, dynamicImports, onDemand, symbols } = module;
  const { namespace, fallbackExport, cycle, isAsync } = module;
  // In the order that linking gives them, and without a spread: a module of another shape deoptimises every stage.
  return {
    index,
    id,
    code,
    summary,
    sideEffects,
    requests,
    dependencies,
    dynamicImports,
    onDemand,
    symbols,
    memberSymbols,
    namespace,
    fallbackExport,
    cycle,
    isAsync,
  };
}

function withModules(graph: ModuleGraph, modules: readonly Module[]): ModuleGraph {
  const { externals, order, entries, symbols, relays, cycles, problems, exportsOf } = graph;
  return { modules, externals, order, entries, symbols, relays, cycles, problems, exportsOf };
}

/** All that linking reads of a summary, but for its paths into namespaces and its offsets. */
function outlineOf(summary: ModuleSummary): string {
  const { bindings, anonymousDefault } = summary;
  return JSON.stringify([
    summary.requests.map(({ phase }) => phase),
    summary.imports.map(({ binding, request, name }) => [binding, request, name]),
    summary.localExports.map(({ name, binding }) => [name, binding]),
    summary.reExports.map(({ name, request, imported }) => [name, request, imported]),
    summary.starExports,
    [anonymousDefault?.binding, anonymousDefault?.aliasOf, summary.topLevelAwaits.length > 0],
    Array.from(findBindingUses(summary), (use, binding) => [
      use,
      bindingName(summary, binding),
      bindings[binding * BindingField.Size + BindingField.Kind],
      bindings[binding * BindingField.Size + BindingField.Flags],
    ]),
  ]);
}

/** The member paths that start at a namespace, each with a key that is the same for the same path. */
function namespacePaths(graph: ModuleGraph, { symbols }: Module, summary: ModuleSummary): [string, MemberPath][] {
  return summary.memberPaths.flatMap((path): [string, MemberPath][] => {
    const binding = summary.references[path.reference * ReferenceField.Size + ReferenceField.Binding];
    const isNamespace = graph.symbols[symbols[binding]].kind === 'namespace';
    return isNamespace ? [[JSON.stringify([binding, path.keys, path.use]), path]] : [];
  });
}
