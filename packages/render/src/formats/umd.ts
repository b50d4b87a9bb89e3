import type { ChunkScope } from '../chunk-scope.js';
import { quote } from '../syntax/quote.js';
import { defineArguments } from './amd-ids.js';
import { createFactory, type Factory } from './factory.js';
import { ensureObject, ensureParents, globalNameOf, globalPath, memberPath } from './globals.js';
import type { Wrapper } from './wrapper.js';

function loadAsCommonJs({ isNamed, defaultValue }: Factory, { links, syntax }: ChunkScope): string {
  const values = links.map(({ path }) => `require(${quote(path)})`);
  const call = `factory(${syntax.list(isNamed ? ['exports', ...values] : values)})`;
  return defaultValue === null ? call : syntax.assign('module.exports', call);
}

/** The expressions that run the factory in a plain script. */
function loadAsScript({ isNamed, defaultValue, parameters }: Factory, scope: ChunkScope): string[] {
  const { syntax, options } = scope;
  const values = parameters.map((link) => {
    const global = globalNameOf(link, scope);
    return global === null ? 'null' : memberPath('global', global, syntax);
  });
  if (!options.name || (!isNamed && defaultValue === null)) return [`factory(${syntax.list(values)})`];

  const target = memberPath('global', options.name, syntax);
  const parents = ensureParents('global', options.name, syntax);
  const object = options.extend ? ensureObject(target, syntax) : syntax.assign(target, '{}');
  const call = `factory(${syntax.list(isNamed ? [object, ...values] : values)})`;
  const run = isNamed ? call : syntax.assign(target, call);
  if (!options.noConflict) return [...parents, run];
  const { _ } = syntax;
  const restore = `function${_}()${_}{${_}${syntax.assign(target, 'previous')};${_}return own;${_}}`;
  const statements = [
    `var ${syntax.assign('previous', target)}`,
    run,
    `var ${syntax.assign('own', target)}`,
    syntax.assign('own.noConflict', restore),
  ];
  return [...parents, `(function${_}()${_}{${_}${statements.join(`;${_}`)};${_}})()`];
}

export function wrapUmd(scope: ChunkScope): Wrapper {
  const { syntax, options, wrapperNames, problems, links } = scope;
  const { _, n, tab } = syntax;
  const factory = createFactory(scope);
  const hasExports = factory.isNamed || factory.defaultValue !== null;
  if (hasExports && !options.name) {
    const message = 'A "umd" bundle with exports needs "output.name", for pages that load it as a plain script.';
    problems.push({ severity: 'error', code: 'MISSING_NAME_OPTION_FOR_IIFE_EXPORT', message });
  }

  const define = globalPath(options.amd.define, syntax);
  const branches = [
    `typeof ${define}${syntax.restyle(" === 'function' && ")}${define}.amd${_}?${_}` +
      syntax.call(define, ...defineArguments(factory.isNamed ? ['exports'] : [], scope), 'factory'),
  ];
  if (hasExports || links.length > 0) {
    const test = syntax.restyle("typeof exports === 'object' && typeof module !== 'undefined' ? ");
    branches.unshift(test + loadAsCommonJs(factory, scope));
  }
  const usesGlobal = hasExports || factory.parameters.length > 0;
  const findGlobal = syntax.restyle("global = typeof globalThis !== 'undefined' ? globalThis : global || self");
  const asScript = syntax.list(loadAsScript(factory, scope));
  branches.push(usesGlobal ? `(${syntax.list([findGlobal, asScript])})` : asScript);

  const head = `(function${_}(${usesGlobal ? `global,${_}` : ''}factory)${_}{${n}${tab}`;
  const before = `${head}${branches.join(`${_}:${n}${tab}`)};${n}})(${usesGlobal ? `this,${_}` : ''}`;
  return factory.wrap(before, factory.isNamed ? [wrapperNames.exports] : [], ');');
}
