import type { Module } from '@roll/graph/model';
import { PartState, SymbolFlag } from '@roll/treeshake/model';
import type { ChunkScope } from '../chunk-scope.js';
import { followsWord } from '../syntax/identifiers.js';
import type { Edits } from './edits.js';
import { keepFunctionName, nameValue } from './keep-names.js';

/** Comments after the keywords stay, since one may be an annotation. */
const KEYWORDS = /export(?:\s|\/\*[^]*?\*\/|\/\/.*)*default[ \t]*/y;

/** Turns an anonymous `export default` into a declaration. */
export function editDefaultExport(module: Module, scope: ChunkScope, edits: Edits): void {
  const { summary, index, code } = module;
  const { anonymousDefault } = summary;
  const { liveness, plan, syntax } = scope;
  if (anonymousDefault === null || liveness.modules[index].parts[anonymousDefault.part] !== PartState.Kept) return;
  const { kind, binding, start, valueStart, valueEnd, nameOffset, namesValue } = anonymousDefault;
  KEYWORDS.lastIndex = start;
  const keywordsEnd = KEYWORDS.test(code) ? KEYWORDS.lastIndex : valueStart;

  const symbol = module.symbols[binding];
  const name = scope.variables.expressionOf(symbol, index);
  const isNameObserved = namesValue && !summary.isOpaque && (liveness.symbols[symbol] & SymbolFlag.NameObserved) !== 0;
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
