import { contexts, tokens } from '../acorn.js';
import type { AcornParser, ParserClass, RawNode, TokenType } from '../acorn.js';
import { NOT_ASCII, toAscii } from './ascii.js';
import { findWord } from './words.js';

const enum Char {
  Tab = 9,
  LineFeed = 10,
  Return = 13,
  Space = 32,
  DoubleQuote = 34,
  Quote = 39,
  ParenLeft = 40,
  ParenRight = 41,
  Star = 42,
  Comma = 44,
  Dot = 46,
  Slash = 47,
  Zero = 48,
  Nine = 57,
  Semicolon = 59,
  Equals = 61,
  Greater = 62,
  BracketLeft = 91,
  Backslash = 92,
  BracketRight = 93,
  LineSeparator = 0x2028,
  ParagraphSeparator = 0x2029,
}

const { name, num, string, dot, comma, semi, eq, parenL, bracketL, bracketR } = tokens;

const IS_WORD_CHAR = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w$]/.test(String.fromCharCode(code))));
const NO_BYTES: Uint8Array = new Uint8Array(0);
const REST_OF_LINE = /.*/y;
const PLAIN_TEMPLATE_TEXT = /[^`$\\\r]*/y;
/** Up to here a double holds every integer. */
const MAX_EXACT_DIGITS = 15;

export interface FastTokenParser extends AcornParser {
  /** Whether the current token, if it is a name, is one without a special meaning anywhere. */
  isPlainName: boolean;
}

export type FastTokenParserClass = new (...args: ConstructorParameters<ParserClass>) => FastTokenParser;

/** Reads the common tokens in their common forms. Whatever is rare or wrong is left to acorn. */
export function fastTokens(Base: ParserClass): ParserClass {
  return class extends Base implements FastTokenParser {
    isPlainName = false;
    private bytes = NO_BYTES;
    // acorn adds this field at the first template, which would give parsers two shapes.
    override inTemplateElement = false;

    override parse(): RawNode {
      this.bytes = toAscii(this.input);
      const program = super.parse();
      this.bytes = NO_BYTES;
      return program;
    }

    override next(ignoreEscapeInKeyword?: boolean): void {
      if (this.containsEsc) return super.next(ignoreEscapeInKeyword);
      this.lastTokStart = this.start;
      this.lastTokEnd = this.end;
      this.nextToken();
    }

    override nextToken(): void {
      const { bytes, context } = this;
      if (context.length === 0 || context[context.length - 1].override !== undefined) return this.readRareToken();
      let pos = this.pos;
      let code = bytes[pos];
      for (;;) {
        while (code === Char.Space || code === Char.Tab || code === Char.LineFeed || code === Char.Return) {
          code = bytes[++pos];
        }
        const end = code === Char.Slash ? this.skipComment(pos) : pos;
        if (end === pos) break;
        code = bytes[(pos = end)];
      }
      this.start = this.pos = pos;
      if (code === NOT_ASCII || code < Char.Space) return this.readRareToken();
      if (IS_WORD_CHAR[code] === 0) return this.readPunctuation(code, pos);
      return code >= Char.Zero && code <= Char.Nine ? this.readDecimal(pos) : this.readAsciiWord(pos);
    }

    override canInsertSemicolon(): boolean {
      if (this.type === tokens.eof || this.type === tokens.braceR) return true;
      for (let pos = this.lastTokEnd; pos < this.start; pos++) {
        if (isLineBreak(this.input.charCodeAt(pos))) return true;
      }
      return false;
    }

    override readTmplToken(): void {
      const { input, pos } = this;
      PLAIN_TEMPLATE_TEXT.lastIndex = pos;
      PLAIN_TEMPLATE_TEXT.test(input);
      const end = PLAIN_TEMPLATE_TEXT.lastIndex;
      if (end === pos || !(input.startsWith('`', end) || input.startsWith('${', end))) return super.readTmplToken();
      this.pos = end;
      this.finishToken(tokens.template, input.slice(pos, end));
    }

    private readRareToken(): void {
      this.isPlainName = false;
      super.nextToken();
    }

    /** The end of the comment at `start`, or `start` if no complete one stands there. */
    private skipComment(start: number): number {
      const { input } = this;
      const second = this.bytes[start + 1];
      let end = start;
      if (second === Char.Star) {
        const close = input.indexOf('*/', start + 2);
        if (close >= 0) end = close + 2;
      } else if (second === Char.Slash) {
        REST_OF_LINE.lastIndex = start;
        REST_OF_LINE.test(input);
        end = REST_OF_LINE.lastIndex;
      }
      const { onComment } = this.options;
      if (end > start && typeof onComment === 'function') {
        onComment(second === Char.Star, input.slice(start, end), start, end);
      }
      return end;
    }

    private readAsciiWord(start: number): void {
      const { bytes } = this;
      let hash = 0;
      let end = start;
      for (; ; end++) {
        const code = bytes[end];
        if (code === NOT_ASCII || code === Char.Backslash) return this.readRareToken();
        if (IS_WORD_CHAR[code] === 0) break;
        hash = (Math.imul(hash, 31) + code) | 0;
      }
      const word = findWord(this.input, bytes, start, end, hash);
      this.containsEsc = false;
      this.isPlainName = word.isPlain;
      if (word.isPlain) return this.setToken(name, word.text, end, false);
      if (word.type.updateContext === null && this.type !== dot && this.type !== tokens.questionDot) {
        return this.setToken(word.type, word.text, end, word.type.beforeExpr);
      }
      this.pos = end;
      this.finishToken(word.type, word.text);
    }

    /** Reads `0`, `12` and `1.5`. Short digits divided by a power of ten round once, as the exact value does. */
    private readDecimal(start: number): void {
      const { bytes } = this;
      let digits = 0;
      let scale = 0;
      let end = start;
      for (; ; end++) {
        const code = bytes[end];
        if (code >= Char.Zero && code <= Char.Nine) {
          if (end > start && digits === 0 && scale === 0) return this.readRareToken();
          digits = digits * 10 + (code - Char.Zero);
          scale *= 10;
        } else if (code === Char.Dot && scale === 0) scale = 1;
        else if (code === NOT_ASCII || code === Char.Backslash || IS_WORD_CHAR[code] === 1) return this.readRareToken();
        else break;
      }
      if (end - start > MAX_EXACT_DIGITS) return this.readRareToken();
      this.setToken(num, scale === 0 ? digits : digits / scale, end, false);
    }

    private readPunctuation(code: number, pos: number): void {
      const following = this.bytes[pos + 1];
      switch (code) {
        case Char.Dot:
          if (following >= Char.Dot && following <= Char.Nine) break;
          return this.setToken(dot, undefined, pos + 1, false);
        case Char.Comma:
          return this.setToken(comma, undefined, pos + 1, true);
        case Char.Semicolon:
          return this.setToken(semi, undefined, pos + 1, true);
        case Char.ParenLeft:
          if (this.type.keyword !== undefined) break;
          this.context.push(contexts.p_expr);
          return this.setToken(parenL, undefined, pos + 1, true);
        case Char.ParenRight:
          if (this.context[this.context.length - 1] !== contexts.p_expr) break;
          this.context.pop();
          return this.setToken(tokens.parenR, undefined, pos + 1, false);
        case Char.Equals:
          if (following === Char.Equals || following === Char.Greater) break;
          return this.setToken(eq, '=', pos + 1, true);
        case Char.BracketLeft:
          return this.setToken(bracketL, undefined, pos + 1, true);
        case Char.BracketRight:
          return this.setToken(bracketR, undefined, pos + 1, false);
        case Char.Quote:
        case Char.DoubleQuote:
          return this.readSimpleString(code, pos);
        case Char.Slash:
        case Char.Backslash:
          return this.readRareToken();
      }
      this.getTokenFromCode(code);
    }

    private readSimpleString(quote: number, start: number): void {
      const { input, bytes } = this;
      for (let end = start + 1; end < input.length; end++) {
        const code = bytes[end];
        if (code === quote) return this.setToken(string, input.slice(start + 1, end), end + 1, false);
        if (code === Char.Backslash || code === Char.LineFeed || code === Char.Return) break;
      }
      this.readRareToken();
    }

    private setToken(type: TokenType, value: unknown, end: number, expressionMayFollow: boolean): void {
      this.end = this.pos = end;
      this.type = type;
      this.value = value;
      this.exprAllowed = expressionMayFollow;
    }
  };
}

function isLineBreak(code: number): boolean {
  return (
    code === Char.LineFeed || code === Char.Return || code === Char.LineSeparator || code === Char.ParagraphSeparator
  );
}
