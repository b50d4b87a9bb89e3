import { type ChunkPlan, type ManualChunk, planChunks } from '@roll/chunk';
import type { BuildResult } from '../build/result.js';
import { fail } from '../logs/errors.js';
import { relativeId } from '../logs/paths.js';
import type { GetManualChunk } from '../types/index.js';
import { checkSplitOutput } from './options/conflicts.js';
import type { Output } from './output.js';
import { report } from './report.js';

type Assignment = readonly [name: string, module: number];

function askFunction(
  getManualChunk: GetManualChunk,
  { graph, getModuleIds, getModuleInfo }: BuildResult,
): Assignment[] {
  const meta = { getModuleIds, getModuleInfo };
  const assignments = graph.modules.flatMap(({ id, index }): Assignment[] => {
    const name = getManualChunk(id, meta);
    return typeof name === 'string' ? [[name, index]] : [];
  });
  // The chunk that comes first takes shared dependencies, and the function gives no order.
  return assignments.sort(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0));
}

/** A listed module may be outside the graph, such as a package's index when only its files are imported. */
function findMembers(id: string, indexes: ReadonlyMap<string, number>, { getModuleInfo }: BuildResult): number[] {
  const ids = new Set([id]);
  for (const outside of ids) {
    if (!indexes.has(outside)) for (const imported of getModuleInfo(outside)?.importedIds ?? []) ids.add(imported);
  }
  return [...ids].flatMap((member) => indexes.get(member) ?? []);
}

async function resolveTable(table: Record<string, string[]>, build: BuildResult): Promise<Assignment[]> {
  const listed = Object.entries(table).flatMap(([name, specifiers]) =>
    [specifiers].flat().map((specifier) => ({ name, specifier })),
  );
  if (listed.length === 0) return [];
  const ids = await Promise.all(listed.map(({ specifier }) => build.resolveEntryId(specifier)));
  const indexes = new Map(build.graph.modules.map(({ id, index }) => [id, index]));
  const taken = new Set(ids.map((id) => indexes.get(id)));
  return listed.flatMap(({ name }, position) => {
    const isInGraph = indexes.has(ids[position]);
    const members = findMembers(ids[position], indexes, build).filter((module) => isInGraph || !taken.has(module));
    for (const module of members) taken.add(module);
    return members.map((module): Assignment => [name, module]);
  });
}

async function findManualChunks({ options, build }: Output): Promise<ManualChunk[]> {
  const { manualChunks } = options;
  const isFunction = typeof manualChunks === 'function';
  const takesDependencies = !(isFunction && options.onlyExplicitManualChunks);
  const chunks = new Map<string, number[]>();
  const owners = new Map<number, string>();
  for (const [name, module] of isFunction
    ? askFunction(manualChunks, build)
    : await resolveTable(manualChunks, build)) {
    const owner = owners.get(module);
    if (owner === name) continue;
    if (owner !== undefined) {
      const file = relativeId(build.graph.modules[module].id);
      fail({ code: 'INVALID_CHUNK', message: `"${file}" is listed in two manual chunks, "${owner}" and "${name}".` });
    }
    owners.set(module, name);
    if (chunks.has(name)) chunks.get(name)!.push(module);
    else chunks.set(name, [module]);
  }
  return [...chunks].map(([name, modules]) => ({ name, modules, takesDependencies }));
}

export async function planOutput(output: Output): Promise<ChunkPlan> {
  const { options, build } = output;
  const manualChunks = await findManualChunks(output);
  const plan = build.timer.measure('## plan chunks', () =>
    (build.options.stages.chunk ?? planChunks)(
      build.graph,
      build.liveness,
      {
        manualChunks,
        preserveModules: options.preserveModules,
        inlineDynamicImports: options.inlineDynamicImports,
        minChunkSize: options.experimentalMinChunkSize,
        hoistTransitiveImports: options.hoistTransitiveImports,
        minifyInternalExports: options.minifyInternalExports,
        favoursDefault: options.format === 'es',
        hasDeadZones: options.format === 'es',
        waitsOnlyOnce: options.format === 'system',
      },
      output.memory?.plans,
    ),
  );
  report(plan.problems, build);
  if (plan.chunks.length > 1) checkSplitOutput(options, build);
  return plan;
}
