import { Linter } from 'eslint';
import * as eslintScope from 'eslint-scope';
import { builtinRules } from 'eslint/use-at-your-own-risk';
import * as espree from 'espree';
import globals from 'globals';
import { describe, expect, test } from 'vitest';
import { analyze, withScopeManager } from '../dist/eslint/index.js';
import { analyseScopes } from '../dist/index.js';
import { libraryFiles } from './libraries.js';
import { snippets } from './snippets.js';

const ecmaFeatures = { jsx: true };
const parse = (code, sourceType) =>
  espree.parse(code, { ecmaVersion: 'latest', sourceType, range: true, ecmaFeatures });
const optionsFor = (sourceType) => ({
  sourceType,
  ecmaVersion: 2026,
  ignoreEval: true,
  jsx: true,
  childVisitorKeys: espree.VisitorKeys,
});

/** All that the documented interface shows of a scope manager, as plain data. */
function outline(manager) {
  const at = (node) => node && `${node.type}@${node.range}`;
  const positions = new Map(manager.scopes.map((scope, position) => [scope, position]));
  const reference = (it) =>
    [at(it.identifier), positions.get(it.from), positions.get(it.resolved?.scope), it.isRead(), it.isWrite()]
      .concat(`${at(it.writeExpr)} ${it.init}`)
      .join();
  const declaredBy = (node) => node && manager.getDeclaredVariables(node).map(({ name }) => name);
  const variable = ({ name, identifiers, references, defs }) => ({
    name,
    identifiers: identifiers.map(at),
    references: references.map(reference),
    defs: defs.map(({ type, name, node, parent, kind }) =>
      [type, at(name), at(node), at(parent), kind, declaredBy(node), declaredBy(parent)].join(),
    ),
  });
  const { implicit } = manager.globalScope;
  return manager.scopes
    .map((scope) => ({
      head: [scope.type, at(scope.block), scope.isStrict, scope.functionExpressionScope],
      links: [scope.upper, scope.variableScope, manager.acquire(scope.block), manager.acquire(scope.block, true)]
        .concat(scope.childScopes)
        .map((other) => positions.get(other)),
      variables: scope.variables.map(variable),
      references: scope.references.map(reference),
      through: scope.through.map(({ identifier }) => at(identifier)),
    }))
    .concat({ variables: implicit.variables.map(variable), through: implicit.left.map(reference) });
}

function expectSameManager(tree, options) {
  const managers = [analyze(tree, options), eslintScope.analyze(tree, options)];
  expect(outline(managers[0])).toEqual(outline(managers[1]));
  for (const manager of managers) manager.addGlobals(['a', 'c', 'Object', 'unused']);
  expect(outline(managers[0])).toEqual(outline(managers[1]));
}

describe("the scope manager equals eslint-scope's", () => {
  test.each([...snippets, ...libraryFiles])('$name', ({ code, sourceType }) => {
    expectSameManager(parse(code, sourceType), optionsFor(sourceType));
  });

  test.each([{ ecmaVersion: 3 }, { ecmaVersion: 5 }, { nodejsScope: true }, { impliedStrict: true }, { jsx: false }])(
    'with %j',
    (options) => {
      const code = 'function f() { "use strict"; { a = 1 } } switch (b) { case 1: c = <D /> }';
      expectSameManager(parse(code, 'script'), { ...optionsFor('script'), ...options });
    },
  );
});

describe('analyseScopes resolves each reference as eslint-scope does', () => {
  test.each(libraryFiles)('$name', ({ code, sourceType }) => {
    const tree = parse(code, sourceType);
    const ours = analyseScopes(tree, { sourceType }).references.map(({ identifier, binding }) => [
      identifier.start,
      binding && (binding.declarations[0]?.identifier ?? binding.scope.node).start,
    ]);
    const theirs = eslintScope
      .analyze(tree, optionsFor(sourceType))
      .scopes.flatMap((scope) => scope.references)
      .map(({ identifier, resolved }) => [
        identifier.start,
        resolved && (resolved.identifiers[0] ?? resolved.scope.block).start,
      ]);
    expect(Object.fromEntries(ours)).toEqual(Object.fromEntries(theirs));
  });
});

describe('all core rules report the same', () => {
  const linter = new Linter();
  const rules = Object.fromEntries([...builtinRules.keys()].map((name) => [name, 'error']));
  const parser = withScopeManager(espree);

  function lint(code, options) {
    const languageOptions = { globals: globals.browser, parserOptions: { ecmaFeatures }, ...options };
    return linter.verify(code, { rules, languageOptions });
  }

  test.each([...snippets, ...libraryFiles])('$name', ({ code, sourceType }) => {
    const expected = lint(code, { sourceType });
    expect(expected.filter(({ fatal }) => fatal)).toEqual([]);
    expect(JSON.stringify(lint(code, { sourceType, parser }))).toBe(JSON.stringify(expected));
  });

  test('through our scope manager', () => {
    lint('a', { parser });
    expect(linter.getSourceCode().scopeManager.constructor).toBe(analyze(parse('', 'module')).constructor);
  });
});

test('a default value sees the arguments object', () => {
  const [, scope] = analyze(parse('function f(a = arguments[1]) {}', 'script')).scopes;
  expect(scope.set.get('arguments').references).toHaveLength(1);
});
