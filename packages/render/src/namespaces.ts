import { BindingKind, bindingKind } from '@roll/analyse/model';
import type { NamespaceObject } from '@roll/chunk/model';
import { fallbacksOf, type SymbolId } from '@roll/graph/model';
import { type ChunkScope, isSettled } from './chunk-scope.js';

import { quote } from './syntax/quote.js';

/** Whether the object has to exist before its module runs. One with a fallback export cannot. */
export function isHoisted({ module }: NamespaceObject, { reachedEarly, plan, graph }: ChunkScope): boolean {
  return (reachedEarly[module] === 1 || plan.deferral.modules.has(module)) && fallbacksOf(graph, module).length === 0;
}

/** Whether the symbol is a function declaration that has its value as soon as the chunk starts. */
export function isHoistedFunction(symbol: SymbolId, { plan, graph, chunk }: ChunkScope): boolean {
  const target = plan.symbols[symbol];
  if (target.kind !== 'local' || plan.chunkOfModule[target.module] !== chunk.index) return false;
  if (plan.deferral.modules.has(target.module)) return false;
  const { summary } = graph.modules[target.module];
  return bindingKind(summary, target.binding) === BindingKind.Function;
}

/** The objects whose keys are known only at run time. */
function otherSources({ module }: NamespaceObject, from: number, { graph, variables }: ChunkScope): string[] {
  const stars = graph.exportsOf(module).externalStars.map((external) => graph.externals[external].namespace);
  return [...stars, ...fallbacksOf(graph, module)].map((symbol) => variables.expressionOf(symbol, from));
}

export function renderNamespace(namespace: NamespaceObject, scope: ChunkScope): string {
  const { syntax, variables, helpers, options, chunk } = scope;
  const { _, pure } = syntax;
  const isEarly =
    scope.reachedEarly[namespace.module] === 1 || isHoisted(namespace, scope) || scope.isCyclic[chunk.index];
  const own = scope.graph.modules[namespace.module].namespace;
  const from = scope.plan.deferral.modules.get(namespace.module)?.keys.has(own) ? namespace.module : -1;
  const members = namespace.members.map(({ name, symbol }) => {
    const value = variables.expressionOf(symbol, from);
    if (isSettled(scope, symbol) && (!isEarly || isHoistedFunction(symbol, scope))) return syntax.property(name, value);
    return `get ${name === '__proto__' ? quote(name) : syntax.key(name)}${_}()${_}{${_}return ${value};${_}}`;
  });
  const literal = syntax.tallObject([`__proto__:${_}null`, ...members]);
  const others = otherSources(namespace, from, scope);

  let value: string;
  if (others.length > 0) value = `${pure}${helpers.use('mergeNamespaces')}([${syntax.list([literal, ...others])}])`;
  else if (chunk.namespaces.length > 1 && options.namespaceTag)
    value = `${pure}${helpers.use('finishNamespace')}(${literal})`;
  else value = helpers.finishNamespace(literal, pure);
  return syntax.variable(variables.expressionOf(own, from), value);
}
