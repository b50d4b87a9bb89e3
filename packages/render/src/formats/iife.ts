import type { ChunkScope } from '../chunk-scope.js';
import { isVariableName } from '../syntax/identifiers.js';
import { createFactory } from './factory.js';
import { ensureObject, ensureParents, globalNameOf, globalPath, memberPath } from './globals.js';
import type { Wrapper } from './wrapper.js';

function checkName(hasExports: boolean, { options: { name, extend }, problems }: ChunkScope): void {
  if (name && !extend && !name.includes('.') && !isVariableName(name)) {
    const message = `"output.name" is "${name}", which cannot be the name of a variable. Set "output.extend" to make it a property of the global object.`;
    problems.push({ severity: 'error', code: 'ILLEGAL_IDENTIFIER_AS_NAME', message });
  } else if (!name && hasExports) {
    const message = 'Without "output.name", other scripts cannot reach the exports of an "iife" bundle.';
    problems.push({ severity: 'warning', code: 'MISSING_NAME_OPTION_FOR_IIFE_EXPORT', message });
  }
}

export function wrapIife(scope: ChunkScope): Wrapper {
  const { syntax, options, wrapperNames } = scope;
  const { name, extend } = options;
  const factory = createFactory(scope);
  const hasExports = factory.isNamed || factory.defaultValue !== null;
  checkName(hasExports, scope);

  const values = factory.parameters.map((link) => {
    const global = globalNameOf(link, scope);
    return global === null ? 'null' : globalPath(global, syntax);
  });
  let before = '';
  const fillsGlobal = factory.isNamed && extend && !!name;
  if (name && hasExports) {
    const property = memberPath('this', name, syntax);
    before = ensureParents('this', name, syntax)
      .map((parent) => `${parent};${syntax.n}`)
      .join('');
    if (fillsGlobal) values.unshift(ensureObject(property, syntax));
    else before += syntax.assign(extend || name.includes('.') ? property : `var ${name}`, '');
  }
  if (factory.isNamed && !fillsGlobal) values.unshift('{}');
  const special = factory.isNamed ? [wrapperNames.exports] : [];
  const returned = factory.isNamed && !fillsGlobal ? wrapperNames.exports : factory.defaultValue;
  return factory.wrap(before, special, `(${syntax.list(values)});`, returned);
}
