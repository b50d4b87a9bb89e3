import type { Module, ModuleGraph, SymbolId } from '@roll/graph/model';

/** The bundled modules that run because `module` does, whether or not anything of theirs is used. */
export function* dependenciesWithEffects(graph: ModuleGraph, module: Module): Generator<Module> {
  for (const dependency of module.dependencies) {
    if (dependency < 0 || module.onDemand.includes(dependency)) continue;
    if (graph.modules[dependency].sideEffects !== false) yield graph.modules[dependency];
  }
}

/** The objects whose properties a module's namespace passes on, under `syntheticNamedExports`. */
export function fallbacksOf(graph: ModuleGraph, { index, fallbackExport }: Module): readonly SymbolId[] {
  const { fallbackStars } = graph.exportsOf(index);
  return fallbackExport < 0 ? fallbackStars : [fallbackExport, ...fallbackStars];
}

/** The entries, and then the bundled targets of `import()`. A module may be listed more than once. */
export function listRoots({ entries, modules }: ModuleGraph): number[] {
  const roots = entries.map(({ module }) => module);
  for (const { dynamicImports } of modules) {
    for (const target of dynamicImports) if (typeof target === 'number' && target >= 0) roots.push(target);
  }
  return roots;
}
