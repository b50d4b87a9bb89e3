import type { Program } from 'estree';
import type { SourceType } from '../scope.js';
import { sourceTypeOf } from '../syntax.js';
import type { AnyProgram } from '../syntax.js';
import { Collector } from './collector.js';
import type { AnalyzeOptions } from './collector.js';
import type { ScopeManager } from './scope-manager.js';

export type { AnalyzeOptions } from './collector.js';
export type { Definition, DefinitionType, GlobalScope, Reference, Scope, ScopeType, Variable } from './model.js';
export type { ScopeManager } from './scope-manager.js';

/** Gives the scope manager of a tree, as ESLint 10 needs it. */
export function analyze(tree: AnyProgram, options: AnalyzeOptions = {}): ScopeManager {
  const collector = new Collector({ ...options, sourceType: options.sourceType ?? sourceTypeOf(tree) });
  collector.visit(tree as Program);
  return collector.finish();
}

/** What ESLint passes to a parser, as far as scopes depend on it. */
export interface ParserOptions {
  readonly sourceType?: SourceType;
  readonly ecmaVersion?: number | 'latest';
  readonly ecmaFeatures?: { readonly globalReturn?: boolean; readonly impliedStrict?: boolean; readonly jsx?: boolean };
}

export type EslintParser<Tree extends AnyProgram> = { readonly meta?: { name?: string; version?: string } } & (
  | { parse(code: string, options: ParserOptions): Tree }
  | { parseForESLint(code: string, options: ParserOptions): { ast: Tree } }
);

export interface ParserWithScopes<Tree extends AnyProgram> {
  readonly meta: { name: string; version?: string };
  parseForESLint(code: string, options?: ParserOptions): { ast: Tree; scopeManager: ScopeManager };
}

/** Wraps a parser for `languageOptions.parser`, so that ESLint uses this package's scope manager. */
export function withScopeManager<Tree extends AnyProgram>(parser: EslintParser<Tree>): ParserWithScopes<Tree> {
  return {
    meta: { ...parser.meta, name: `@roll/scope(${parser.meta?.name ?? 'parser'})` },
    parseForESLint(code, given = {}) {
      const options = withoutModuleReturn(given);
      const result =
        'parseForESLint' in parser ? parser.parseForESLint(code, options) : { ast: parser.parse(code, options) };
      const { sourceType, ecmaVersion, ecmaFeatures: { globalReturn, impliedStrict, jsx } = {} } = options;
      const scopeManager = analyze(result.ast, {
        sourceType,
        ecmaVersion,
        nodejsScope: globalReturn,
        impliedStrict,
        jsx,
      });
      return { ...result, scopeManager };
    },
  };
}

/** A module cannot return. ESLint settles that conflict only for its own parser, unwrapped. */
function withoutModuleReturn(options: ParserOptions): ParserOptions {
  if (options.sourceType !== 'module') return options;
  return { ...options, ecmaFeatures: { ...options.ecmaFeatures, globalReturn: false } };
}
