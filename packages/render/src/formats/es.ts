import type { SymbolId } from '@roll/graph/model';
import { type ChunkScope, isWatched } from '../chunk-scope.js';
import { renderWatcher } from '../deferred/index.js';
import { type Link, phaseOf } from '../links.js';
import { isIdentifierName, toVariableName } from '../syntax/identifiers.js';
import { quote } from '../syntax/quote.js';
import { attributesObject } from './attributes.js';
import { renderDirectives } from './directives.js';
import type { Wrapper } from './wrapper.js';

const exportName = (name: string): string => (isIdentifierName(name) ? name : quote(name));
const specifier = (from: string, to: string): string => (from === to ? from : `${from} as ${to}`);

function renderLink(link: Link, scope: ChunkScope): string[] {
  const { syntax, variables, options } = scope;
  const { _ } = syntax;
  const attributes = attributesObject(link.external, scope);
  const source = `${quote(link.path)}${attributes && `${_}${options.importAttributesKey}${_}${attributes}`};`;
  const statement = (keyword: string, clause: string): string =>
    `${keyword}${/^[{*]/.test(clause) ? _ : ' '}${clause}${/[}*]$/.test(clause) ? _ : ' '}from${_}${source}`;

  const { imports, reExports } = link.dependency;
  const statements: string[] = [];
  const namespaces = imports.concat(reExports).filter(({ name }) => name === null);
  for (const symbol of namespaces.length === 0 ? [] : new Set(namespaces.map((imported) => imported.symbol))) {
    const phase = phaseOf(scope, symbol);
    const clause = `${phase === 'source' ? '' : `*${_}as `}${variables.expressionOf(symbol)}`;
    statements.push(statement(phase === 'evaluation' ? 'import' : `import ${phase}`, clause));
  }

  const defaultImport = imports.find(({ name }) => name === 'default');
  const named = imports
    .filter((imported) => imported.name !== null && imported !== defaultImport)
    .map(({ name, symbol }) => specifier(exportName(name!), variables.expressionOf(symbol)));
  const clauses = defaultImport ? [variables.expressionOf(defaultImport.symbol)] : [];
  if (named.length > 0) clauses.push(syntax.braces(named));
  if (clauses.length > 0) statements.push(statement('import', syntax.list(clauses)));

  if (link.isStar) statements.push(statement('export', '*'));
  const passedOn = reExports
    .filter(({ symbol }) => !scope.variables.has(symbol))
    .map(({ name, exportedAs }) => specifier(exportName(name!), exportName(exportedAs)));
  if (passedOn.length > 0) statements.push(statement('export', syntax.braces(passedOn)));
  return statements.length > 0 ? statements : [`import${_}${source}`];
}

/** Only a variable can be exported, so anything else is copied into one. */
function renderExports(scope: ChunkScope): string[] {
  const { chunk, syntax, variables, pool } = scope;
  const statements: string[] = [];
  const copies = new Map<SymbolId, string>();
  const variableOf = (symbol: SymbolId, name: string): string => {
    const { variable, path } = variables.accessOf(symbol);
    if (path === '' && variable.name !== 'undefined') return variable.name;
    if (!copies.has(symbol)) {
      const copy = pool.takeLike(toVariableName(name));
      const assignment = `${syntax.assign(copy, variable.name + path)};`;
      copies.set(symbol, copy);
      if (isWatched(scope, symbol))
        statements.push(`var ${assignment}`, renderWatcher(symbol, assignment, scope.deferral));
      else statements.push(`${syntax.declare} ${assignment}`);
    }
    return copies.get(symbol)!;
  };
  // What the chunk has a variable for goes into the list, even if it is imported.
  const specifiers = chunk.exports
    .filter(({ symbol, from }) => (from === null || variables.has(symbol)) && symbol !== scope.needs.defaultInPlace)
    .map(({ name, symbol }) => specifier(variableOf(symbol, name), exportName(name)));
  const list = specifiers.length > 0 ? `export${syntax._}${syntax.braces(specifiers)};` : '';
  return [statements.join(syntax.n), list];
}

export function wrapEs(scope: ChunkScope): Wrapper {
  const { n } = scope.syntax;
  return {
    opening: renderDirectives(scope).join(n),
    imports: [scope.links.flatMap((link) => renderLink(link, scope)).join(n)],
    exports: renderExports(scope),
    closing: '',
  };
}
