import { type ChunkScope, isWatched, useWrapperName } from '../chunk-scope.js';
import { renderWatcher } from '../deferred/index.js';
import type { Link } from '../links.js';
import { isHoistedFunction } from '../namespaces.js';
import { quote } from '../syntax/quote.js';
import { renderDirectives } from './directives.js';
import { systemExports } from './system-exports.js';
import type { Wrapper } from './wrapper.js';

/** Passes on what the chunk does not export itself. */
function renderStar(module: string, scope: ChunkScope): string {
  const { syntax, chunk, pool } = scope;
  const { _ } = syntax;
  const ownNames = new Set(['default', ...chunk.exports.map(({ name }) => name)]);
  const [passed, key] = [pool.takeLike('passed'), pool.takeLike('key')];
  const isNew = `[${syntax.list([...ownNames].map(quote))}].indexOf(${key})${_}<${_}0`;
  return [
    `var ${syntax.assign(passed, syntax.braces([`__proto__:${_}null`]))};`,
    `for${_}(var ${key} in ${module})${_}if${_}(${isNew})${_}${syntax.assign(`${passed}[${key}]`, `${module}[${key}]`)};`,
    `${useWrapperName(scope, 'exports')}(${passed});`,
  ].join(_);
}

function renderSetter({ dependency, isStar }: Link, scope: ChunkScope): string {
  const { syntax, variables, options, wrapperNames } = scope;
  const { n, tab } = syntax;
  const { module } = wrapperNames;
  const read = (name: string | null): string => (name === null ? module : module + syntax.member(name));
  const statements = dependency.imports.map(
    ({ symbol, name }) => `${syntax.assign(variables.expressionOf(symbol), read(name))};`,
  );
  const passedOn = dependency.reExports.map(({ name, exportedAs }) => [exportedAs, read(name)] as const);
  if (passedOn.length > 0) statements.push(`${systemExports(passedOn, scope)};`);
  if (isStar) statements.push(renderStar(module, scope));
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

  const setters = links.map((link) => renderSetter(link, scope));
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
