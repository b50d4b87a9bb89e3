import { tokens } from './acorn.js';
import type { ParserClass, RawNode } from './acorn.js';

type Phase = 'source' | 'defer';

const TRIVIA = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;

function skipTrivia(input: string, offset: number): number {
  TRIVIA.lastIndex = offset;
  TRIVIA.test(input);
  return TRIVIA.lastIndex;
}

/** Whether the `source` before `offset` is the name of a default import, as in `import source from 'x'`. */
function endsDefaultImport(input: string, offset: number): boolean {
  const next = skipTrivia(input, offset);
  if (input[next] === ',') return true;
  return input.startsWith('from', next) && /["']/.test(input.charAt(skipTrivia(input, next + 4)));
}

/** Adds `import source`, `import defer`, their dynamic forms, and `assert` in the place of `with`. */
export function importSyntax(Base: ParserClass): ParserClass {
  return class extends Base {
    private phase: Phase | null = null;

    override parseImport(node: RawNode): RawNode {
      super.parseImport(node);
      if (this.phase !== null) node.phase = this.phase;
      this.phase = null;
      return node;
    }

    override parseImportSpecifiers(): RawNode[] {
      if (this.isContextual('source') && !endsDefaultImport(this.input, this.end)) {
        this.phase = 'source';
        this.next();
        return [this.parseImportDefaultSpecifier()];
      }
      if (this.isContextual('defer') && this.input[skipTrivia(this.input, this.end)] === '*') {
        this.phase = 'defer';
        this.next();
      }
      return super.parseImportSpecifiers();
    }

    override parseWithClause(): RawNode[] {
      if (this.isContextual('assert') && !this.canInsertSemicolon()) this.type = tokens._with;
      return super.parseWithClause();
    }

    override parseExprImport(forNew?: boolean): RawNode {
      const dot = skipTrivia(this.input, this.end);
      const word = this.input[dot] === '.' ? skipTrivia(this.input, dot + 1) : -1;
      const phase = word < 0 ? undefined : ['source', 'defer'].find((name) => this.input.startsWith(name, word));
      if (phase === undefined) return super.parseExprImport(forNew);
      const node = this.startNode();
      this.next();
      this.expect(tokens.dot);
      if (!this.isContextual(phase)) this.unexpected();
      this.next();
      if (forNew || this.type !== tokens.parenL) this.unexpected();
      node.phase = phase;
      return this.parseDynamicImport(node);
    }
  };
}
