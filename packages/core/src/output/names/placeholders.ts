import { fail, validationError } from '../../logs/errors.js';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$';
const PLACEHOLDER = /!~\{[\w$]{1,16}\}~/g;
const MAX_LENGTH = 21;
const FRAME_LENGTH = '!~{}~'.length;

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
    return `!~{${digits.padStart(length - FRAME_LENGTH, '0')}}~`;
  }

  /** `valueOf` gives `undefined` for text that only looks like a placeholder. */
  replace(text: string, valueOf: (placeholder: string) => string | undefined): string {
    return this.isEmpty ? text : text.replace(PLACEHOLDER, (placeholder) => valueOf(placeholder) ?? placeholder);
  }
}
