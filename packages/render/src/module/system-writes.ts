import { type BindingWrite, skipTrivia } from '@roll/analyse/model';
import type { Module, SymbolId } from '@roll/graph/model';
import { PartState } from '@roll/treeshake/model';
import { type ChunkScope, useWrapperName } from '../chunk-scope.js';
import { systemExports } from '../formats/system-exports.js';
import { quote } from '../syntax/quote.js';
import type { Edits } from './edits.js';

/** The names under which a chunk exports each of its own symbols. */
export type ExportNames = ReadonlyMap<SymbolId, readonly string[]>;

/** The exporting function returns the value that it is given, so it can stand around one. */
function exportValue(start: number, end: number, names: readonly string[], scope: ChunkScope, edits: Edits): void {
  const calls = names.map((name) => `${useWrapperName(scope, 'exports')}(${quote(name)},${scope.syntax._}`);
  edits.wrap(start, end, calls.join(''), ')'.repeat(names.length));
}

function editWrite(write: BindingWrite, exported: [string, string][], scope: ChunkScope, edits: Edits): void {
  const { kind, start, end } = write;
  const { _ } = scope.syntax;
  const report = systemExports(exported, scope);
  if (kind === 'assignment')
    exportValue(
      start,
      end,
      exported.map(([name]) => name),
      scope,
      edits,
    );
  else if (kind === 'loop') edits.wrap(start, end, `{${_}${report};${_}`, `${_}}`);
  else if (kind === 'class') edits.wrap(start, end, '', `${_}${report};`);
  // One more declarator leaves the initialiser alone, and with it the name that a function takes.
  else if (kind === 'declarator')
    edits.wrap(start, end, '', `,${_}${scope.syntax.assign(scope.pool.takeSuffixed('_exported'), report)}`);
  else edits.wrap(start, end, `${scope.helpers.use('firstOf')}(`, `,${_}${report})`);
}

/**
 * SystemJS has to be told of each new value of an export. The values that declarations give are reported
 * together when the chunk ends, unless a cycle may need them sooner.
 */
export function editSystemWrites(module: Module, exportNames: ExportNames, scope: ChunkScope, edits: Edits): void {
  const { summary, index } = module;
  const { referenceSymbols, parts } = scope.liveness.modules[index];
  const isCyclic = scope.isCyclic[scope.chunk.index];
  for (const write of summary.writes) {
    if (!isCyclic && (write.kind === 'declarator' || write.kind === 'class')) continue;
    if (write.kind === 'declarator' && isLoopVariable(module.code, write)) continue;
    const exported = write.references.flatMap((reference) => {
      const symbol = referenceSymbols[reference];
      const names = exportNames.get(symbol) ?? [];
      return names.map((name): [string, string] => [name, scope.variables.expressionOf(symbol, index)]);
    });
    if (exported.length > 0) editWrite(write, exported, scope, edits);
  }
  const { anonymousDefault } = summary;
  if (isCyclic && anonymousDefault?.kind === 'expression' && parts[anonymousDefault.part] === PartState.Kept) {
    const names = exportNames.get(module.symbols[anonymousDefault.binding]) ?? [];
    exportValue(anonymousDefault.valueStart, anonymousDefault.valueEnd, names, scope, edits);
  }
}

/** The head of `for (var x of …)` takes one declarator only. */
function isLoopVariable(code: string, { end }: BindingWrite): boolean {
  const start = skipTrivia(code, end);
  return /^(?:of|in)\b/.test(code.slice(start, start + 3));
}
