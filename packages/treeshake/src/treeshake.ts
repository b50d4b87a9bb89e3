import type { ModuleGraph } from '@roll/graph/model';
import { toLiveness } from './mark/liveness.js';
import type { Liveness, TreeshakeOptions } from './model/index.js';
import type { ShakeCache } from './reuse/shake-cache.js';
import { Rounds } from './rounds.js';

const DEFAULTS: Required<TreeshakeOptions> = {
  enabled: true,
  annotations: true,
  manualPureFunctions: [],
  propertyReadSideEffects: true,
  unknownGlobalSideEffects: true,
  tryCatchDeoptimization: true,
  hasContext: false,
  correctVarValueBeforeDeclaration: false,
};

/** Marks what must stay. Pass the same `cache` to each rebuild. */
export function treeshake(graph: ModuleGraph, given: TreeshakeOptions = {}, cache?: ShakeCache): Liveness {
  const options = settleOptions(given);
  return cache ? cache.shake(graph, options) : toLiveness(new Rounds(graph, options).runAll());
}

function settleOptions(given: TreeshakeOptions): Required<TreeshakeOptions> {
  const defined = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  // A spread would give each build's options a new shape, and deoptimise the interpreter.
  return Object.assign({}, DEFAULTS, defined, given.enabled === false && { annotations: false });
}
