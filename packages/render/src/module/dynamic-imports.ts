import type { DynamicImport } from '@roll/analyse/model';
import type { DynamicTarget } from '@roll/chunk/model';
import type { Module } from '@roll/graph/model';
import { PartState } from '@roll/treeshake/model';
import { type ChunkScope, globalAt, useWrapperName } from '../chunk-scope.js';
import { renderRequire } from '../deferred/index.js';
import { amdPath } from '../formats/amd-ids.js';

import type { ImportMechanism, Interop } from '../model/index.js';
import { quote } from '../syntax/quote.js';
import type { Edits } from './edits.js';
import { closeCall, editOptions } from './import-options.js';

/** One `import()` that loads a file. */
interface Request {
  readonly module: Module;
  readonly site: DynamicImport;
  /** The argument is a string, so it may be moved into a callback. */
  readonly isConstant: boolean;
  readonly interop: () => Interop;
}

/** For `require` and AMD: `load` gives the code around the specifier. */
function loadInCallback(request: Request, scope: ChunkScope, promise: string, load: ImportMechanism): ImportMechanism {
  if (request.isConstant) return load;
  const callback = scope.syntax.returning(['id'], `${load.left}id${load.right}`);
  return { left: `${promise}.resolve(`, right: `).then(${callback})` };
}

function requireMechanism(request: Request, scope: ChunkScope): ImportMechanism {
  const { module, site } = request;
  const promise = globalAt(scope, 'Promise', module, site.start);
  const helper = scope.helpers.namespaceInterop(request.interop());
  const left = `${helper === null ? '' : `${scope.syntax.pure}${helper}(`}${globalAt(scope, 'require', module, site.start)}(`;
  const right = helper === null ? ')' : '))';
  if (!request.isConstant) return loadInCallback(request, scope, promise, { left, right });
  const [before, after] = scope.syntax.returnAround([]);
  return { left: `${promise}.resolve().then(${before}${left}`, right: `${right}${after})` };
}

function amdMechanism(request: Request, scope: ChunkScope): ImportMechanism {
  const { syntax } = scope;
  const promise = globalAt(scope, 'Promise', request.module, request.site.start);
  const helper = scope.helpers.namespaceInterop(request.interop());
  const onLoad = helper === null ? 'resolve' : syntax.returning(['m'], `resolve(${helper}(m))`);
  const [before, after] = syntax.returnAround(['resolve', 'reject']);
  return loadInCallback(request, scope, promise, {
    left: `new ${promise}(${before}${useWrapperName(scope, 'require')}([`,
    right: `${syntax.list([']', onLoad, 'reject'])})${after})`,
  });
}

/** `null` leaves the `import()` as it is. */
function mechanismOfFormat(request: Request, isChunk: boolean, scope: ChunkScope): ImportMechanism | null {
  const { format, dynamicImportInCjs } = scope.options;
  if (request.site.phase !== 'evaluation' && !isChunk) return null;
  if (format === 'cjs' && (isChunk || !dynamicImportInCjs)) return requireMechanism(request, scope);
  if (format === 'amd') return amdMechanism(request, scope);
  return format === 'system' ? { left: `${useWrapperName(scope, 'module')}.import(`, right: ')' } : null;
}

function replaceSpecifier({ specifier, argument: { start, end } }: DynamicImport, text: string, edits: Edits): void {
  if (specifier !== null) return edits.replace(start, end, text);
  // Pruning may still cut into an expression, which it cannot do to replaced text.
  edits.replace(start, end, '');
  edits.replace(start, start, text);
}

function readTarget({ symbol }: DynamicTarget, expression: string, { plan }: ChunkScope): string {
  return plan.symbols[symbol].kind === 'loader' ? `${expression}()` : expression;
}

function editInlinedImport(module: Module, site: DynamicImport, value: string, scope: ChunkScope, edits: Edits): void {
  const promise = globalAt(scope, 'Promise', module, site.start);
  edits.replace(site.start, site.argument.start, `${promise}.resolve().then(${scope.syntax.returning([], value)})`);
  edits.replace(site.argument.start, site.argument.end, '');
  closeCall(module, site, '', scope, edits);
}

function editDynamicImport(module: Module, index: number, scope: ChunkScope, edits: Edits): void {
  const { chunk, host, syntax, options } = scope;
  const site = module.summary.dynamicImports[index];
  const resolved = module.dynamicImports[index];
  const isLinked = typeof resolved === 'number';
  if (isLinked && module.onDemand.includes(resolved)) {
    edits.replace(site.start, site.end, renderRequire(resolved, scope.deferral));
    return;
  }
  const external = isLinked && resolved < 0 ? scope.graph.externals[~resolved] : null;
  const target = isLinked && resolved >= 0 ? scope.plan.dynamicTargets.get(resolved)! : null;
  if (target?.chunk === chunk.index && target.symbol !== -1) {
    const value = readTarget(target, scope.variables.expressionOf(target.symbol), scope);
    editInlinedImport(module, site, value, scope, edits);
    return;
  }

  if (isLinked) {
    const path = host.importPath(chunk, target?.chunk ?? resolved);
    replaceSpecifier(site, quote(options.format === 'amd' ? amdPath(path, options) : path), edits);
  } else if (resolved !== null) replaceSpecifier(site, resolved, edits);

  const interop = (): Interop => {
    if (target !== null) return scope.exportModes[target.chunk] === 'default' ? 'defaultOnly' : 'esModule';
    return host.interop?.(external?.id ?? null) ?? 'default';
  };
  const mechanism =
    host.renderDynamicImport?.(chunk, module, index) ??
    mechanismOfFormat({ module, site, isConstant: isLinked, interop }, target !== null, scope);
  if (mechanism !== null) {
    edits.replace(site.start, site.argument.start, mechanism.left);
    closeCall(module, site, mechanism.right, scope, edits);
  } else editOptions(module, index, scope, edits);
  if (target !== null && target.symbol !== -1) {
    const value = readTarget(target, `n${syntax.member(target.exportName!)}`, scope);
    edits.wrap(site.start, site.end, '', `.then(${syntax.returning(['n'], value)})`);
  }
}

/** Points each live `import()` at its file, in the way that the format loads files. */
export function editDynamicImports(module: Module, scope: ChunkScope, edits: Edits): void {
  const { parts } = scope.liveness.modules[module.index];
  module.summary.dynamicImports.forEach(({ part }, index) => {
    if (parts[part] === PartState.Kept) editDynamicImport(module, index, scope, edits);
  });
}
