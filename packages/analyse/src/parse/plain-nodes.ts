import type { ParserClass, RawNode } from './acorn.js';

function initialise(this: RawNode, start: number): void {
  this.type = '';
  this.start = start;
  this.end = 0;
}
initialise.prototype = Object.prototype;

/** Unlike a literal, a constructor leaves room inside the object for the fields that acorn adds later. */
const PlainNode = initialise as unknown as new (start: number) => RawNode;

/** Makes every node a plain object, as plugins get them from Rollup, and not an instance of acorn's `Node`. */
export function plainNodes(Base: ParserClass): ParserClass {
  return class extends Base {
    override startNode(): RawNode {
      return new PlainNode(this.start);
    }

    override startNodeAt(start: number): RawNode {
      return new PlainNode(start);
    }

    /** acorn copies only the key of a shorthand property. */
    override copyNode({ type, start, end, name }: RawNode): RawNode {
      return { type, start, end, name };
    }
  };
}
