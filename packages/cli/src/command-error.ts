/** A mistake in how the command was called, or in a file that it was pointed to. */
export function commandError(code: string, message: string, details: object = {}): Error {
  return Object.assign(new Error(message), { name: 'RollupError', code }, details);
}
