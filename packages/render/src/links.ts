import type { Problem } from '@roll/analyse/model';
import type { Chunk, ChunkDependency } from '@roll/chunk/model';
import type { ExternalModule, SymbolId } from '@roll/graph/model';
import type { Interop, RenderInput } from './model/index.js';
import { type Access, declaredName, nameAfterModule, type Variable, type Variables } from './names/variables.js';
import type { Rendering } from './rendering.js';
import { nameAfterPath } from './syntax/identifiers.js';
import type { Syntax } from './syntax/syntax.js';

/** A dependency of a chunk, with the variables that hold it in formats that load whole modules. */
export interface Link {
  readonly dependency: ChunkDependency;
  readonly external: ExternalModule | null;
  readonly path: string;
  readonly interop: Interop;
  /** The chunk passes on all of its exports. */
  readonly isStar: boolean;
  /** What `require` gives. `null` if nothing reads it. */
  value: Variable | null;
  /** The value after interop, where that takes a helper. */
  namespace: Variable | null;
  defaultHolder: Variable | null;
}

export function phaseOf({ plan }: RenderInput, symbol: SymbolId): 'evaluation' | 'source' | 'defer' {
  const target = plan.symbols[symbol];
  return target.kind === 'external' ? target.phase : 'evaluation';
}

/** `es` and `system` give each import a variable of its own. */
function bindSeparately(link: Link, rendering: Rendering, variables: Variables): void {
  const { imports, reExports } = link.dependency;
  // `export * as name from` is newer than the rest of the syntax, so an `es` chunk imports the namespace.
  const namespaces = rendering.options.format === 'es' ? reExports.filter(({ name }) => name === null) : [];
  for (const { symbol } of [...imports, ...namespaces]) {
    if (variables.has(symbol)) continue;
    const target = rendering.plan.symbols[symbol];
    const wanted = declaredName(target, rendering.graph) ?? nameAfterModule(target, rendering.graph);
    variables.addImport(symbol, { variable: variables.add(wanted, true), path: '' });
  }
}

function accessThroughValue(
  link: Link,
  name: string | null,
  rendering: Rendering,
  variables: Variables,
  syntax: Syntax,
): Access {
  const value = link.value!;
  const { interop } = link;
  if (name === null) {
    if (interop === 'esModule') return { variable: value, path: '' };
    return { variable: (link.namespace ??= variables.add(`${value.wanted}__namespace`, true)), path: '' };
  }
  if (name !== 'default' || interop === 'esModule') return { variable: value, path: syntax.member(name) };
  if (interop === 'default' || interop === 'defaultOnly') return { variable: value, path: '' };
  link.defaultHolder ??= variables.add(`${value.wanted}__default`, true);
  return { variable: link.defaultHolder, path: rendering.options.externalLiveBindings ? syntax.member(name) : '' };
}

/** The other formats read each import as a property of the dependency's value. */
function bindThroughValue(link: Link, rendering: Rendering, variables: Variables, syntax: Syntax): void {
  const { imports, reExports, target } = link.dependency;
  if (imports.length === 0 && reExports.length === 0 && !link.isStar) return;
  const chunk = rendering.plan.chunks[target];
  // Not named after the file, whose name may hold a hash.
  const namesake = link.external?.id ?? chunk.name ?? rendering.graph.modules[chunk.namesake].id;
  link.value = variables.add(nameAfterPath(namesake), true);
  for (const { symbol, name } of [...imports, ...reExports]) {
    variables.addImport(symbol, accessThroughValue(link, name, rendering, variables, syntax));
  }
}

function checkExternal({ dependency, interop, isStar }: Link, id: string, rendering: Rendering): void {
  const { problems, options } = rendering;
  const report = (severity: Problem['severity'], code: string, message: string): number =>
    problems.push({ severity, code, message, details: { exporter: id } });
  for (const { symbol, name } of [...dependency.imports, ...dependency.reExports]) {
    const phase = phaseOf(rendering, symbol);
    if (phase !== 'evaluation' && options.format !== 'es') {
      const message = `"import ${phase}" of "${id}" cannot be written in the "${options.format}" format. Use "es".`;
      report('error', `${phase.toUpperCase()}_PHASE_FORMAT_UNSUPPORTED`, message);
    }
    if (interop === 'defaultOnly' && name !== null && name !== 'default') {
      const message = `"${name}" is imported from the external module "${id}", whose "output.interop" is "defaultOnly". Import its default export, or choose another interop.`;
      report('error', 'UNEXPECTED_NAMED_IMPORT', message);
    }
  }
  if (interop === 'defaultOnly' && isStar) {
    const message = `"export *" from the external module "${id}" passes on nothing, since its "output.interop" is "defaultOnly".`;
    report('warning', 'UNEXPECTED_NAMED_IMPORT', message);
  }
}

/** Decides how the chunk reads what it imports. */
export function linkDependencies(chunk: Chunk, rendering: Rendering, variables: Variables, syntax: Syntax): Link[] {
  const { graph, host, options, exportModes } = rendering;
  const stars = new Set(chunk.externalStars);
  return chunk.dependencies.map((dependency) => {
    const { target } = dependency;
    const external = target < 0 ? graph.externals[~target] : null;
    const chunkInterop = exportModes[target] === 'default' ? 'defaultOnly' : 'esModule';
    const link: Link = {
      dependency,
      external,
      path: host.importPath(chunk, target),
      interop: external ? (host.interop?.(external.id) ?? 'default') : chunkInterop,
      isStar: stars.has(~target),
      value: null,
      namespace: null,
      defaultHolder: null,
    };
    if (external) checkExternal(link, external.id, rendering);
    if (options.format === 'es' || options.format === 'system') bindSeparately(link, rendering, variables);
    else bindThroughValue(link, rendering, variables, syntax);
    return link;
  });
}
