import { fallbacksOf, type SymbolId } from '@roll/graph/model';
import type { Survey } from '../survey.js';
import type { ChunkOptions, Start } from '../model/index.js';
import type { Arrangement } from '../order/index.js';
import type { SymbolTable } from './symbol-table.js';

/** A chunk in the making. */
export interface Draft {
  /** Its group in the layout. A chunk without modules has none. */
  readonly group: number | null;
  modules: readonly number[];
  starts: readonly Start[];
  /** The groups and external modules that it has to import, in order, whether or not it uses anything of them. */
  readonly imports: readonly number[];
  /** The variables that its code reads. */
  readonly uses: Set<SymbolId>;
  /** Its variables that other chunks import. */
  readonly wanted: Set<SymbolId>;
  /** A chunk that imports them, and whether another does too. */
  requester: Draft | null;
  hasManyRequesters: boolean;
  /** The exports whose names are not ours to choose. */
  readonly signature: Map<string, SymbolId>;
  readonly externalStars: Set<number>;
  /** The modules whose namespace objects it declares. */
  readonly namespaces: Set<number>;
  facadeOf: number;
  entry: number;
  name: string | null;
  namesake: number;
}

export interface Linking {
  readonly survey: Survey;
  readonly arrangement: Arrangement;
  readonly options: ChunkOptions;
  readonly table: SymbolTable;
  readonly drafts: Draft[];
  readonly draftOfGroup: Map<number, Draft>;
  /** The chunk that holds the runtime, unless each chunk has a copy. */
  runtimeDraft: Draft | null;
}

type DraftFields = Partial<Pick<Draft, 'group' | 'modules' | 'imports' | 'name' | 'namesake'>>;

export function addDraft(linking: Linking, fields: DraftFields): Draft {
  const { group = null, modules = [], imports = [], name = null, namesake = -1 } = fields;
  const draft: Draft = {
    group,
    modules,
    starts: [],
    imports,
    uses: new Set(),
    wanted: new Set(),
    requester: null,
    hasManyRequesters: false,
    signature: new Map(),
    externalStars: new Set(),
    namespaces: new Set(),
    facadeOf: -1,
    entry: -1,
    name,
    namesake,
  };
  linking.drafts.push(draft);
  if (draft.group !== null) linking.draftOfGroup.set(draft.group, draft);
  return draft;
}

export function homeOf({ arrangement, draftOfGroup }: Linking, module: number): Draft {
  return draftOfGroup.get(arrangement.layout.groupOf(module))!;
}

/** Where a variable comes from, for `user`: a chunk, or the complement of the index of an external module. */
export function ownerOf(linking: Linking, variable: SymbolId, user: Draft): Draft | number {
  const symbol = linking.table.symbols[variable];
  if (symbol.kind === 'external') return ~symbol.external;
  if (symbol.kind === 'runtime') return linking.runtimeDraft ?? user;
  return symbol.kind === 'property' ? user : homeOf(linking, symbol.module);
}

/** Under `preserveModules` a module's file is its namespace, which the next bundler can see through. */
export function isFileNamespace({ options, survey, table }: Linking, variable: SymbolId): boolean {
  const symbol = table.symbols[variable];
  return (
    Boolean(options.preserveModules) &&
    symbol.kind === 'namespace' &&
    fallbacksOf(survey.graph, symbol.module).length === 0
  );
}

/** Has the symbol's owner export what `user` needs for it. Returns that variable, or -1. */
export function request(linking: Linking, user: Draft, symbol: SymbolId, module = -1): SymbolId {
  const variable = linking.table.variableFor(symbol, module);
  if (variable < 0) return variable;
  const owner = ownerOf(linking, variable, user);
  if (owner !== user && typeof owner !== 'number' && !isFileNamespace(linking, variable)) {
    owner.wanted.add(variable);
    owner.hasManyRequesters ||= (owner.requester ??= user) !== user;
  }
  return variable;
}

export function use(linking: Linking, user: Draft, symbol: SymbolId, module = -1): void {
  const variable = request(linking, user, symbol, module);
  if (variable >= 0) user.uses.add(variable);
}

/** Exports a symbol under a given name. One without a variable of its own gets one in this chunk. */
export function expose(linking: Linking, draft: Draft, name: string, symbol: SymbolId): void {
  draft.signature.set(name, symbol);
  if (request(linking, draft, symbol) !== symbol) use(linking, draft, symbol);
}
