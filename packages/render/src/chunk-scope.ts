import { BindingFlag, hasBindingFlag } from '@roll/analyse/model';
import type { Chunk } from '@roll/chunk/model';
import type { Module, SymbolId } from '@roll/graph/model';
import type { DeferralScope } from './deferred/index.js';
import type { Helpers } from './helpers.js';
import type { Link } from './links.js';
import type { NamePool } from './names/name-pool.js';
import type { Variables } from './names/variables.js';
import type { Rendering } from './rendering.js';
import type { Syntax } from './syntax/syntax.js';

/** What the wrapper of a format passes to the code inside it. */
export type WrapperName = 'exports' | 'module' | 'require';

/** What a chunk's modules turn out to need from the code around them. */
export interface Needs {
  readonly wrapperNames: Set<WrapperName>;
  /** Function declarations whose `.name` a rename has changed: the variable and the old name. */
  readonly functionNames: Map<number, [variable: string, name: string][]>;
  /** The symbol whose `export default` statement stays as it is, or -1. */
  defaultInPlace: SymbolId;
  /** The variable for the URL that emitted files are relative to. */
  baseUrl: string | null;
  /** The stand-in for `import.meta`, and the properties that are read from it (`null` for any). */
  importMeta: { readonly name: string; readonly properties: Set<string | null> } | null;
}

/** One chunk while it is rendered, after its names are settled. */
export interface ChunkScope extends Rendering {
  readonly chunk: Chunk;
  readonly syntax: Syntax;
  readonly links: readonly Link[];
  readonly variables: Variables;
  readonly pool: NamePool;
  readonly helpers: Helpers;
  readonly wrapperNames: Readonly<Record<WrapperName, string>>;
  readonly needs: Needs;
  /** The chunk as the code for deferred modules sees it. */
  readonly deferral: DeferralScope;
}

export function useWrapperName(scope: ChunkScope, name: WrapperName): string {
  scope.needs.wrapperNames.add(name);
  return scope.wrapperNames[name];
}

/** How to spell a global at a place in a module. */
export function globalAt(scope: ChunkScope, name: string, module: Module, offset: number): string {
  return scope.cache.innerScopesOf(module.summary).hides(name, offset) ? scope.helpers.aliasOf(name) : name;
}

/** Whether the symbol is a deferred module's binding whose record reports each write. */
export function isWatched({ plan }: Rendering, symbol: SymbolId): boolean {
  const target = plan.symbols[symbol];
  return target.kind === 'local' && plan.deferral.modules.get(target.module)?.watched.has(symbol) === true;
}

/** Whether the symbol's value stays as it is once its module has run, so that a copy is as good as a getter. */
export function isSettled({ plan, graph, options }: Rendering, symbol: SymbolId): boolean {
  const target = plan.symbols[symbol];
  if (target.kind === 'property') return false;
  if (target.kind === 'external') return target.name === null || !options.externalLiveBindings;
  if (target.kind !== 'local') return !plan.deferral.modules.get(target.module)?.keys.has(symbol);
  const isReassigned = hasBindingFlag(graph.modules[target.module].summary, target.binding, BindingFlag.Reassigned);
  return !isReassigned && !plan.deferral.modules.has(target.module);
}
