import { Bind, tokens } from '../acorn.js';
import type { ParserClass, RawIdentifier, RawNode } from '../acorn.js';
import type { FastTokenParserClass } from './tokens.js';
import { SPECIAL_WORDS } from './words.js';

const { name, _this, _const, _var, _if, _else, _return, braceL, braceR, colon, comma, eq, semi } = tokens;

/** Up to here, comparing parameters in pairs is quicker than hashing them. */
const FEW_PARAMETERS = 8;
const LET_DECLARATION = / +(?!in)[a-zA-Z_$]/y;

/** Makes the commonest statements whole, as literals, and spares plain names the checks for reserved words. */
export function fastStatements(Base: ParserClass): ParserClass {
  return class extends (Base as FastTokenParserClass) {
    override parseStatement(context: string | null, topLevel?: boolean, exports?: object): RawNode {
      const { type } = this;
      if (type === _this || (type === name && this.isPlainName)) return this.parseExpressionOrLabel(context);
      if (type === braceL) return this.parseBlock();
      if (type === _if) return this.parseIf();
      if (type === _return && this.allowReturn) return this.parseReturn();
      if (type === _var || (!context && (type === _const || this.atLetDeclaration()))) return this.parseVariables();
      return super.parseStatement(context, topLevel, exports);
    }

    override parseBlock(opensScope = true, node?: RawNode, leavesStrictMode?: boolean): RawNode {
      if (node !== undefined || leavesStrictMode) return super.parseBlock(opensScope, node, leavesStrictMode);
      const { start } = this;
      this.expect(braceL);
      if (opensScope) this.enterScope(0);
      const body = this.type === braceR ? [] : [this.parseStatement(null)];
      while (this.type !== braceR) body.push(this.parseStatement(null));
      this.next();
      if (opensScope) this.exitScope();
      return { type: 'BlockStatement', start, end: this.lastTokEnd, body };
    }

    override checkUnreserved(identifier: RawIdentifier): void {
      if (SPECIAL_WORDS.has(identifier.name)) super.checkUnreserved(identifier);
    }

    override checkParams(node: RawNode, allowDuplicates: boolean): void {
      const parameters = node.params as RawIdentifier[];
      if (!areFewDistinctNames(parameters)) return super.checkParams(node, allowDuplicates);
      for (const parameter of parameters) this.declareName(parameter.name, Bind.Var, parameter.start);
    }

    private atLetDeclaration(): boolean {
      LET_DECLARATION.lastIndex = this.end;
      return this.isContextual('let') && LET_DECLARATION.test(this.input);
    }

    private parseExpressionOrLabel(context: string | null): RawNode {
      const { start } = this;
      const expression = this.parseExpression();
      if (this.type === colon && expression.type === 'Identifier') {
        this.next();
        return this.parseLabeledStatement(this.startNodeAt(start), expression.name as string, expression, context);
      }
      this.semicolon();
      return { type: 'ExpressionStatement', start, end: this.lastTokEnd, expression };
    }

    private parseIf(): RawNode {
      const { start } = this;
      this.next();
      const test = this.parseParenExpression();
      const consequent = this.parseStatement('if');
      const alternate = this.eat(_else) ? this.parseStatement('if') : null;
      return { type: 'IfStatement', start, end: this.lastTokEnd, test, consequent, alternate };
    }

    private parseReturn(): RawNode {
      const { start } = this;
      this.next();
      const argument = this.type === semi || this.canInsertSemicolon() ? null : this.parseExpression();
      this.semicolon();
      return { type: 'ReturnStatement', start, end: this.lastTokEnd, argument };
    }

    private parseVariables(): RawNode {
      const { start } = this;
      const kind = this.value as string;
      this.next();
      const declarations = [this.parseDeclarator(kind)];
      while (this.eat(comma)) declarations.push(this.parseDeclarator(kind));
      this.semicolon();
      return { type: 'VariableDeclaration', start, end: this.lastTokEnd, declarations, kind };
    }

    private parseDeclarator(kind: string): RawNode {
      const { start } = this;
      const bindingType = kind === 'var' ? Bind.Var : Bind.Lexical;
      const isPlain = this.type === name && this.isPlainName;
      const id = this.parseBindingAtom();
      if (isPlain) this.declareName(id.name as string, bindingType, start);
      else this.checkLValPattern(id, bindingType);
      const init = this.eat(eq) ? this.parseMaybeAssign(false) : null;
      if (init === null && id.type !== 'Identifier') {
        this.raise(this.lastTokEnd, 'Complex binding patterns require an initialization value');
      }
      if (init === null && kind === 'const') this.raise(this.lastTokEnd, 'Missing initializer in const declaration');
      return { type: 'VariableDeclarator', start, end: this.lastTokEnd, id, init };
    }
  };
}

function areFewDistinctNames(parameters: readonly RawIdentifier[]): boolean {
  if (parameters.length > FEW_PARAMETERS) return false;
  for (let index = 0; index < parameters.length; index++) {
    const parameter = parameters[index];
    if (parameter.type !== 'Identifier' || SPECIAL_WORDS.has(parameter.name)) return false;
    for (let earlier = 0; earlier < index; earlier++) if (parameters[earlier].name === parameter.name) return false;
  }
  return true;
}
