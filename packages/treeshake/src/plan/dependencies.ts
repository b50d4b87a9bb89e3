import type { Module, ModuleGraph } from '@roll/graph/model';

/** The bundled modules that run because `module` does, whether or not anything of theirs is used. */
export function* dependenciesWithEffects(graph: ModuleGraph, module: Module): Generator<Module> {
  for (const dependency of module.dependencies) {
    if (dependency >= 0 && graph.modules[dependency].sideEffects !== false) yield graph.modules[dependency];
  }
}
