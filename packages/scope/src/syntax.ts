import type { Directive, Function as FunctionNode, Node, Pattern } from 'estree';
import type { SourceType } from './scope.js';

/** Any parser's `Program`. Each parser has types of its own for it, so only the outline is asked for. */
export interface AnyProgram {
  readonly type: 'Program';
  readonly sourceType?: string;
}

export function sourceTypeOf({ sourceType }: AnyProgram): SourceType {
  return sourceType === 'module' || sourceType === 'commonjs' ? sourceType : 'script';
}

/** Whether a list of statements starts with the directive `'use strict'`. */
export function hasUseStrict(statements: readonly Node[]): boolean {
  for (const statement of statements) {
    const { directive } = statement as Partial<Directive>;
    if (typeof directive !== 'string') break;
    if (directive === 'use strict') return true;
  }
  return false;
}

export function declaresStrictMode({ body }: FunctionNode): boolean {
  return body?.type === 'BlockStatement' && hasUseStrict(body.body);
}

/** The specification's ContainsExpression: whether a pattern has a default value or a computed key. */
export function containsExpression(pattern: Pattern | null): boolean {
  switch (pattern?.type) {
    case 'AssignmentPattern':
      return true;
    case 'RestElement':
      return containsExpression(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.some(containsExpression);
    case 'ObjectPattern':
      return pattern.properties.some((property) =>
        property.type === 'RestElement'
          ? containsExpression(property)
          : property.computed || containsExpression(property.value),
      );
    default:
      return false;
  }
}
