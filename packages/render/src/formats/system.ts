import { type ChunkScope, isWatched, useWrapperName } from '../chunk-scope.js';
import { renderWatcher } from '../deferred/index.js';
import type { Link } from '../links.js';
import { isHoistedFunction } from '../namespaces.js';
import { quote } from '../syntax/quote.js';
import { renderDirectives } from './directives.js';
import { systemExports } from './system-exports.js';
import type { Wrapper } from './wrapper.js';

/** A function that passes on the exports of a dependency, but for those that the chunk has itself. */
function renderStarExporter(name: string, scope: ChunkScope): string {
  const { syntax, chunk, wrapperNames } = scope;
  const ownNames = new Set(['default', ...chunk.exports.map((exported) => exported.name)]);
  const start = syntax.restyle('(m) { var passed = { __proto__: null }; for (var k in m) if (');
  const end = syntax.restyle(`.indexOf(k) < 0) passed[k] = m[k]; ${wrapperNames.exports}(passed); }`);
  return `function ${name}${start}[${syntax.list([...ownNames].map(quote))}]${end}`;
}

function renderSetter({ dependency, isStar }: Link, starExporter: string, scope: ChunkScope): string {
  const { syntax, variables, options, wrapperNames } = scope;
  const { n, tab } = syntax;
  const { module } = wrapperNames;
  const read = (name: string | null): string => (name === null ? module : module + syntax.member(name));
  const statements = dependency.imports.map(
    ({ symbol, name }) => `${syntax.assign(variables.expressionOf(symbol), read(name))};`,
  );
  const passedOn = dependency.reExports.map(({ name, exportedAs }) => [exportedAs, read(name)] as const);
  if (passedOn.length > 0) statements.push(`${systemExports(passedOn, scope)};`);
  if (isStar) statements.push(`${starExporter}(${module});`);
  if (statements.length === 0) return options.systemNullSetters ? 'null' : `${syntax.functionHead([])}{}`;
  const lines = statements.map((statement) => `${n}${tab.repeat(3)}${statement}`).join('');
  return `${syntax.functionHead([module])}{${lines}${n}${tab.repeat(2)}}`;
}

export function wrapSystem(scope: ChunkScope): Wrapper {
  const { syntax, options, chunk, links, variables, wrapperNames, needs } = scope;
  const { _, n, tab } = syntax;
  const report = (exports: typeof chunk.exports): string => {
    const exported = exports.map(({ name, symbol }) => [name, variables.expressionOf(symbol)] as const);
    return exported.length === 0 ? '' : `${systemExports(exported, scope)};`;
  };
  const own = chunk.exports.filter(({ from }) => from === null);
  const early = report(scope.isCyclic[chunk.index] ? own.filter(({ symbol }) => isHoistedFunction(symbol, scope)) : []);
  const watchers = own
    .filter(({ symbol }) => isWatched(scope, symbol))
    .map((exported) => renderWatcher(exported.symbol, report([exported]), scope.deferral));
  const late = [report(own), ...watchers].join(n);

  const starExporter = chunk.externalStars.length > 0 ? scope.pool.takeLike('_exportStar') : '';
  if (starExporter !== '') useWrapperName(scope, 'exports');
  const setters = links.map((link) => renderSetter(link, starExporter, scope));
  const imported = links.flatMap(({ dependency }) =>
    dependency.imports.map(({ symbol }) => variables.expressionOf(symbol)),
  );
  const parameterCount = needs.wrapperNames.has('module') ? 2 : needs.wrapperNames.size;
  const parameters = [wrapperNames.exports, wrapperNames.module].slice(0, parameterCount);
  const register = [
    ...(options.name ? [quote(options.name)] : []),
    `[${syntax.list(links.map(({ path }) => quote(path)))}]`,
    `(function${_}(${syntax.list(parameters)})${_}{`,
  ];
  const lines = [
    ...renderDirectives(scope),
    ...(imported.length > 0 ? [`var ${syntax.list(imported)};`] : []),
    ...(starExporter === '' ? [] : [renderStarExporter(starExporter, scope)]),
    `return${_}{`,
    ...(setters.length > 0 ? [`${tab}setters:${_}[${syntax.list(setters)}],`] : []),
    `${tab}execute:${_}(${chunk.hasAwait ? 'async ' : ''}function${_}()${_}{`,
  ];
  return {
    opening: [`System.register(${syntax.list(register)}`, ...lines].join(n + tab),
    imports: [early],
    exports: [late],
    closing: `${tab}${tab}})${n}${tab}};${n}}));`,
  };
}
