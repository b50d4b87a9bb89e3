import type { ModuleSummary } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { isSameList, type ModuleLiveness } from '@roll/treeshake/model';
import type { RenderedModule } from './model/index.js';
import type { Edits } from './module/edits.js';
import { InnerScopes } from './names/inner-scopes.js';

/** All that the text of a module depends on. */
export interface ModuleRecipe {
  readonly module: Module;
  readonly live: ModuleLiveness;
  readonly edits: Edits;
  readonly indentation: string;
  readonly hasMap: boolean;
}

/** Holds nothing that would keep the earlier graph alive. */
interface Entry {
  readonly code: string;
  parts: Uint8Array;
  referenceSymbols: Int32Array;
  readonly hoistedVars: string;
  readonly edits: Edits;
  readonly indentation: string;
  readonly rendered: RenderedModule;
}

/** Symbols are numbered anew in each build, so only whether a reference has one is compared. */
function hasSameGaps(a: Int32Array, b: Int32Array): boolean {
  for (let index = 0; index < a.length; index++) if ((a[index] ^ b[index]) < 0) return false;
  return true;
}

/** The old arrays may be views of a table for a whole build, which they would keep alive. */
function adopt(entry: Entry, { parts, referenceSymbols }: ModuleLiveness): void {
  entry.parts = parts;
  entry.referenceSymbols = referenceSymbols;
}

/**
 * Carries the text and mappings of modules from one rendering of an output to the next. Entries hang on their
 * summary, and go when it goes.
 */
export class RenderCache {
  /** Files with the same text may share a summary, hence the ids. */
  private readonly modules = new WeakMap<ModuleSummary, Map<string, Entry>>();
  private readonly innerScopes = new WeakMap<ModuleSummary, InnerScopes>();

  innerScopesOf(summary: ModuleSummary): InnerScopes {
    let scopes = this.innerScopes.get(summary);
    if (scopes === undefined) this.innerScopes.set(summary, (scopes = new InnerScopes(summary)));
    return scopes;
  }

  /** For a module that is not rendered again because `live` keeps what `before` did. */
  carryOver({ summary, id }: Module, before: ModuleLiveness, live: ModuleLiveness): void {
    const entry = before === live ? undefined : this.modules.get(summary)?.get(id);
    if (entry?.parts === before.parts) adopt(entry, live);
  }

  reuse(recipe: ModuleRecipe, render: (recipe: ModuleRecipe) => RenderedModule): RenderedModule {
    const { module, live, edits, indentation, hasMap } = recipe;
    const { id, code, summary } = module;
    let entries = this.modules.get(summary);
    if (entries === undefined) this.modules.set(summary, (entries = new Map()));
    const entry = entries.get(id);
    const hoistedVars = live.hoistedVars.length === 0 ? '' : JSON.stringify(live.hoistedVars);
    const isCurrent =
      entry !== undefined &&
      entry.code === code &&
      entry.indentation === indentation &&
      (entry.rendered.map !== null) === hasMap &&
      entry.hoistedVars === hoistedVars &&
      entry.edits.equals(edits) &&
      isSameList(entry.parts, live.parts) &&
      hasSameGaps(entry.referenceSymbols, live.referenceSymbols);
    if (isCurrent) {
      adopt(entry, live);
      return entry.rendered;
    }
    const rendered = render(recipe);
    entries.set(id, {
      code,
      parts: live.parts,
      referenceSymbols: live.referenceSymbols,
      hoistedVars,
      edits,
      indentation,
      rendered,
    });
    return rendered;
  }
}
