import { fail, validationError } from '../../logs/errors.js';
import { isAbsolutePath } from '../../logs/paths.js';

const DEFAULT_HASH_LENGTH = 8;
const MAX_HASH_LENGTH = 32;

/** What each `[placeholder]` stands for. Hashes are asked for by length. */
export type Substitutions = Readonly<Record<string, string | ((length: number) => string)>>;

const leavesFolder = (path: string): boolean => isAbsolutePath(path) || /^\.\.?[/\\]/.test(path);

/** `option` is the name of the output option that the pattern is from. */
export function fillPattern(pattern: unknown, option: string, substitutions: Substitutions): string {
  const refuse = (cause: string): never =>
    fail(validationError(`Invalid pattern "${pattern}" for "output.${option}": ${cause}.`));
  if (typeof pattern !== 'string') return refuse('a pattern is a string');
  if (leavesFolder(pattern))
    refuse('it can be neither an absolute nor a relative path. For a subfolder, write "folder/[name].js"');

  return pattern.replace(/\[(\w+)(?::(\d+))?]/g, (placeholder, name: string, digits: string | undefined) => {
    const value = Object.hasOwn(substitutions, name) ? substitutions[name] : undefined;
    if (typeof value === 'function') {
      const length = digits === undefined ? DEFAULT_HASH_LENGTH : Number(digits);
      return length > MAX_HASH_LENGTH ? refuse(`a hash has at most ${MAX_HASH_LENGTH} characters`) : value(length);
    }
    if (value === undefined || digits !== undefined) {
      const known = Object.keys(substitutions).map((key) => `[${key}]`);
      return refuse(`"${placeholder}" is none of ${known.join(', ')}`);
    }
    return leavesFolder(value)
      ? refuse(`"${placeholder}" would be "${value}", which is an absolute or relative path`)
      : value;
  });
}
