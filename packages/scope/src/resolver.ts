import type { Binding, Reference } from './scope.js';

const NONE = -1;

/**
 * Keeps the unresolved references to each name on a stack. When a scope closes, each of its bindings takes those that
 * were added since the scope opened. So a reference costs one look-up, however deep it stands.
 */
export class Resolver {
  private readonly references: Reference[];
  /** For each name, the position of its latest unresolved reference. */
  private readonly tops = new Map<string, { position: number }>();
  /** For each reference, the position of the one below it on its name's stack. */
  private below = new Int32Array(16);

  constructor(references: Reference[]) {
    this.references = references;
  }

  /** Takes note of the reference at `position`. */
  add(position: number, name: string): void {
    let top = this.tops.get(name);
    if (top === undefined) this.tops.set(name, (top = { position: NONE }));
    if (position >= this.below.length) {
      const grown = new Int32Array(position * 4);
      grown.set(this.below);
      this.below = grown;
    }
    this.below[position] = top.position;
    top.position = position;
  }

  /** Resolves to `binding` the open references to its name, from position `first` on. */
  claim(binding: Binding, first: number): void {
    const top = this.tops.get(binding.name);
    if (top === undefined) return;
    const { below, references } = this;
    let count = 0;
    for (let position = top.position; position >= first; position = below[position]) count++;
    if (count === 0) return;
    const claimed = new Array<Reference>(count);
    for (; count > 0; top.position = below[top.position]) {
      const reference = references[top.position];
      reference.binding = binding;
      claimed[--count] = reference;
    }
    binding.references = claimed;
  }
}
