import { type AcornParser, type ParserClass, tokens } from './acorn.js';

export interface RestartableParser extends AcornParser {
  /** Begins on another module. Only for a parser whose last module had no error, which leaves all its stacks empty. */
  restart(input: string): void;
}

/** Setting a parser up takes acorn as long as parsing a small module does. */
export function restartable(Base: ParserClass): ParserClass {
  return class extends Base implements RestartableParser {
    restart(input: string): void {
      this.input = input;
      this.pos = this.start = this.end = this.lastTokStart = this.lastTokEnd = 0;
      this.yieldPos = this.awaitPos = this.awaitIdentPos = 0;
      this.potentialArrowAt = this.statementStart = -1;
      this.type = tokens.eof;
      this.value = null;
      this.exprAllowed = true;
      this.containsEsc = this.potentialArrowInForAwait = this.inTemplateElement = false;
      this.context = this.initialContext();
      this.enterScope(this.scopeStack.pop()!.flags);
      if (input.startsWith('#!')) this.skipLineComment(2);
    }
  };
}
