import { BindingFlag, hasBindingFlag } from '@roll/analyse/model';
import type { SymbolId } from '@roll/graph/model';
import { isReadableEarly } from '../find-needs.js';
import { type Deferral, type DeferredModule, RUN_KEY } from '../model/index.js';
import type { Linking } from './draft.js';
import { createNamer, nameOfSymbol } from './names.js';

export function describeDeferral({ survey, arrangement, table, drafts, options }: Linking): Deferral {
  const { graph, edges, isAsync } = survey;
  const exported = new Set(table.runtime < 0 ? [] : drafts.flatMap((draft) => [...draft.signature.values()]));
  const isWatched = (id: SymbolId): boolean => {
    const symbol = graph.symbols[id];
    return (
      exported.has(id) &&
      symbol.kind === 'local' &&
      hasBindingFlag(graph.modules[symbol.module].summary, symbol.binding, BindingFlag.Reassigned)
    );
  };

  const modules = new Map<number, DeferredModule>();
  for (const [module, symbols] of table.exposed) {
    const exposed = [...symbols].sort((a, b) => a - b);
    const nameFor = createNamer([RUN_KEY], Boolean(options.minifyInternalExports));
    modules.set(module, {
      record: table.recordOf(module)!,
      dependencies: edges[module].filter((other) => arrangement.deferred.has(other)),
      keys: new Map(exposed.map((symbol) => [symbol, nameFor(nameOfSymbol(graph, graph.symbols[symbol]))])),
      watched: new Set(exposed.filter(isWatched)),
      awaits: survey.awaits[module] === 1,
      isAsync: isAsync[module] === 1,
      isInCycle: isReadableEarly(survey, module),
    });
  }
  const all = [...modules.values()];
  return {
    modules,
    required: new Set([...survey.required.values()].flat()),
    runtime: table.runtime,
    isAsync: all.some((module) => module.isAsync),
    hasCycle: all.some((module) => module.isInCycle),
  };
}
