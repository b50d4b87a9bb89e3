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
    requests: walker.requests,
    imports: walker.imports.map(({ binding, request, name, start }) => ({
      binding: table.idOf(binding),
      request,
      name,
      start,
    })),
    localExports,
    reExports: walker.reExports,
    starExports: walker.starExports,
    anonymousDefault,
    dynamicImports: walker.dynamicImports,
    metaProperties: walker.metaProperties,
    topLevelThis: walker.topLevelThis,
    topLevelAwaits: walker.topLevelAwaits,
    directEvals: walker.directEvals.map(({ start, end, part }) => ({ start, end, part })),
    directives: walker.directives,
    shebangEnd: SHEBANG.exec(walker.code)?.[0].length ?? 0,
    staleComments: walker.annotations.staleComments(),
    multilineLiterals: walker.multilineLiterals,
    nodeStarts: walker.nodeStarts,
    strings: walker.strings,
    bindings: table.rows,
    topLevelCount: table.topLevelCount,
    references,
    memberPaths: listMemberPaths(walker),
    inferredNames,
    writes: listWrites(walker),
    globals,
    parts: walker.partList.finish(),
    uses,
    operations: walker.operationList.finish(),
    isOpaque: walker.lacksOffsets,
    problems: listProblems(walker),
  };
}
