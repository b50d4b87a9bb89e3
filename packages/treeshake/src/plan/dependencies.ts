import type { Module, ModuleGraph } from '@roll/graph/model';

/** The bundled modules that run because `module` does, whether or not anything of theirs is used. */
export function dependenciesWithEffects({ modules }: ModuleGraph, { dependencies, onDemand }: Module): Module[] {
  const found: Module[] = [];
  for (let at = 0; at < dependencies.length; at++) {
    const dependency = dependencies[at];
    if (dependency >= 0 && modules[dependency].sideEffects !== false && !onDemand.includes(dependency))
      found.push(modules[dependency]);
  }
  return found;
}

/** The entries, and then the bundled targets of `import()`. A module may be listed more than once. */
export function listRoots({ entries, modules }: ModuleGraph): number[] {
  const roots = entries.map(({ module }) => module);
  for (const { dynamicImports } of modules) {
    for (const target of dynamicImports) if (typeof target === 'number' && target >= 0) roots.push(target);
  }
  return roots;
}
