import type { ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';
import { append, reach } from './walk.js';

/**
 * The modules that must wait for a `require` (see `Module.onDemand`): those under its target that are, or import, a
 * module whose timing matters. The others may as well run early, and an asynchronous target has to.
 */
export function findHeld({ modules }: ModuleGraph, liveness: Liveness): Set<number> {
  const targets = modules.flatMap(({ onDemand }) => onDemand).filter((target) => !modules[target].isAsync);
  const importers = new Map<number, number[]>();
  const below = reach(targets, (module) => {
    const dependencies = modules[module].dependencies.filter((ref) => ref >= 0);
    // A module that requires another does not run it, and so need not wait itself.
    for (const ref of dependencies) if (!modules[module].onDemand.includes(ref)) append(importers, ref, module);
    return dependencies;
  });
  const sensitive = [...below].filter(
    (module) => liveness.modules[module].isIncluded && liveness.modules[module].isOrderSensitive,
  );
  return reach(sensitive, (module) => importers.get(module) ?? []);
}
