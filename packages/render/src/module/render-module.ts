import type { ModuleSummary } from '@roll/analyse/model';

import MagicString from 'magic-string';
import type { ModuleRecipe } from '../cache.js';
import type { ChunkScope } from '../chunk-scope.js';
import { watchWrites } from '../deferred/index.js';
import type { Mappings, RenderedModule } from '../model/index.js';
import type { Uses } from '../names/uses.js';
import { pruneModule } from '../prune/index.js';
import { editDefaultExport } from './default-export.js';
import { editDynamicImports } from './dynamic-imports.js';
import { Edits } from './edits.js';
import { editImportMeta } from './import-meta.js';
import { keepNames } from './keep-names.js';
import { editReferences } from './references.js';
import { editSystemWrites, type ExportNames } from './system-writes.js';
import { editTopLevelThis } from './top-level-this.js';

function mapText(text: MagicString, { nodeStarts }: ModuleSummary): Mappings {
  for (let word = 0; word < nodeStarts.length; word++) {
    for (let bits = nodeStarts[word]; bits !== 0; bits &= bits - 1) {
      text.addSourcemapLocation(word * 32 + 31 - Math.clz32(bits & -bits));
    }
  }
  // A debugger stops at the end of a statement or a function too.
  for (const closer of ';}') {
    const { original } = text;
    for (let at = original.indexOf(closer); at !== -1; at = original.indexOf(closer, at + 1))
      text.addSourcemapLocation(at);
  }
  const { mappings, names } = text.generateMap();
  return { mappings, names };
}

function applyRecipe({ module, live, edits, indentation, hasMap }: ModuleRecipe): RenderedModule {
  const text = new MagicString(module.code);
  edits.applyTo(text, module.summary, live);
  pruneModule(text, module, live);
  text.trim();
  const plainCode = text.toString();
  if (indentation !== '') {
    const exclude = module.summary.multilineLiterals.map(({ start, end }): [number, number] => [start + 1, end]);
    text.indent(indentation, exclude.length > 0 ? { exclude } : undefined);
  }
  const code = indentation === '' ? plainCode : text.toString();
  return { code, plainCode, map: hasMap ? mapText(text, module.summary) : null };
}

/** `systemExports` is `null` unless writes to exports have to be reported to SystemJS. */
export function renderModule(
  uses: Uses,
  scope: ChunkScope,
  indentation: string,
  systemExports: ExportNames | null,
): RenderedModule {
  const { module, live } = uses;
  const edits = new Edits();
  const isRenamed = editReferences(uses, scope, edits);
  if (isRenamed && !module.summary.isOpaque) keepNames(module, scope, edits);
  editDefaultExport(module, scope, edits);
  editTopLevelThis(module, scope, edits);
  editImportMeta(module, scope, edits);
  editDynamicImports(module, scope, edits);
  if (systemExports !== null) editSystemWrites(module, systemExports, scope, edits);
  if (scope.plan.deferral.modules.has(module.index)) watchWrites(edits, module, scope.deferral);

  return scope.cache.reuse({ module, live, edits, indentation, hasMap: scope.options.sourcemap }, applyRecipe);
}
