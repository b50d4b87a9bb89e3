import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPlain, nullishness, Truth, truthOf, widen } from '../dist/interpret/values.js';

const constant = fc.oneof(fc.constantFrom(undefined, null, 0, -0, NaN, ''), fc.boolean(), fc.double(), fc.string());

test('what is known of two widened constants is true of both', () => {
  const property = fc.property(constant, constant, (first, second) => {
    fc.pre(!Object.is(first, second));
    const both = widen(first, second);
    expect(widen(second, first)).toBe(both);
    expect(isPlain(both)).toBe(true);
    for (const value of [first, second]) {
      expect([Truth.Maybe, truthOf(value)]).toContain(truthOf(both));
      expect([Truth.Maybe, nullishness(value)]).toContain(nullishness(both));
    }
  });
  fc.assert(property, { seed: 1 });
});
