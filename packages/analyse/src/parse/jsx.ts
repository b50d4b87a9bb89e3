import acornJsx from 'acorn-jsx';
import { tokens } from './acorn.js';
import type { AcornParser, ParserClass, ParserPlugin, RawNode } from './acorn.js';

interface JsxParser extends AcornParser {
  jsx_parseExpressionContainer(): RawNode;
  jsx_parseAttributeValue(): RawNode;
  jsx_parseEmptyExpression(): RawNode;
}

/** Adds JSX through acorn-jsx, and the spread children (`<a>{...list}</a>`) that it lacks. */
export function jsx(Base: ParserClass): ParserClass {
  const WithJsx = (acornJsx() as unknown as ParserPlugin)(Base) as new (
    ...args: ConstructorParameters<ParserClass>
  ) => JsxParser;

  return class extends WithJsx {
    override jsx_parseExpressionContainer(): RawNode {
      const node = this.startNode();
      this.next();
      const isSpread = this.eat(tokens.ellipsis);
      const isEmpty = !isSpread && this.type === tokens.braceR;
      node.expression = isEmpty ? this.jsx_parseEmptyExpression() : this.parseExpression();
      this.expect(tokens.braceR);
      return this.finishNode(node, isSpread ? 'JSXSpreadChild' : 'JSXExpressionContainer');
    }

    override jsx_parseAttributeValue(): RawNode {
      const value = super.jsx_parseAttributeValue();
      return value.type === 'JSXSpreadChild' ? this.unexpected(value.start) : value;
    }
  };
}
