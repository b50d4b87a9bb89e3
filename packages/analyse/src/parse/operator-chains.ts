import { tokens } from './acorn.js';
import type { ForInit, ParserClass, RawNode } from './acorn.js';

const { _in, coalesce, logicalAND, logicalOR } = tokens;

/** Parses `a + b + …` in a loop. Only an operator that binds tighter recurses, so the depth stays below a dozen. */
export function iterativeOperatorChains(Base: ParserClass): ParserClass {
  return class extends Base {
    override parseExprOp(first: RawNode, start: number, _: undefined, floor: number, forInit: ForInit): RawNode {
      let left = first;
      for (;;) {
        const { type } = this;
        if (type.binop === null || type.binop <= floor || (forInit && type === _in)) return left;
        const operator = this.value as string;
        this.next();
        const rightStart = this.start;
        const operand = this.parseMaybeUnary(null, false, false, forInit);
        // `??` may not take an `&&` as its right side, so it must stop in front of one.
        const precedence = type === coalesce ? logicalAND.binop! : type.binop;
        const right = this.parseExprOp(operand, rightStart, undefined, precedence, forInit);
        if (right.type === 'PrivateIdentifier') {
          this.raise(right.start, 'Private identifier can only be left side of binary expression');
        }
        const isAndOr = type === logicalAND || type === logicalOR;
        const isLogical = isAndOr || type === coalesce;
        if (isAndOr ? this.type === coalesce : isLogical && (this.type === logicalAND || this.type === logicalOR)) {
          this.raise(
            this.start,
            'Logical expressions and coalesce expressions cannot be mixed. Wrap either by parentheses',
          );
        }
        const nodeType = isLogical ? 'LogicalExpression' : 'BinaryExpression';
        left = { type: nodeType, start, end: this.lastTokEnd, left, operator, right };
      }
    }
  };
}
