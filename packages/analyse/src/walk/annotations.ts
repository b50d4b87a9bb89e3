import type { Problem, Range } from '../model/index.js';
import { skipTrivia } from '../model/index.js';

/** Prose that quotes an annotation is not one. */
const ANNOTATION = /(?<![`'"])[#@]__(PURE|NO_SIDE_EFFECTS)__/;
const SOURCE_MAP_COMMENT = /^\/[/*][#@]\s*sourceMappingURL=/;

interface Annotation extends Range {
  readonly kind: string;
  isUsed: boolean;
}

/** Finds which node each `@__PURE__` or `@__NO_SIDE_EFFECTS__` comment stands before. */
export class Annotations {
  private readonly all: Annotation[] = [];
  private readonly byTarget = new Map<number, Annotation[]>();
  private readonly sourceMapComments: Range[] = [];

  constructor(code: string, comments: readonly Range[]) {
    for (const { start, end } of comments) {
      const text = code.slice(start, end);
      const kind = ANNOTATION.exec(text)?.[1];
      if (SOURCE_MAP_COMMENT.test(text)) this.sourceMapComments.push({ start, end });
      else if (kind !== undefined) this.add(code, { kind, start, end, isUsed: false });
    }
  }

  /** Whether an annotation of this kind stands before `offset`. The outermost node that asks gets it. */
  take(kind: 'PURE' | 'NO_SIDE_EFFECTS', offset: number): boolean {
    if (this.all.length === 0) return false;
    const found = this.byTarget.get(offset)?.filter((each) => each.kind === kind && !each.isUsed) ?? [];
    for (const annotation of found) annotation.isUsed = true;
    return found.length > 0;
  }

  /** An annotation that applies to nothing could come to stand before something else, so it has to go. */
  staleComments(): Range[] {
    return [...this.sourceMapComments, ...this.unused().map(({ start, end }) => ({ start, end }))];
  }

  problems(): Problem[] {
    return this.unused().map(({ kind, start }) => ({
      severity: 'warning',
      code: 'INVALID_ANNOTATION',
      message: `This __${kind}__ comment does not stand before a ${kind === 'PURE' ? 'call' : 'function'}, so it is dropped.`,
      offset: start,
    }));
  }

  private unused(): Annotation[] {
    return this.all.filter((annotation) => !annotation.isUsed);
  }

  /** A node may start at any of the opening parentheses that follow, or just inside them. */
  private add(code: string, annotation: Annotation): void {
    this.all.push(annotation);
    for (let offset = skipTrivia(code, annotation.end); ; offset = skipTrivia(code, offset + 1)) {
      this.byTarget.set(offset, [...(this.byTarget.get(offset) ?? []), annotation]);
      if (code[offset] !== '(') return;
    }
  }
}
