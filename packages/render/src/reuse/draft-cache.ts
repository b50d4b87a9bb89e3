import type { Chunk } from '@roll/chunk/model';
import { keepsSameCode, keepsSameSymbols } from '@roll/treeshake/model';
import { type ChunkDraft, DEFAULT_RENDER_OPTIONS, type RenderInput } from '../model/index.js';
import type { AccessTable } from '../names/variables.js';
import { renderChunk } from '../render-chunk.js';
import type { Rendering } from '../rendering.js';
import { givesSameAnswers, type HostLog, listMethods, withLog } from './host-log.js';
import { type NamedDraft, patchDraft } from './patch-draft.js';

interface Entry extends NamedDraft {
  readonly log: HostLog;
}

interface Rendered extends RenderInput {
  readonly settings: string;
  /** For each chunk. `null` if it had a problem, which has to be reported again. */
  readonly entries: readonly (Entry | null)[];
}

/**
 * While a rebuild has the very same plan, keeps the chunks in which nothing has changed, and replaces only the changed
 * modules in the others. Use one for each output.
 */
export class DraftCache {
  #last: Rendered | null = null;

  render(rendering: Rendering, accesses: AccessTable): ChunkDraft[] {
    const { graph, liveness, plan, problems } = rendering;
    const settings = describeSettings(rendering);
    const last = this.#last !== null && isComparable(this.#last, rendering, settings) ? this.#last : null;
    let log: HostLog = [];
    const logged = Object.assign({}, rendering, { host: withLog(rendering.host, () => log) });
    const entries: (Entry | null)[] = [];
    const drafts = plan.chunks.map((chunk) => {
      let entry = last && update(last, chunk, rendering, accesses);
      const problemCount = problems.length;
      if (entry === null) {
        log = [];
        const { draft, scope } = renderChunk(chunk, logged, accesses);
        entry = { draft, log, tab: scope.syntax.tab, variables: accesses.save(), requests: scope.pool.requests };
      }
      entries.push(problems.length === problemCount ? entry : null);
      return entry.draft;
    });
    this.#last = { graph, liveness, plan, settings, entries };
    return drafts;
  }
}

function describeSettings({ options, host }: Rendering): string {
  const keys = Object.keys(DEFAULT_RENDER_OPTIONS) as (keyof typeof options)[];
  return JSON.stringify([keys.map((key) => options[key]), listMethods(host)]);
}

function isComparable(last: Rendered, { plan, graph, liveness }: Rendering, settings: string): boolean {
  const hasSameLinks = last.plan === plan && last.graph.symbols === graph.symbols;
  return hasSameLinks && last.settings === settings && keepsSameSymbols(last.liveness, liveness);
}

function update(last: Rendered, chunk: Chunk, rendering: Rendering, accesses: AccessTable): Entry | null {
  const { graph, liveness, cache, host } = rendering;
  const entry = last.entries[chunk.index];
  if (entry === null) return null;
  const isEdited = (module: number): boolean => graph.modules[module] !== last.graph.modules[module];
  // A facade repeats the directives and the `#!` line of its module.
  if (chunk.facadeOf >= 0 && isEdited(chunk.facadeOf) && !chunk.modules.includes(chunk.facadeOf)) return null;
  const changed: number[] = [];
  for (const module of chunk.modules) {
    const [before, live] = [last.liveness.modules[module], liveness.modules[module]];
    if (isEdited(module) || !keepsSameCode(before, live)) changed.push(module);
    else cache.carryOver(graph.modules[module], before, live);
  }
  const draft = changed.length === 0 ? entry.draft : patchDraft(entry, changed, chunk, last, rendering, accesses);
  if (draft === null || !givesSameAnswers(host, entry.log)) return null;
  return draft === entry.draft ? entry : { ...entry, draft };
}
