import type { NamespaceObject } from '@roll/chunk/model';
import type { SymbolId } from '@roll/graph/model';
import type { ChunkScope } from './chunk-scope.js';
import { renderDeferralPrelude, renderStarts, wrapDeferred } from './deferred/index.js';
import type { Piece } from './model/index.js';
import { renderBaseUrl, renderImportMeta } from './module/import-meta.js';
import { renderFunctionNames } from './module/keep-names.js';
import { renderModule } from './module/render-module.js';
import type { ExportNames } from './module/system-writes.js';
import type { ChunkNames } from './names/deconflict.js';
import { isHoisted, renderNamespace } from './namespaces.js';

function exportNamesOf({ chunk }: ChunkScope): ExportNames {
  const names = new Map<SymbolId, string[]>();
  for (const { name, symbol, from } of chunk.exports) {
    if (from === null) names.set(symbol, [...(names.get(symbol) ?? []), name]);
  }
  return names;
}

/** The blocks of code that are the same in every format. Only the modules among them are indented yet. */
export function renderBody(scope: ChunkScope, { evalAliases, uses }: ChunkNames, indentation: string): Piece[] {
  const { chunk, graph, liveness, plan, syntax, variables, deferral } = scope;
  const systemExports = scope.options.format === 'system' ? exportNamesOf(scope) : null;
  const hoisted: string[] = [];
  const namespaceAfter = new Map<number, NamespaceObject>();
  for (const namespace of chunk.namespaces) {
    if (isHoisted(namespace, scope)) hoisted.push(renderNamespace(namespace, scope));
    else namespaceAfter.set(namespace.module, namespace);
  }

  const blocks: Piece[] = [];
  chunk.modules.forEach((index, position) => {
    const module = graph.modules[index];
    const wrapper = plan.deferral.modules.has(index) ? wrapDeferred(module, deferral) : null;
    const exported = wrapper === null ? systemExports : null;
    const rendered = liveness.modules[index].isIncluded
      ? renderModule(uses[position], scope, indentation, exported)
      : null;
    const namespace = namespaceAfter.get(index);
    if (chunk.starts.length > 0) blocks.push(renderStarts(position, deferral));
    if (wrapper !== null) blocks.push(wrapper.before.trim(), renderFunctionNames([index], scope));
    for (const { name, symbol } of evalAliases.get(index) ?? []) {
      blocks.push(syntax.variable(name, variables.expressionOf(symbol, index)));
    }
    if (rendered !== null) blocks.push({ module: index, rendered });
    if (namespace !== undefined) blocks.push(renderNamespace(namespace, scope));
    if (wrapper !== null) blocks.push(wrapper.after.trim());
  });

  const missing = variables.undefinedVariable?.name ?? 'undefined';
  return [
    missing === 'undefined' ? '' : `var ${missing};`,
    renderImportMeta(scope),
    renderBaseUrl(scope),
    renderFunctionNames(
      chunk.modules.filter((module) => !plan.deferral.modules.has(module)),
      scope,
    ),
    renderDeferralPrelude(deferral),
    ...hoisted,
    ...blocks,
    renderStarts(chunk.modules.length, deferral),
  ];
}
