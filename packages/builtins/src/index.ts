import type { BuiltinOptions } from './options.js';

export type * from './options.js';

export function builtins(_options: BuiltinOptions = {}): { name: string }[] {
  return [];
}
