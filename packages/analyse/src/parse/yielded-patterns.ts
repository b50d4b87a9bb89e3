import type { ForInit, ParserClass, RawNode } from './acorn.js';

/** In a generator method, acorn takes the slash of `yield /a/` for a division. */
export function yieldedPatterns(Base: ParserClass): ParserClass {
  return class extends Base {
    override parseYield(forInit: ForInit): RawNode {
      this.exprAllowed = true;
      return super.parseYield(forInit);
    }
  };
}
