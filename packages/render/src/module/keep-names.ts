import { bindingName, type Range, ReferenceField } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import { SymbolFlag } from '@roll/treeshake/model';
import type { ChunkScope } from '../chunk-scope.js';
import { quote } from '../syntax/quote.js';
import type { Syntax } from '../syntax/syntax.js';
import type { Edits } from './edits.js';

/** An anonymous function or class takes its name from the key of the property that it is written in. */
export function nameValue({ start, end }: Range, name: string, syntax: Syntax, edits: Edits, after: string = ''): void {
  const { _ } = syntax;
  edits.wrap(start, end, `{${_}${syntax.key(name)}:${_}`, `${_}}${syntax.member(name)}${after}`);
}

/** A function declaration has to stay one to be hoisted, so its name is set before any code runs. */
export function keepFunctionName(scope: ChunkScope, module: number, variable: string, name: string): void {
  const { functionNames } = scope.needs;
  const renamed = functionNames.get(module);
  if (renamed === undefined) functionNames.set(module, [[variable, name]]);
  else renamed.push([variable, name]);
}

/** The statements that set the names of the function declarations in these modules. */
export function renderFunctionNames(modules: readonly number[], scope: ChunkScope): string {
  const { syntax, needs, helpers } = scope;
  const renamed = modules.flatMap((module) => needs.functionNames.get(module) ?? []);
  const statements = renamed.map(([variable, name]) =>
    renamed.length > 1
      ? `${syntax.call(helpers.use('keepName'), variable, quote(name))};`
      : `${syntax.call('Object.defineProperty', variable, "'name'", syntax.braces([`value:${syntax._}${quote(name)}`]))};`,
  );
  return statements.join(syntax.n);
}

/** Keeps the names of the classes and anonymous functions that renamed bindings hold. */
export function keepNames(module: Module, scope: ChunkScope, edits: Edits): void {
  const { summary, index } = module;
  const { liveness, variables, syntax } = scope;
  const { referenceSymbols } = liveness.modules[index];
  const writtenName = (reference: number): string =>
    bindingName(summary, summary.references[reference * ReferenceField.Size + ReferenceField.Binding]);

  for (const { kind, references, start, end } of summary.writes) {
    if (kind !== 'class' || referenceSymbols[references[0]] === -1) continue;
    const name = variables.expressionOf(referenceSymbols[references[0]], index);
    if (name !== writtenName(references[0])) edits.wrap(start, end, `let ${syntax.assign(name, '')}`, ';');
  }
  for (const value of summary.inferredNames) {
    const symbol = referenceSymbols[value.reference];
    if (symbol === -1 || !(liveness.symbols[symbol] & SymbolFlag.NameObserved)) continue;
    const name = writtenName(value.reference);
    if (variables.expressionOf(symbol, index) !== name) nameValue(value, name, syntax, edits);
  }
}
