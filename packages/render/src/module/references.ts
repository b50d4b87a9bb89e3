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

/** Whether the code before a statement plainly ends there, so that the statement may start with `(`. */
function followsClosedStatement(code: string, start: number): boolean {
  let end = start;
  while (end > 0 && code.charCodeAt(end - 1) <= 32) end--;
  if (code[end - 1] !== ';' && code[end - 1] !== '{') return false;
  // The character may be the end of a comment. A long line is not searched, to keep minified code linear.
  const line = /[\n\r\u2028\u2029](.*)$/.exec(code.slice(Math.max(0, end - 240), end))?.[1];
  return line !== undefined && !line.includes('//');
}

/** `a.b()` would pass `a` as `this`. */
function detachCallee(callee: string, flags: number, code: string, start: number, _: string): string {
  const detached = `(0,${_}${callee})`;
  const mayJoinLines = flags & ReferenceFlag.StartsStatement && !followsClosedStatement(code, start);
  return mayJoinLines ? `0,${_}${detached}` : detached;
}

/** Spells each live reference as the chunk does. Returns whether one of the module's own bindings was renamed. */
export function editReferences(module: Module, scope: ChunkScope, edits: Edits): boolean {
  const { summary, index, code } = module;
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
      text = detachCallee(text, flags, code, start, syntax._);
    }
    if (flags & ReferenceFlag.Shorthand) {
      // In a pattern `__proto__` is an ordinary key, and the computed form is valid there too.
      text = `${written === '__proto__' ? syntax.key(written) : written}:${syntax._}${text}`;
    }
    edits.rename(start, references[at + ReferenceField.End], text);
  }
  return isRenamed;
}
