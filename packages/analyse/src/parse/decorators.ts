import { contexts, tokens, TokenType } from './acorn.js';
import type { ParserClass, RawNode } from './acorn.js';

const AT_SIGN = 64;
const at = new TokenType('@', { beforeExpr: true, startsExpr: true });

/**
 * Adds decorators and `accessor` fields. Only a decorated node has `decorators`, and its range includes them:
 * in `@d export class C {}` both the export and the class start at the `@`.
 */
export function decorators(Base: ParserClass): ParserClass {
  return class extends Base {
    override getTokenFromCode(code: number): void {
      if (code !== AT_SIGN) return super.getTokenFromCode(code);
      this.pos++;
      this.finishToken(at);
    }

    override parseStatement(context: string | null, topLevel?: boolean, exports?: object): RawNode {
      if (this.type !== at) return super.parseStatement(context, topLevel, exports);
      const list = this.parseDecorators();
      if (this.type !== tokens._export) this.expectClass();
      const statement = super.parseStatement(context, topLevel, exports);
      const target = (statement.declaration ?? statement) as RawNode;
      if (target.type !== 'ClassDeclaration') this.raise(list[0].start, 'Decorators must be followed by a class');
      if (target.decorators) this.raise(target.start, "Decorators cannot stand both before and after 'export'");
      statement.start = decorate(target, list).start;
      return statement;
    }

    override shouldParseExportStatement(): boolean {
      return this.type === at || super.shouldParseExportStatement();
    }

    override parseExportDefaultDeclaration(): RawNode {
      return this.type === at ? this.parseDecoratedClass('nullableID') : super.parseExportDefaultDeclaration();
    }

    override parseExprAtomDefault(): RawNode {
      return this.type === at ? this.parseDecoratedClass(false) : super.parseExprAtomDefault();
    }

    override parseClassElement(allowsSuper: boolean): RawNode | null {
      if (this.type !== at) return super.parseClassElement(allowsSuper);
      const list = this.parseDecorators();
      const element = super.parseClassElement(allowsSuper);
      if (element === null || element.type === 'StaticBlock' || element.kind === 'constructor') {
        return this.raise(list[0].start, 'Decorators must be followed by a method, an accessor or a field');
      }
      return decorate(element, list);
    }

    override parseClassElementName(element: RawNode): void {
      const mayBeAccessor = this.isContextual('accessor');
      super.parseClassElementName(element);
      if (!mayBeAccessor || !this.isClassElementNameStart() || this.canInsertSemicolon()) return;
      element.type = 'AccessorProperty';
      super.parseClassElementName(element);
    }

    override parseClassField(field: RawNode): RawNode {
      const isAccessor = field.type === 'AccessorProperty';
      super.parseClassField(field);
      if (isAccessor) field.type = 'AccessorProperty';
      return field;
    }

    override parseClassMethod(method: RawNode, isGenerator: boolean, isAsync: boolean, allowsSuper: boolean): RawNode {
      if (method.type === 'AccessorProperty') this.unexpected();
      return super.parseClassMethod(method, isGenerator, isAsync, allowsSuper);
    }

    private parseDecoratedClass(isStatement: false | 'nullableID'): RawNode {
      const list = this.parseDecorators();
      this.expectClass();
      // The tokenizer took the class for a declaration, after which a `/` would start a regular expression.
      if (!isStatement) this.context[this.context.length - 1] = contexts.f_expr;
      return decorate(this.parseClass(this.startNode(), isStatement), list);
    }

    private expectClass(): void {
      if (this.type !== tokens._class) this.raise(this.start, 'Decorators must be followed by a class');
    }

    private parseDecorators(): RawNode[] {
      const list: RawNode[] = [];
      while (this.type === at) {
        const node = this.startNode();
        this.next();
        node.expression = this.parseDecoratorExpression();
        list.push(this.finishNode(node, 'Decorator'));
      }
      return list;
    }

    /** `(anything)` or `a.b.c`, then perhaps one call. In `@d [key]() {}` the brackets belong to the method. */
    private parseDecoratorExpression(): RawNode {
      const { start } = this;
      const isParenthesized = this.type === tokens.parenL;
      let expression = isParenthesized ? this.parseParenExpression() : this.parseIdent();
      while (!isParenthesized && this.type === tokens.dot) expression = this.parseSubscript(expression, start);
      return this.type === tokens.parenL ? this.parseSubscript(expression, start) : expression;
    }
  };
}

function decorate(node: RawNode, list: RawNode[]): RawNode {
  node.decorators = list;
  node.start = list[0].start;
  return node;
}
