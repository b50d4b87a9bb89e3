import { BindingFlag, hasBindingFlag } from '@roll/analyse/model';
import type { Module, SymbolId } from '@roll/graph/model';
import { WrapperFlag } from './runtime.js';
import { type DeferralScope, deferredModule, needsFullRuntime, recordOf, runnerOf } from './scope.js';

/**
 * The code around a deferred module, whose own text stays as it is. Outside a cycle nothing can look at the module
 * before it has run, so a function returns its bindings. Inside one, a generator hands out getters first: its
 * functions are hoisted by then, and its other bindings are in their dead zones.
 */
export function wrapDeferred(module: Module, scope: DeferralScope): { before: string; after: string } {
  const { dependencies, awaits, isInCycle, keys } = deferredModule(scope, module.index);
  const head = `var ${recordOf(scope, module.index)} = ${scope.expressionOf(scope.plan.deferral.runtime)}(`;
  const bindings = `{ ${[...keys].map(([symbol, key]) => exposeBinding(module, symbol, key, scope)).join(', ')} }`;
  const result = isInCycle || keys.size === 0 ? '' : `\nreturn ${bindings};`;

  if (!needsFullRuntime(scope)) {
    const imports = dependencies.map((other) => `${runnerOf(scope, other)}();\n`).join('');
    return { before: `${head}function () {\n${imports}`, after: `${result}\n});` };
  }
  const flags = (awaits ? WrapperFlag.Awaits : 0) | (isInCycle ? WrapperFlag.Generator : 0);
  const imports = `, () => [${dependencies.map((other) => recordOf(scope, other)).join(', ')}]`;
  const opening = isInCycle ? `function* () {\nyield${keys.size > 0 ? ` ${bindings}` : ''};` : '() => {';
  return {
    before: `${head}${awaits ? 'async ' : ''}${opening}\n`,
    after: `${result}\n}${flags ? `${imports}, ${flags}` : dependencies.length > 0 ? imports : ''});`,
  };
}

function exposeBinding(module: Module, id: SymbolId, key: string, scope: DeferralScope): string {
  const symbol = scope.graph.symbols[id];
  const canChange =
    deferredModule(scope, module.index).isInCycle ||
    (symbol.kind === 'local' &&
      hasBindingFlag(module.summary, symbol.binding, BindingFlag.Reassigned | BindingFlag.SeenByEval));
  return canChange ? `get ${key}() { return ${scope.expressionOf(id)}; }` : `${key}: ${scope.expressionOf(id)}`;
}
