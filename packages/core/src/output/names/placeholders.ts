import { fail, validationError } from '../../logs/errors.js';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$';
const OPENING = '!~{';
const CLOSING = '}~';
const MAX_LENGTH = 21;
const FRAME_LENGTH = OPENING.length + CLOSING.length;

/**
 * Stand-ins for hashes, such as `!~{001}~`, which plugins know by their shape. Each is as long as its hash, so
 * source maps stay right when it is replaced.
 */
export class Placeholders {
  private count = 0;

  get isEmpty(): boolean {
    return this.count === 0;
  }

  create(length: number, option: string): string {
    let digits = '';
    for (let rest = ++this.count; rest > 0; rest >>= 6) digits = DIGITS[rest & 63] + digits;
    if (length > MAX_LENGTH) {
      fail(validationError(`A hash in "output.${option}" has at most ${MAX_LENGTH} characters, not ${length}.`));
    }
    if (digits.length + FRAME_LENGTH > length) {
      const message = `A hash of ${length} characters in "output.${option}" is too short. This many chunks need ${digits.length + FRAME_LENGTH}.`;
      fail(validationError(message));
    }
    return OPENING + digits.padStart(length - FRAME_LENGTH, '0') + CLOSING;
  }

  /** `valueOf` gives `undefined` for text that only looks like a placeholder. */
  replace(text: string, valueOf: (placeholder: string) => string | undefined): string {
    let result = '';
    let copied = 0;
    for (let at = this.isEmpty ? -1 : text.indexOf(OPENING); at >= 0; at = text.indexOf(OPENING, at + 1)) {
      const candidate = text.slice(at, at + MAX_LENGTH);
      const length = candidate.indexOf(CLOSING) + CLOSING.length;
      const value = valueOf(candidate.slice(0, length));
      if (value === undefined) continue;
      result += text.slice(copied, at) + value;
      copied = at + length;
    }
    return result + text.slice(copied);
  }
}
