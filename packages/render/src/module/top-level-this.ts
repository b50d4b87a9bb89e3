import type { Module } from '@roll/graph/model';
import { PartState } from '@roll/treeshake/model';
import { type ChunkScope, globalAt } from '../chunk-scope.js';
import type { Edits } from './edits.js';

const AFTER_DELETE = /\bdelete[\s(]*$/;

/** A wrapper has a `this` of its own, which the module must not see. */
export function editTopLevelThis(module: Module, scope: ChunkScope, edits: Edits): void {
  const { parts } = scope.liveness.modules[module.index];
  for (const { part, start, end } of module.summary.topLevelThis) {
    if (parts[part] !== PartState.Kept) continue;
    const context = scope.host.moduleContext?.(module) ?? 'undefined';
    const text = context === 'undefined' ? globalAt(scope, context, module, start) : context;
    // `delete this` is valid in strict code, but `delete undefined` is not.
    edits.replace(
      start,
      end,
      AFTER_DELETE.test(module.code.slice(Math.max(0, start - 32), start)) ? `(0, ${text})` : text,
    );
  }
}
