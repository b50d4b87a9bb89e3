import { parse, ParseError } from '@roll/analyse';
import { analyseScopes, type ScopeTree } from '@roll/scope';
import type { Program } from 'estree';

/** These plugins parse on the main thread's stack, which holds less than the one that Roll's analysis can call on. */
export const NESTING_MESSAGE =
  'The code is nested too deeply. The limit is 500 levels in CommonJS, and in files where a definition is replaced.';

export interface Source {
  readonly program: Program;
  /** It parses only by the rules of a sloppy function body. */
  readonly isScriptOnly: boolean;
}

export function tryParse(code: string, sourceType: 'module' | 'commonjs', jsx = false): Program | ParseError {
  try {
    return parse(code, { sourceType, jsx, allowReturnOutsideFunction: sourceType === 'module' }).program;
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}

/** Parses a file that may be an ES module or CommonJS. If it is neither, the error is the one that got further. */
export function parseEither(code: string, jsx = false): Source | ParseError {
  const asModule = tryParse(code, 'module', jsx);
  if (!(asModule instanceof ParseError)) return { program: asModule, isScriptOnly: false };
  const asScript = tryParse(code, 'commonjs', jsx);
  if (!(asScript instanceof ParseError)) return { program: asScript, isScriptOnly: true };
  return asScript.offset > asModule.offset ? asScript : asModule;
}

export function hasModuleSyntax({ body }: Program): boolean {
  return body.some(({ type }) => type === 'ImportDeclaration' || type.startsWith('Export'));
}

export function scopesOf(program: Program): ScopeTree {
  return analyseScopes(program, { sourceType: hasModuleSyntax(program) ? 'module' : 'commonjs' });
}
