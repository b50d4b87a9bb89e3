import { fullRuntime, smallRuntime } from './runtime.js';
import { type DeferralScope, deferredModule, needsFullRuntime, recordOf, runnerOf } from './scope.js';

/** The chunk's copy of the runtime, and the functions through which `import()` runs its deferred modules. */
export function renderDeferralPrelude(scope: DeferralScope): string {
  const { chunk, plan, graph } = scope;
  const declarations: string[] = [];
  for (const id of chunk.deferralSymbols) {
    const symbol = plan.symbols[id];
    const name = scope.expressionOf(id);
    if (symbol.kind === 'runtime') {
      const hasWatchers = [...plan.deferral.modules.values()].some(({ watched }) => watched.size > 0);
      const { isAsync } = plan.deferral;
      declarations.push(
        needsFullRuntime(scope) ? fullRuntime(name, isAsync, hasWatchers) : smallRuntime(name, hasWatchers),
      );
    } else if (symbol.kind === 'loader') {
      const run = runnerOf(scope, symbol.module);
      const { namespace: id } = graph.modules[symbol.module];
      const key = deferredModule(scope, symbol.module).keys.get(id);
      const namespace = key ? `${recordOf(scope, symbol.module)}.${key}` : scope.expressionOf(id);
      const body = deferredModule(scope, symbol.module).isAsync
        ? `return ${run}.wait().then(() => ${namespace});`
        : `${run}(); return ${namespace};`;
      declarations.push(`function ${name}() { ${body} }`);
    }
  }
  return declarations.join('\n');
}

/** The statements that run deferred modules before `chunk.modules[position]`. */
export function renderStarts(position: number, scope: DeferralScope): string {
  const { starts } = scope.chunk;
  const statements: string[] = [];
  for (let index = firstStartFrom(position, scope); starts[index]?.position === position; index++) {
    const { module } = starts[index];
    statements.push(
      deferredModule(scope, module).isAsync
        ? `await ${runnerOf(scope, module)}.wait();`
        : `${runnerOf(scope, module)}();`,
    );
  }
  return statements.join('\n');
}

/** The expression that runs a module for `require`. See `Module.onDemand`. */
export function renderRequire(module: number, scope: DeferralScope): string {
  return scope.plan.deferral.required.has(module) ? `${runnerOf(scope, module)}()` : 'void 0';
}

function firstStartFrom(position: number, { chunk: { starts } }: DeferralScope): number {
  let low = 0;
  for (let high = starts.length; low < high;) {
    const middle = (low + high) >> 1;
    if (starts[middle].position < position) low = middle + 1;
    else high = middle;
  }
  return low;
}
