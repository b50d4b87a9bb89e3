import { tokens } from '../acorn.js';
import type { CoverErrors, ForInit, ParserClass, RawIdentifier, RawNode } from '../acorn.js';
import type { FastTokenParserClass } from './tokens.js';

const { name, num, string, _this, dot, comma, colon, eq, parenL, parenR, bracketL, bracketR, ellipsis } = tokens;
const { question, questionDot, backQuote, starstar, incDec } = tokens;

const SPACE = 32;
const COLON = 58;
/** What may stand between a name and the `=>` that makes it a parameter. */
const ARROW_AHEAD = /[^\S\n\r]*(?:=>|\/\*)/y;

function mayBeArrowAt(input: string, offset: number): boolean {
  let code = input.charCodeAt(offset);
  if (code === SPACE) code = input.charCodeAt(++offset);
  if (code === 61) return input.charCodeAt(offset + 1) === 62;
  if (code > SPACE && code < 127 && code !== 47) return false;
  ARROW_AHEAD.lastIndex = offset;
  return ARROW_AHEAD.test(input);
}

/** Whether an earlier element has already shown that the enclosing literal can only be a pattern. */
function mustBePattern(errors: CoverErrors | null | undefined): boolean {
  return errors !== undefined && errors !== null && (errors.shorthandAssign >= 0 || errors.doubleProto >= 0);
}

/**
 * Most expressions start with a plain name, `this`, a number or a string. They cannot turn out to be patterns, so they
 * skip acorn's bookkeeping for those, and its descent through five levels. Nodes are made whole, as literals.
 */
export function fastExpressions(Base: ParserClass): ParserClass {
  return class extends (Base as FastTokenParserClass) {
    override parseExpression(forInit?: ForInit, errors?: CoverErrors): RawNode {
      const { start } = this;
      const first = this.parseMaybeAssign(forInit, errors);
      if (this.type !== comma) return first;
      const expressions = [first];
      while (this.eat(comma)) expressions.push(this.parseMaybeAssign(forInit, errors));
      return { type: 'SequenceExpression', start, end: this.lastTokEnd, expressions };
    }

    override parseMaybeAssign(forInit?: ForInit, errors?: CoverErrors | null, afterLeft?: unknown): RawNode {
      if (
        !this.atSimpleOperand() ||
        mustBePattern(errors) ||
        (this.type === name && mayBeArrowAt(this.input, this.end))
      ) {
        return super.parseMaybeAssign(forInit, errors, afterLeft);
      }
      const { start } = this;
      let left = this.parseSimpleOperand(forInit);
      if (this.type === starstar) left = this.parsePower(left, start, forInit);
      if (this.type.binop !== null) left = this.parseExprOp(left, start, undefined, -1, forInit);
      if (this.type === question) left = this.parseBranches(left, start, forInit);
      return this.type.isAssign ? this.parseAssignment(left, start, forInit) : left;
    }

    override parseMaybeUnary(
      errors: CoverErrors | null | undefined,
      sawUnary: boolean,
      afterIncDec: boolean,
      forInit: ForInit,
    ): RawNode {
      // Only `parseMaybeAssign` passes `errors`, and it has declined the fast path already.
      if (errors || !this.atSimpleOperand()) return super.parseMaybeUnary(errors, sawUnary, afterIncDec, forInit);
      const { start } = this;
      const operand = this.parseSimpleOperand(forInit);
      if (this.type !== starstar || afterIncDec) return operand;
      return sawUnary ? this.unexpected() : this.parsePower(operand, start, forInit);
    }

    override parseSubscripts(base: RawNode, start: number, _: undefined, noCalls: boolean, forInit: ForInit): RawNode {
      const mayBeAsyncArrow = this.type === parenL && base.type === 'Identifier' && base.name === 'async';
      if (mayBeAsyncArrow) return super.parseSubscripts(base, start, undefined, noCalls, forInit);
      return this.parseChain(base, start, noCalls, forInit);
    }

    override parseIdent(allowKeyword?: boolean): RawIdentifier {
      if (this.type !== name || !this.isPlainName) {
        const { start, end, name: text } = super.parseIdent(allowKeyword);
        return { type: 'Identifier', start, end, name: text };
      }
      const node = { type: 'Identifier', start: this.start, end: this.end, name: this.value as string };
      this.next();
      return node;
    }

    override parseLiteral(value: unknown): RawNode {
      if (typeof value !== 'string' && typeof value !== 'number') return super.parseLiteral(value);
      const { start, end } = this;
      this.next();
      return { type: 'Literal', start, end, value, raw: this.input.slice(start, end) };
    }

    override parseProperty(isPattern: boolean, errors?: CoverErrors | null): RawNode {
      const { type, start } = this;
      if (isPattern || (type !== name && type !== string) || this.input.charCodeAt(this.end) !== COLON) {
        return super.parseProperty(isPattern, errors);
      }
      const key = type === name ? this.parseIdent(true) : this.parseLiteral(this.value);
      this.next();
      const value = this.parseMaybeAssign(false, errors);
      const end = this.lastTokEnd;
      return {
        type: 'Property',
        start,
        end,
        method: false,
        shorthand: false,
        computed: false,
        key,
        value,
        kind: 'init',
      };
    }

    private atSimpleOperand(): boolean {
      const { type } = this;
      return type === name
        ? this.isPlainName
        : type === num || type === string || (type === _this && !this.containsEsc);
    }

    private parseSimpleOperand(forInit: ForInit): RawNode {
      const { type, start, end } = this;
      let operand: RawNode;
      if (type === name) operand = this.parseIdent();
      else if (type === _this) {
        this.next();
        operand = { type: 'ThisExpression', start, end };
      } else operand = this.parseLiteral(this.value);
      operand = this.parseChain(operand, start, false, forInit);
      while (this.type === incDec && !this.canInsertSemicolon()) {
        const operator = this.value;
        this.checkLValSimple(operand);
        this.next();
        operand = { type: 'UpdateExpression', start, end: this.lastTokEnd, operator, prefix: false, argument: operand };
      }
      return operand;
    }

    /** Member accesses and calls, up to the first `?.` or template. */
    private parseChain(base: RawNode, start: number, noCalls: boolean, forInit: ForInit): RawNode {
      for (let object = base; ;) {
        const { type } = this;
        if (type === dot || type === bracketL) {
          this.next();
          const computed = type === bracketL;
          const property = computed ? this.parseIndex() : this.parseMemberName(object);
          object = {
            type: 'MemberExpression',
            start,
            end: this.lastTokEnd,
            object,
            property,
            computed,
            optional: false,
          };
        } else if (type === parenL && !noCalls) {
          const list = this.parseArguments();
          object = {
            type: 'CallExpression',
            start,
            end: this.lastTokEnd,
            callee: object,
            arguments: list,
            optional: false,
          };
        } else if (type === questionDot || type === backQuote) {
          return super.parseSubscripts(object, start, undefined, noCalls, forInit);
        } else return object;
      }
    }

    private parseIndex(): RawNode {
      const index = this.parseExpression();
      this.expect(bracketR);
      return index;
    }

    private parseMemberName(object: RawNode): RawNode {
      return this.type === tokens.privateId && object.type !== 'Super'
        ? this.parsePrivateIdent()
        : this.parseIdent(true);
    }

    /** Short lists are made at their size: an array that grows reserves room for seventeen. */
    private parseArguments(): RawNode[] {
      this.next();
      if (this.eat(parenR)) return [];
      const first = this.parseArgument();
      if (this.eat(parenR)) return [first];
      const list = [first, this.parseArgument()];
      while (!this.eat(parenR)) list.push(this.parseArgument());
      return list;
    }

    private parseArgument(): RawNode {
      const argument = this.type === ellipsis ? this.parseSpread() : this.parseMaybeAssign(false);
      if (this.type !== parenR) this.expect(comma);
      return argument;
    }

    private parsePower(left: RawNode, start: number, forInit: ForInit): RawNode {
      this.next();
      return this.buildBinary(start, undefined, left, this.parseMaybeUnary(null, false, false, forInit), '**', false);
    }

    private parseBranches(test: RawNode, start: number, forInit: ForInit): RawNode {
      this.next();
      const consequent = this.parseMaybeAssign();
      this.expect(colon);
      const alternate = this.parseMaybeAssign(forInit);
      return { type: 'ConditionalExpression', start, end: this.lastTokEnd, test, consequent, alternate };
    }

    private parseAssignment(left: RawNode, start: number, forInit: ForInit): RawNode {
      const operator = this.value;
      // A name that began a simple operand is plain, so it needs no check.
      if (left.type !== 'MemberExpression' && left.type !== 'Identifier') {
        this.checkLValSimple(this.type === eq ? this.toAssignable(left, false) : left);
      }
      this.next();
      const right = this.parseMaybeAssign(forInit);
      return { type: 'AssignmentExpression', start, end: this.lastTokEnd, operator, left, right };
    }
  };
}
