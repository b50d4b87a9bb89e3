import { type Cycles, findCycles } from './find-cycles.js';
import { findHeld } from './find-held.js';
import { findNeeds, type Needs } from './find-needs.js';
import { findRings, type Rings } from './find-rings.js';
import { findRoots, type Program } from './find-roots.js';
import type { ChunkOptions } from './model/index.js';
import { type Load, traceLoads } from './trace-loads.js';
import type { ModuleGraph } from '@roll/graph/model';
import type { Liveness } from '@roll/treeshake/model';

/** All that is known before any module is assigned to a chunk. */
export interface Survey extends Program, Needs, Cycles {
  readonly loads: readonly Load[];
  readonly rings: Rings;
}

export function surveyProgram(graph: ModuleGraph, liveness: Liveness, options: ChunkOptions): Survey {
  const held = options.preserveModules ? new Set<number>() : findHeld(graph, liveness);
  const program = findRoots(graph, liveness, held);
  const needs = findNeeds(program);
  const cycles = findCycles(needs);
  // A spread would give each build's survey a new shape, and deoptimise all that reads it.
  const traced = Object.assign({ loads: traceLoads(program, needs, cycles) }, program, needs, cycles);
  return Object.assign(traced, { rings: findRings(traced, options) });
}

/** Whether the node is in a cycle whose files import one another. See `Rings`. */
export function isInRing({ rings, cycleOf }: Survey, node: number): boolean {
  return rings.size > 0 && cycleOf[node] !== undefined && rings.has(cycleOf[node]);
}
