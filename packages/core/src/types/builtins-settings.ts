export type { BuiltinOptions as BuiltinsOptions } from '@roll/builtins';
