import { BindingFlag, bindingName, hasBindingFlag, ReferenceField, ReferenceFlag } from '@roll/analyse/model';
import type { Chunk } from '@roll/chunk/model';
import { fallbacksOf, type Module, type SymbolId } from '@roll/graph/model';
import { PartState } from '@roll/treeshake/model';
import type { WrapperName } from '../chunk-scope.js';
import { RUNTIME_GLOBALS } from '../deferred/index.js';
import type { Format } from '../model/index.js';
import type { Rendering } from '../rendering.js';
import { NamePool } from './name-pool.js';
import { Claim, type Variables } from './variables.js';

/** An import that `eval` looks up under a name which its symbol could not be given. */
export interface EvalAlias {
  readonly name: string;
  readonly symbol: SymbolId;
}

export interface ChunkNames {
  readonly pool: NamePool;
  readonly wrapperNames: Record<WrapperName, string>;
  /** By module. */
  readonly evalAliases: ReadonlyMap<number, readonly EvalAlias[]>;
}

const COMMONJS_NAMES = ['exports', 'module', 'require', '__filename', '__dirname'];

/** The globals that generated code may use. Only a chunk that could need one keeps its name free. */
function reserveGlobals(pool: NamePool, chunk: Chunk, modules: readonly Module[], format: Format): void {
  const names = ['Object'];
  // Other tools take a file that assigns to `module.exports` for CommonJS, even if it declares `module` itself.
  if (format === 'es') names.push('module', 'exports');
  if (format !== 'es' || chunk.namespaces.length > 0) names.push('Symbol', 'Array');
  if (chunk.deferralSymbols.length > 0) names.push(...RUNTIME_GLOBALS);
  if (format === 'cjs') names.push(...COMMONJS_NAMES);
  for (const name of names) pool.take(name);
  for (const { summary } of modules) {
    for (const name of summary.globals) pool.take(name);
    if (summary.dynamicImports.length > 0) pool.take('Promise');
    if (summary.metaProperties.length > 0) for (const name of ['URL', 'document', 'location']) pool.take(name);
    if (format === 'umd' && summary.metaProperties.length > 0) for (const name of COMMONJS_NAMES) pool.take(name);
  }
}

/** The parameters of a wrapper step aside for globals of the same name, and for inner bindings where they meet any. */
function nameWrapperParameters(pool: NamePool, format: Format): Record<WrapperName, string> {
  const names = { exports: 'exports', module: 'module', require: 'require' };
  if (format === 'system')
    return { ...names, exports: pool.takeUnhidden('exports'), module: pool.takeUnhidden('module') };
  if (format === 'es' || format === 'cjs') return names;
  names.exports = pool.takeLike('exports');
  return format === 'amd'
    ? { ...names, module: pool.takeLike('module'), require: pool.takeUnhidden('require') }
    : names;
}

/** The imports that `eval` can see. Each asks for its name, if its symbol has a variable that is free to take it. */
function claimImportsForEval(module: Module, variables: Variables): EvalAlias[] {
  const seen: EvalAlias[] = [];
  for (const { binding } of module.summary.imports) {
    const symbol = module.symbols[binding];
    if (!hasBindingFlag(module.summary, binding, BindingFlag.SeenByEval) || !variables.reaches(symbol)) continue;
    const name = bindingName(module.summary, binding);
    const { variable, path } = variables.accessOf(symbol, module.index);
    if (path === '' && variable.claim < Claim.Fixed) Object.assign(variable, { wanted: name, claim: Claim.Fixed });
    variable.isOpen = false;
    seen.push({ name, symbol });
  }
  return seen;
}

function hasJsxTags({ summary: { references } }: Module): boolean {
  for (let at = ReferenceField.Flags; at < references.length; at += ReferenceField.Size) {
    if (references[at] & ReferenceFlag.JsxTag) return true;
  }
  return false;
}

/** A JSX tag that starts with a lower-case letter would be a string. */
function capitaliseTags({ summary, index }: Module, { liveness }: Rendering, variables: Variables): void {
  const { referenceSymbols, boundKeys } = liveness.modules[index];
  referenceSymbols.forEach((symbol, reference) => {
    const at = reference * ReferenceField.Size;
    if (symbol === -1 || !(summary.references[at + ReferenceField.Flags] & ReferenceFlag.JsxTag)) return;
    const binding = summary.references[at + ReferenceField.Binding];
    if (!boundKeys.has(reference) && !hasBindingFlag(summary, binding, BindingFlag.JsxTag)) return;
    const { variable, path } = variables.accessOf(symbol, index);
    if (path !== '') return;
    if (variable.isOpen && !boundKeys.has(reference)) variable.wanted = bindingName(summary, binding);
    variable.wanted = variable.wanted.replace(/^[a-z]/, (letter) => letter.toUpperCase());
    variable.isOpen = false;
  });
}

/**
 * Gives each symbol that the module uses a variable, and finds out whether an inner scope hides the name that
 * the variable wants. That cannot be so where the source already uses the name, which is nearly everywhere.
 */
function visitReferences(module: Module, { liveness, cache }: Rendering, variables: Variables): void {
  const { summary, index } = module;
  const { references, anonymousDefault } = summary;
  const { referenceSymbols, boundKeys, parts } = liveness.modules[index];
  for (let reference = 0; reference < referenceSymbols.length; reference++) {
    const symbol = referenceSymbols[reference];
    if (symbol === -1) continue;
    const at = reference * ReferenceField.Size;
    const written = bindingName(summary, references[at + ReferenceField.Binding]);
    const { variable, path } = variables.accessOf(symbol, index);
    if (variable.isOpen) {
      variable.isOpen = false;
      if (path === '' && !boundKeys.has(reference)) variable.wanted = written;
    }
    if (variable.wanted === written || variable.isHidden) continue;
    variable.isHidden = cache.innerScopesOf(summary).hides(variable.wanted, references[at + ReferenceField.Start]);
  }
  if (anonymousDefault !== null && parts[anonymousDefault.part] === PartState.Kept) {
    variables.accessOf(module.symbols[anonymousDefault.binding], index);
  }
}

/** Gives a variable to each symbol that only generated code uses. */
function visitGeneratedUses(chunk: Chunk, { graph, plan, cache }: Rendering, variables: Variables): void {
  for (const symbol of chunk.deferralSymbols) variables.accessOf(symbol);
  for (const { symbol, from } of chunk.exports) if (from === null) variables.accessOf(symbol);
  for (const { module, members } of chunk.namespaces) {
    const { namespace } = graph.modules[module];
    const from = plan.deferral.modules.get(module)?.keys.has(namespace) ? module : -1;
    variables.accessOf(namespace, from);
    for (const { symbol } of members) variables.accessOf(symbol, from);
    for (const symbol of fallbacksOf(graph, module)) variables.accessOf(symbol, from);
  }
  for (const module of chunk.modules) {
    const deferred = plan.deferral.modules.get(module);
    if (deferred === undefined) continue;
    for (const symbol of deferred.keys.keys()) variables.accessOf(symbol, module);
    // The module mentions its record wherever it writes to a watched binding.
    const { variable } = variables.accessOf(deferred.record);
    variable.isHidden ||=
      deferred.watched.size > 0 && cache.innerScopesOf(graph.modules[module].summary).declares(variable.wanted);
  }
}

/** An inlined `import()` mentions the variable of its target. */
function visitInlinedImports(module: Module, chunk: Chunk, rendering: Rendering, variables: Variables): void {
  const { parts } = rendering.liveness.modules[module.index];
  module.summary.dynamicImports.forEach(({ part, start }, site) => {
    const resolved = module.dynamicImports[site];
    if (typeof resolved !== 'number' || parts[part] !== PartState.Kept) return;
    const target = rendering.plan.dynamicTargets.get(resolved);
    if (target?.chunk !== chunk.index || target.symbol === -1) return;
    const { variable } = variables.accessOf(target.symbol);
    variable.isHidden ||= rendering.cache.innerScopesOf(module.summary).hides(variable.wanted, start);
  });
}

function settleNames(variables: Variables, claim: Claim, pool: NamePool): void {
  for (const variable of variables.all) {
    if (variable.claim === claim && variable.name === '' && !variable.isHidden && pool.take(variable.wanted)) {
      variable.name = variable.wanted;
    }
  }
}

/** Names the chunk's variables so that no global, wrapper, inner scope or other variable captures one. */
export function deconflict(chunk: Chunk, rendering: Rendering, variables: Variables): ChunkNames {
  // Backwards, so that the entry keeps its names and its dependencies give way.
  const modules = chunk.modules.map((module) => rendering.graph.modules[module]).reverse();
  const pool = new NamePool(modules.map(({ summary }) => rendering.cache.innerScopesOf(summary)));
  reserveGlobals(pool, chunk, modules, rendering.options.format);
  const wrapperNames = nameWrapperParameters(pool, rendering.options.format);

  const evalAliases = new Map<number, EvalAlias[]>();
  for (const module of modules) {
    const seenByEval = claimImportsForEval(module, variables);
    if (seenByEval.length > 0) evalAliases.set(module.index, seenByEval);
    if (hasJsxTags(module)) capitaliseTags(module, rendering, variables);
  }
  for (const module of modules) visitReferences(module, rendering, variables);
  visitGeneratedUses(chunk, rendering, variables);
  for (const module of modules) visitInlinedImports(module, chunk, rendering, variables);

  const { undefinedVariable } = variables;
  pool.take('undefined');
  if (undefinedVariable?.isHidden === false) undefinedVariable.name = 'undefined';
  settleNames(variables, Claim.Fixed, pool);
  for (const [module, seen] of evalAliases) {
    const isEnclosed = rendering.plan.deferral.modules.has(module);
    const needsAlias = ({ name, symbol }: EvalAlias): boolean =>
      variables.expressionOf(symbol, module) !== name && (pool.take(name) || isEnclosed);
    evalAliases.set(module, seen.filter(needsAlias));
  }
  for (const variable of variables.all)
    if (variable.claim === Claim.Enclosed) pool.take((variable.name = variable.wanted));
  settleNames(variables, Claim.Costly, pool);
  settleNames(variables, Claim.Ordinary, pool);
  for (const variable of variables.all) variable.name ||= pool.takeSuffixed(variable.wanted);
  return { pool, wrapperNames, evalAliases };
}
