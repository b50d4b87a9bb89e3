import type { ChunkScope } from '../chunk-scope.js';
import type { Format } from '../model/index.js';
import { wrapAmd } from './amd.js';
import { wrapCjs } from './cjs.js';
import { wrapEs } from './es.js';
import { wrapIife } from './iife.js';
import { wrapSystem } from './system.js';
import { wrapUmd } from './umd.js';
import type { Wrapper } from './wrapper.js';

interface FormatRules {
  readonly wrap: (scope: ChunkScope) => Wrapper;
  /** How many levels the code inside the wrapper is indented. */
  readonly depth: number;
  readonly allowsAwait: boolean;
  /** Node can run the file as a command. */
  readonly keepsShebang: boolean;
}

export const FORMATS: Readonly<Record<Format, FormatRules>> = {
  amd: { wrap: wrapAmd, depth: 1, allowsAwait: false, keepsShebang: false },
  cjs: { wrap: wrapCjs, depth: 0, allowsAwait: false, keepsShebang: true },
  es: { wrap: wrapEs, depth: 0, allowsAwait: true, keepsShebang: true },
  iife: { wrap: wrapIife, depth: 1, allowsAwait: false, keepsShebang: false },
  system: { wrap: wrapSystem, depth: 3, allowsAwait: true, keepsShebang: false },
  umd: { wrap: wrapUmd, depth: 1, allowsAwait: false, keepsShebang: false },
};
