import type { Survey } from '../survey.js';
import type { ChunkOptions, ChunkPlan } from '../model/index.js';
import type { Arrangement } from '../order/index.js';
import { addFacades } from './add-facades.js';
import { connectChunks } from './connect-chunks.js';
import { describeDeferral } from './describe-deferral.js';
import type { Linking } from './draft.js';
import { fillChunks } from './fill-chunks.js';
import { findProblems } from './find-problems.js';
import { SymbolTable } from './symbol-table.js';

/** Turns groups of modules into chunks, with their facades, imports and exports. */
export function linkChunks(survey: Survey, arrangement: Arrangement, options: ChunkOptions): ChunkPlan {
  const table = new SymbolTable(survey, arrangement);
  const linking: Linking = {
    survey,
    arrangement,
    options,
    table,
    drafts: [],
    draftOfGroup: new Map(),
    runtimeDraft: null,
  };
  fillChunks(linking);
  const connected = connectChunks(linking, addFacades(linking));

  const chunkOfModule = new Int32Array(survey.moduleCount).fill(-1);
  for (const { index, modules } of connected.chunks) for (const module of modules) chunkOfModule[module] = index;
  const problems = findProblems(survey, connected.chunks, chunkOfModule, options);
  return { ...connected, symbols: table.symbols, chunkOfModule, deferral: describeDeferral(linking), problems };
}
