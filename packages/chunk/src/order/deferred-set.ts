import type { Survey } from '../survey.js';

/** The modules that run on demand. It only grows, which is why ordering comes to an end. */
export class DeferredSet {
  readonly modules = new Set<number>();
  readonly #survey: Survey;

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  has(node: number): boolean {
    return this.modules.has(node);
  }

  /** A cycle is deferred as a whole. An external module cannot be. */
  add(node: number): void {
    if (node >= this.#survey.moduleCount || this.modules.has(node)) return;
    for (const member of this.#survey.cycleOf[node] ?? [node]) this.modules.add(member);
  }

  /** Repeats `step` until it defers nothing more. */
  settle<Result>(step: () => Result): Result {
    for (;;) {
      const { size } = this.modules;
      const result = step();
      if (this.modules.size === size) return result;
    }
  }
}
