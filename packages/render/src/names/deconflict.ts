import { BindingFlag, bindingName, hasBindingFlag } from '@roll/analyse/model';
import type { Chunk } from '@roll/chunk/model';
import { fallbacksOf, type Module, type SymbolId } from '@roll/graph/model';
import { PartState } from '@roll/treeshake/model';
import type { WrapperName } from '../chunk-scope.js';
import { RUNTIME_GLOBALS } from '../deferred/index.js';
import type { Format } from '../model/index.js';
import type { Rendering } from '../rendering.js';
import { NamePool } from './name-pool.js';
import { capitaliseTags, checkWantedNames, findUses, type Uses } from './uses.js';
import { Claim, type Variables } from './variables.js';

/** An import that `eval` looks up under a name which its symbol could not be given. */
export interface EvalAlias {
  readonly name: string;
  readonly symbol: SymbolId;
}

export interface ChunkNames {
  readonly pool: NamePool;
  readonly wrapperNames: Record<WrapperName, string>;
  /** For each of the chunk's modules. */
  readonly uses: readonly Uses[];
  /** By module. */
  readonly evalAliases: ReadonlyMap<number, readonly EvalAlias[]>;
}

export const DEFAULT_WRAPPER_NAMES = { exports: 'exports', module: 'module', require: 'require' };
const COMMONJS_NAMES = ['exports', 'module', 'require', '__filename', '__dirname'];

/** The globals that generated code may use. Only a chunk that could need one keeps its name free. */
function reserveGlobals(pool: NamePool, chunk: Chunk, modules: readonly Module[], format: Format): void {
  const names = ['Object'];

  if (format !== 'es' || chunk.namespaces.length > 0) names.push('Symbol', 'Array');
  if (chunk.deferralSymbols.length > 0) names.push(...RUNTIME_GLOBALS);
  if (format === 'cjs') names.push(...COMMONJS_NAMES);
  for (const name of names) pool.take(name);
  for (const { summary } of modules) {
    for (const name of summary.globals) pool.reserveGlobal(name);
    if (summary.dynamicImports.length > 0) pool.take('Promise');
    if (summary.metaProperties.length > 0) for (const name of ['URL', 'document', 'location']) pool.take(name);
    if (format === 'umd' && summary.metaProperties.length > 0) for (const name of COMMONJS_NAMES) pool.take(name);
  }
}

/** The parameters of a wrapper step aside for globals of the same name, and for inner bindings where they meet any. */
function nameWrapperParameters(pool: NamePool, format: Format): Record<WrapperName, string> {
  const names = { ...DEFAULT_WRAPPER_NAMES };
  if (format === 'system')
    return { ...names, exports: pool.takeUnhidden('exports'), module: pool.takeUnhidden('module') };
  // Other tools take a file that assigns to `module.exports` for CommonJS, even if it declares `module` itself.
  if (format === 'es') for (const name of ['module', 'exports']) pool.take(name);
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

/** An anonymous default export declares a variable, and an inlined `import()` mentions that of its target. */
function visitSites(
  { module, live, innerScopes }: Uses,
  chunk: Chunk,
  { plan }: Rendering,
  variables: Variables,
): void {
  const { anonymousDefault, dynamicImports } = module.summary;
  if (anonymousDefault !== null && live.parts[anonymousDefault.part] === PartState.Kept) {
    variables.accessOf(module.symbols[anonymousDefault.binding], module.index);
  }
  for (let site = 0; site < dynamicImports.length; site++) {
    const resolved = module.dynamicImports[site];
    if (typeof resolved !== 'number' || live.parts[dynamicImports[site].part] !== PartState.Kept) continue;
    const target = plan.dynamicTargets.get(resolved);
    if (target?.chunk !== chunk.index || target.symbol === -1) continue;
    const { variable } = variables.accessOf(target.symbol);
    variable.isHidden ||= innerScopes.hides(variable.wanted, dynamicImports[site].start);
  }
}

function grantClaims(variables: Variables, claim: Claim, pool: NamePool): void {
  for (const variable of variables.all) {
    if (variable.claim === claim && variable.name === '' && !variable.isHidden && pool.take(variable.wanted)) {
      variable.name = variable.wanted;
    }
  }
}

/** Grants the names that cannot change. Of `evalAliases`, it leaves those that are needed and can be declared. */
function settleFixedNames(
  variables: Variables,
  evalAliases: Map<number, EvalAlias[]>,
  pool: NamePool,
  rendering: Rendering,
): void {
  const { undefinedVariable } = variables;
  pool.take('undefined');
  if (undefinedVariable?.isHidden === false) undefinedVariable.name = 'undefined';
  grantClaims(variables, Claim.Fixed, pool);
  for (const [module, seen] of evalAliases) {
    const isEnclosed = rendering.plan.deferral.modules.has(module);
    const needsAlias = ({ name, symbol }: EvalAlias): boolean =>
      variables.expressionOf(symbol, module) !== name && (pool.take(name) || isEnclosed);
    evalAliases.set(module, seen.filter(needsAlias));
  }
  for (const variable of variables.all)
    if (variable.claim === Claim.Enclosed) pool.take((variable.name = variable.wanted));
}

function settleOtherNames(variables: Variables, pool: NamePool): void {
  grantClaims(variables, Claim.Costly, pool);
  grantClaims(variables, Claim.Ordinary, pool);
  for (const variable of variables.all) variable.name ||= pool.takeSuffixed(variable.wanted);
}

/** Names the chunk's variables so that no global, wrapper, inner scope or other variable captures one. */
export function deconflict(chunk: Chunk, rendering: Rendering, variables: Variables): ChunkNames {
  const { graph, liveness, cache, options } = rendering;
  // Backwards, so that the entry keeps its names and its dependencies give way.
  const modules = chunk.modules.map((module) => graph.modules[module]).reverse();
  const seen = new Array<number>(modules.reduce((most, { summary }) => Math.max(most, summary.topLevelCount), 0));
  const uses = modules.map((module) =>
    findUses(module, liveness.modules[module.index], cache.innerScopesOf(module.summary), variables, seen),
  );
  const pool = new NamePool(uses.map(({ innerScopes }) => innerScopes));
  reserveGlobals(pool, chunk, modules, options.format);

  const evalAliases = new Map<number, EvalAlias[]>();
  for (const used of uses) {
    const seenByEval = claimImportsForEval(used.module, variables);
    if (seenByEval.length > 0) evalAliases.set(used.module.index, seenByEval);
    if (used.hasJsxTags) capitaliseTags(used, variables);
  }
  for (const used of uses) checkWantedNames(used, variables);
  for (const used of uses) visitSites(used, chunk, rendering, variables);
  visitGeneratedUses(chunk, rendering, variables);

  settleFixedNames(variables, evalAliases, pool, rendering);
  const wrapperNames = nameWrapperParameters(pool, options.format);
  settleOtherNames(variables, pool);
  return { pool, wrapperNames, evalAliases, uses: uses.reverse() };
}
