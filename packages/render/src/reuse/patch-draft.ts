import { bindingName } from '@roll/analyse/model';
import type { Chunk } from '@roll/chunk/model';
import { PartState } from '@roll/treeshake/model';
import { FORMATS } from '../formats/index.js';
import type { ChunkDraft, RenderInput } from '../model/index.js';
import { renderModule } from '../module/render-module.js';
import { DEFAULT_WRAPPER_NAMES } from '../names/deconflict.js';
import { NamePool, type NameRequests } from '../names/name-pool.js';
import { findUses, type Uses } from '../names/uses.js';
import { type AccessTable, type SavedAccesses, Variables } from '../names/variables.js';
import { chooseSyntax, createScope } from '../render-chunk.js';
import type { Rendering } from '../rendering.js';

/** A draft, with what it takes to render one of its modules again. */
export interface NamedDraft {
  readonly draft: ChunkDraft;
  readonly tab: string;
  readonly variables: SavedAccesses;
  readonly requests: NameRequests;
}

/** Renders the `changed` modules under the names that the chunk has. `null` if anything else in it might differ. */
export function patchDraft(
  named: NamedDraft,
  changed: readonly number[],
  chunk: Chunk,
  before: RenderInput,
  rendering: Rendering,
  accesses: AccessTable,
): ChunkDraft | null {
  const { options, plan, cache } = rendering;
  const syntax = chooseSyntax(chunk, rendering);
  // In these, a module's writes add to the code around it.
  if (
    syntax.tab !== named.tab ||
    options.format === 'system' ||
    changed.some((module) => plan.deferral.modules.has(module))
  )
    return null;
  const variables = new Variables(rendering, chunk, syntax, accesses);
  accesses.restore(named.variables);
  const scope = createScope(chunk, rendering, syntax, variables, [], new NamePool([]), DEFAULT_WRAPPER_NAMES);
  const body = [...named.draft.body];
  for (const index of changed) {
    const [old, uses] = [before, rendering].map(({ graph, liveness }) => {
      const module = graph.modules[index];
      const seen = new Array<number>(module.summary.topLevelCount);
      return findUses(module, liveness.modules[index], cache.innerScopesOf(module.summary), variables, seen);
    });
    if (!leavesChunkAlone(old, uses, named.requests, variables)) return null;
    const place = body.findIndex((piece) => typeof piece !== 'string' && piece.module === index);
    const piece = body[place];
    if (typeof piece !== 'object') continue;
    const rendered = renderModule(uses, scope, syntax.tab.repeat(FORMATS[options.format].depth), null);
    // A module without code has no blank line beside it.
    if ((rendered.code === '') !== (piece.rendered.code === '')) return null;
    body[place] = { module: index, rendered };
  }
  return { ...named.draft, body };
}

/** Whether both versions of a module lead to the same names, and to the same code around it. */
function leavesChunkAlone(old: Uses, uses: Uses, requests: NameRequests, variables: Variables): boolean {
  if (![old, uses].every((each) => isSelfContained(each) && !hidesVariable(each, variables))) return false;
  if (describeDemands(old, requests) !== describeDemands(uses, requests)) return false;
  const [before, now] = [old, uses].map(({ module }) => new Set(module.summary.globals));
  return [...before, ...now].every((name) => before.has(name) === now.has(name) || !requests.asked.has(name));
}

/** It has no syntax whose rewriting asks the host, or may need a helper. */
function isSelfContained({ module: { summary }, hasJsxTags }: Uses): boolean {
  const sites = [summary.dynamicImports, summary.metaProperties, summary.topLevelThis, summary.directEvals];
  return !hasJsxTags && !summary.isOpaque && sites.every(({ length }) => length === 0);
}

/** Whether an inner scope has the name that one of its variables wants, so that the place of each reference matters. */
function hidesVariable({ module, live, innerScopes, bindings, accesses, bound }: Uses, variables: Variables): boolean {
  const isHidden = (wanted: string): boolean => innerScopes.hides(wanted, -1);
  return (
    accesses.some(
      ({ variable: { wanted } }, at) => wanted !== bindingName(module.summary, bindings[at]) && isHidden(wanted),
    ) ||
    bound.some((reference) =>
      isHidden(variables.accessOf(live.referenceSymbols[reference], module.index).variable.wanted),
    )
  );
}

function describeDemands({ module, live, innerScopes, bindings, bound }: Uses, requests: NameRequests): string {
  const { code, summary } = module;
  const { anonymousDefault: exported } = summary;
  return JSON.stringify([
    bindings,
    [...new Set(bound.map((reference) => live.referenceSymbols[reference]))],
    innerScopes.suffixedNames,
    requests.unhidden.map((name) => innerScopes.declares(name)),
    exported && [exported.kind, exported.namesValue, live.parts[exported.part] === PartState.Kept],
    summary.directives.map(({ start, end }) => code.slice(start, end)),
    code.slice(0, summary.shebangEnd),
  ]);
}
