import { skipTrivia } from '@roll/analyse/model';
import type { Module, SymbolId } from '@roll/graph/model';
import { PartState, SymbolFlag } from '@roll/treeshake/model';
import type { ChunkScope } from '../chunk-scope.js';
import { followsWord } from '../syntax/identifiers.js';
import type { Edits } from './edits.js';
import { keepFunctionName, nameValue } from './keep-names.js';

/** Where `export default ` ends. Comments after it stay, since one may be an annotation. */
function endOfKeywords(code: string, start: number): number {
  const end = skipTrivia(code, start + 'export'.length) + 'default'.length;
  return code[end] === ' ' ? end + 1 : end;
}

/** Other bundlers cannot drop the code that keeps a value's name, so a preserved module avoids it if it can. */
function canStayInPlace({ index }: Module, symbol: SymbolId, { options, chunk, plan, liveness }: ChunkScope): boolean {
  if (!options.preserveModules || options.format !== 'es' || plan.deferral.modules.has(index)) return false;
  const names = chunk.exports.filter((exported) => exported.symbol === symbol).map(({ name }) => name);
  const isAlone = chunk.modules.length === 1 && chunk.namespaces.length === 0;
  return isAlone && names.join() === 'default' && !liveness.modules[index].referenceSymbols.includes(symbol);
}

/** Turns an anonymous `export default` into a declaration. */
export function editDefaultExport(module: Module, scope: ChunkScope, edits: Edits): void {
  const { summary, index, code } = module;
  const { anonymousDefault } = summary;
  const { liveness, plan, syntax } = scope;
  if (anonymousDefault === null || liveness.modules[index].parts[anonymousDefault.part] !== PartState.Kept) return;
  const { kind, binding, start, valueStart, valueEnd, nameOffset, namesValue } = anonymousDefault;
  const keywordsEnd = Math.min(endOfKeywords(code, start), valueStart);

  const symbol = module.symbols[binding];
  const name = scope.variables.expressionOf(symbol, index);
  const isNameObserved = namesValue && !summary.isOpaque && (liveness.symbols[symbol] & SymbolFlag.NameObserved) !== 0;
  if (isNameObserved && canStayInPlace(module, symbol, scope)) {
    scope.needs.defaultInPlace = symbol;
    return;
  }
  const isReachedEarly = scope.reachedEarly[index] === 1 || plan.deferral.modules.has(index);
  if (kind !== 'expression' && (!isNameObserved || (kind === 'function' && isReachedEarly))) {
    edits.replace(start, keywordsEnd, '');
    const spaceAfter = followsWord(code, nameOffset + 1) ? ' ' : '';
    edits.replace(nameOffset, nameOffset, `${followsWord(code, nameOffset) ? ' ' : ''}${name}${spaceAfter}`);
    if (isNameObserved) keepFunctionName(scope, index, name, 'default');
    return;
  }
  // Reading the export too early must throw, which a `var` would not.
  edits.replace(start, keywordsEnd, `${isReachedEarly ? 'const' : syntax.declare} ${syntax.assign(name, '')}`);
  if (isNameObserved) {
    nameValue({ start: valueStart, end: valueEnd }, 'default', syntax, edits, kind === 'expression' ? '' : ';');
  }
}
