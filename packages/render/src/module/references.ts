import {
  BindingField,
  BindingFlag,
  BindingKind,
  bindingName,
  hasBindingFlag,
  type MemberPath,
  ReferenceField,
  ReferenceFlag,
} from '@roll/analyse/model';
import type { Module, SymbolId } from '@roll/graph/model';
import { SymbolFlag } from '@roll/treeshake/model';
import type { ChunkScope } from '../chunk-scope.js';
import type { Edits } from './edits.js';
import { keepFunctionName } from './keep-names.js';

function ignoresThis({ plan, graph }: ChunkScope, symbol: SymbolId): boolean {
  const target = plan.symbols[symbol];
  if (target.kind !== 'local') return false;
  return hasBindingFlag(graph.modules[target.module].summary, target.binding, BindingFlag.IgnoresThis);
}

/** Spells each live reference as the chunk does. Returns whether one of the module's own bindings was renamed. */
export function editReferences(module: Module, scope: ChunkScope, edits: Edits): boolean {
  const { summary, index } = module;
  const { references, bindings } = summary;
  const { referenceSymbols, boundKeys } = scope.liveness.modules[index];
  const { syntax, variables } = scope;
  const paths = boundKeys.size > 0 ? new Map<number, MemberPath>() : null;
  if (paths !== null) for (const path of summary.memberPaths) paths.set(path.reference, path);
  let isRenamed = false;

  for (let reference = 0; reference < referenceSymbols.length; reference++) {
    const symbol = referenceSymbols[reference];
    if (symbol === -1) continue;
    const at = reference * ReferenceField.Size;
    const start = references[at + ReferenceField.Start];
    if (start === -1) continue;
    const { variable, path } = variables.accessOf(symbol, index);
    const keyCount = paths === null ? 0 : (boundKeys.get(reference) ?? 0);
    const binding = references[at + ReferenceField.Binding];
    const written = bindingName(summary, binding);
    if (keyCount > 0) {
      edits.rename(start, paths!.get(reference)!.ends[keyCount - 1], variable.name + path);
      continue;
    }
    if (path === '' && variable.name === written) continue;

    const flags = references[at + ReferenceField.Flags];
    let text = variable.name + path;
    if (flags & ReferenceFlag.Declaration) {
      isRenamed = true;
      const kind = bindings[binding * BindingField.Size + BindingField.Kind];
      // The class keeps its name, by which its body refers to it, and is assigned to the variable.
      if (kind === BindingKind.Class && !summary.isOpaque) continue;
      if (
        kind === BindingKind.Function &&
        !summary.isOpaque &&
        scope.liveness.symbols[symbol] & SymbolFlag.NameObserved
      ) {
        keepFunctionName(scope, index, text, written);
      }
    } else if (path !== '' && flags & ReferenceFlag.Call && !ignoresThis(scope, symbol)) {
      // `a.b()` would pass `a` as `this`. Pruning ends every statement with a semicolon, so `(` may start one.
      text = `(0,${syntax._}${text})`;
    }
    if (flags & ReferenceFlag.Shorthand) {
      // In a pattern `__proto__` is an ordinary key, and the computed form is valid there too.
      text = `${written === '__proto__' ? syntax.key(written) : written}:${syntax._}${text}`;
    }
    edits.rename(start, references[at + ReferenceField.End], text);
  }
  return isRenamed;
}
