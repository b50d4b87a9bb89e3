import {
  BindingFlag,
  BindingKind,
  bindingKind,
  bindingName,
  hasBindingFlag,
  ReferenceField,
} from '@roll/analyse/model';
import type { SymbolId } from '@roll/graph/model';
import { SymbolFlag } from '@roll/treeshake/model';
import type { ChunkScope } from '../chunk-scope.js';
import type { Uses } from '../names/uses.js';
import type { Edits } from './edits.js';
import { keepFunctionName } from './keep-names.js';

function ignoresThis({ plan, graph }: ChunkScope, symbol: SymbolId): boolean {
  const target = plan.symbols[symbol];
  if (target.kind !== 'local') return false;
  return hasBindingFlag(graph.modules[target.module].summary, target.binding, BindingFlag.IgnoresThis);
}

/** `ns.name` becomes the variable of that export. */
function editBoundReferences({ module: { summary, index }, live }: Uses, scope: ChunkScope, edits: Edits): void {
  for (const { reference, ends } of summary.memberPaths) {
    const symbol = live.referenceSymbols[reference];
    const keyCount = live.boundKeys.get(reference);
    const start = summary.references[reference * ReferenceField.Size + ReferenceField.Start];
    if (symbol === -1 || keyCount === undefined || start === -1) continue;
    edits.rename(start, ends[keyCount - 1], scope.variables.expressionOf(symbol, index));
  }
}

/** Spells each live reference as the chunk does. Returns whether one of the module's own bindings was renamed. */
export function editReferences(uses: Uses, scope: ChunkScope, edits: Edits): boolean {
  const { module, bindings, accesses } = uses;
  const { summary, symbols } = module;
  let isRenamed = false;
  for (let place = 0; place < bindings.length; place++) {
    const binding = bindings[place];
    const { variable, path } = accesses[place];
    const written = bindingName(summary, binding);
    if (path === '' && variable.name === written) continue;
    edits.respell(binding, variable.name + path, path !== '' && !ignoresThis(scope, symbols[binding]));
    const kind = bindingKind(summary, binding);
    isRenamed ||= kind !== BindingKind.Import;
    if (
      kind === BindingKind.Function &&
      !summary.isOpaque &&
      scope.liveness.symbols[symbols[binding]] & SymbolFlag.NameObserved
    ) {
      keepFunctionName(scope, module.index, variable.name, written);
    }
  }
  if (uses.bound.length > 0) editBoundReferences(uses, scope, edits);
  return isRenamed;
}
