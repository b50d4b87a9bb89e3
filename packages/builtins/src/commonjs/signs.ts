import type { Reference, ScopeTree } from '@roll/scope';
import type { Node, Program } from 'estree';
import { pathAt, rangeOf } from '../syntax/tree.js';
import type { Names } from './names.js';
import { WRAPPER_NAMES } from './sloppy.js';

export interface File {
  readonly code: string;
  readonly program: Program;
  readonly scopes: ScopeTree;
  readonly names: Names;
  /** The uses of the five names that Node gives a CommonJS file. */
  readonly globals: ReadonlyMap<string, readonly Reference[]>;
}

export function isLexical({ scopes }: ScopeTree, name: string): boolean {
  return /^(?:let|const|class)$/.test(scopes[0].getBinding(name)?.kind ?? '');
}

/** A top-level `var` of one of these names declares nothing new. */
export function findWrapperNames({ references }: ScopeTree): Map<string, Reference[]> {
  const found = new Map<string, Reference[]>();
  for (const reference of references) {
    const { binding, identifier } = reference;
    if (!WRAPPER_NAMES.has(identifier.name)) continue;
    const isRedeclared = binding?.kind === 'var' && binding.scope.kind === 'commonjs' && identifier.name !== 'require';
    if (binding !== null && !isRedeclared) continue;
    const uses = found.get(identifier.name);
    if (uses) uses.push(reference);
    else found.set(identifier.name, [reference]);
  }
  return found;
}

export function usesModuleExports({ program, globals }: File): boolean {
  return (globals.get('module') ?? []).some(({ identifier }) => {
    const [, parent] = pathAt(program, rangeOf(identifier).start);
    if (parent.type === 'UnaryExpression' || parent.type === 'BinaryExpression') return false;
    return (
      parent.type !== 'MemberExpression' || parent.computed || (parent.property as { name: string }).name === 'exports'
    );
  });
}

/** `export {}`, which TypeScript leaves behind, exports nothing. */
export function hasExports({ body }: Program): boolean {
  return body.some((node) =>
    node.type === 'ExportNamedDeclaration'
      ? node.declaration || node.specifiers.length > 0
      : node.type.startsWith('Export'),
  );
}

/** `import.meta` and top-level `await` make a file an ES module for Node too. */
export function usesModuleExpressions(code: string, program: Program): boolean {
  return hasKeyword(code, program, /\bimport\s*\.\s*meta\b|\bawait\b/g, (path) => {
    if (path[1]?.type === 'MetaProperty') return true;
    const isAwait = /^(?:AwaitExpression|ForOfStatement|VariableDeclaration)$/.test(path[0].type) && awaits(path[0]);
    return isAwait && !path.some(({ type }) => type.includes('Function'));
  });
}

function awaits(node: { type: string; await?: boolean; kind?: string }): boolean {
  return node.type === 'AwaitExpression' || node.await === true || node.kind === 'await using';
}

/** Whether the top level uses `this`, `return` or `arguments`, or has a direct `eval` that might. */
export function usesWrapperFunction({ code, program, scopes }: File): boolean {
  if (scopes.scopes[0].isVisibleToEval || scopes.scopes[0].getBinding('arguments') !== null) return true;
  return hasKeyword(code, program, /\b(?:this|return)\b/g, (path) => {
    if (path[0].type === 'ReturnStatement') return !path.some(({ type }) => type.includes('Function'));
    return path[0].type === 'ThisExpression' && !path.some(({ type }) => /^(?:Function|ClassBody)/.test(type));
  });
}

function hasKeyword(code: string, program: Program, word: RegExp, test: (path: Node[]) => boolean): boolean {
  for (const { index } of code.matchAll(word)) if (test(pathAt(program, index))) return true;
  return false;
}
