import type { ModuleSummary } from '../model/index.js';
import type { Walker } from '../walk/walker.js';
import { BindingTable } from './bindings.js';
import { settleDeclarations } from './declarations.js';
import { countUsedParameters, settleNames, settleThisForwards } from './functions.js';
import { listLocalExports, listMemberPaths, listWrites, settleDefault } from './links.js';
import { resolveMentions } from './mentions.js';
import { listProblems } from './problems.js';
import { flagWorthRunning } from './worth-running.js';

const SHEBANG = /^#!.*(?:\r\n|[\n\r\u2028\u2029])?/;
const NONE: readonly never[] = [];

/** Turns what the walk recorded into plain data, now that every name can be resolved. */
export function summarise(walker: Walker): ModuleSummary {
  const table = new BindingTable(walker);
  const initialisers = settleDeclarations(walker, table);
  const { references, uses, globals } = resolveMentions(walker, table, initialisers);
  const inferredNames = settleNames(walker, table);
  const anonymousDefault = settleDefault(walker, table, initialisers);
  const localExports = listLocalExports(walker, table);
  countUsedParameters(walker, table);
  settleThisForwards(walker, table);
  flagWorthRunning(walker, table);
  return {
    requests: trimmed(walker.requests),
    imports: walker.imports.map(({ binding, request, name, start }) => ({
      binding: table.idOf(binding),
      request,
      name,
      start,
    })),
    localExports: trimmed(localExports),
    reExports: trimmed(walker.reExports),
    starExports: trimmed(walker.starExports),
    anonymousDefault,
    dynamicImports: trimmed(walker.dynamicImports),
    metaProperties: trimmed(walker.metaProperties),
    topLevelThis: trimmed(walker.topLevelThis),
    topLevelAwaits: trimmed(walker.topLevelAwaits),
    directEvals: trimmed(walker.directEvals.map(({ start, end, part }) => ({ start, end, part }))),
    directives: trimmed(walker.directives),
    shebangEnd: SHEBANG.exec(walker.code)?.[0].length ?? 0,
    staleComments: trimmed(walker.annotations.staleComments()),
    multilineLiterals: trimmed(walker.multilineLiterals),
    nodeStarts: walker.nodeStarts,
    strings: trimmed(walker.strings),
    bindings: table.rows,
    topLevelCount: table.topLevelCount,
    references,
    memberPaths: trimmed(listMemberPaths(walker)),
    inferredNames: trimmed(inferredNames),
    writes: trimmed(listWrites(walker)),
    globals: trimmed(globals),
    parts: walker.partList.finish(),
    uses,
    operations: walker.operationList.finish(),
    outerFunctions: trimmed(walker.outerFunctions),
    isOpaque: walker.lacksOffsets,
    problems: trimmed(listProblems(walker)),
  };
}

/** A list that has grown keeps room for more, and a summary lives long. */
function trimmed<Item>(list: readonly Item[]): readonly Item[] {
  return list.length === 0 ? NONE : list.slice();
}
