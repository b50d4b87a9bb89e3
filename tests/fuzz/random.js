import { unsafeUniformIntDistribution, xoroshiro128plus } from 'pure-rand';

/** Random choices that depend on the seed alone. */
export class Random {
  #generator;

  constructor(seed) {
    // Neighbouring seeds start with like numbers until the generator has jumped.
    this.#generator = xoroshiro128plus(seed).jump();
  }

  /** Both ends included. */
  int(min, max) {
    return unsafeUniformIntDistribution(min, max, this.#generator);
  }

  chance(probability) {
    return this.int(0, 9999) < probability * 10_000;
  }

  pick(items) {
    return items[this.int(0, items.length - 1)];
  }

  times(min, max, make) {
    return Array.from({ length: this.int(min, max) }, (_, index) => make(index));
  }

  shuffle(items) {
    const left = [...items];
    return Array.from({ length: left.length }, () => left.splice(this.int(0, left.length - 1), 1)[0]);
  }

  some(items, probability) {
    return [...items].filter(() => this.chance(probability));
  }

  /** Calls one of `[weight, make]`, and another while the result is `null`, `undefined` or `false`. */
  choose(choices) {
    const left = choices.filter(([weight]) => weight > 0);
    while (left.length > 0) {
      let ticket = this.int(
        1,
        left.reduce((sum, [weight]) => sum + weight, 0),
      );
      const [[, make]] = left.splice(
        left.findIndex(([weight]) => (ticket -= weight) <= 0),
        1,
      );
      const result = make();
      if (result !== null && result !== undefined && result !== false) return result;
    }
    return null;
  }
}
