import type { Edit } from '../syntax/edits.js';

export const RUNTIME_ID = '\0roll:commonjs';

/** Followed by an index into the importer's `requires`. */
export const REQUIRE_PREFIX = '\0roll:require/';

/** The properties of `import.meta` that stand for the path from the chunk to the module's file. */
export const SOURCE_PATH = 'ROLL_SOURCE_PATH';

export interface Require {
  readonly specifier: string;
  readonly offset: number;
  /** `always`: it runs when the module does. `caught`: the module is ready for it to fail. */
  readonly when: 'always' | 'sometimes' | 'caught';
}

/** What the `commonjs` plugin leaves in a module's `meta`. */
export interface FileFacts {
  /**
   * - `commonjs`: the module's default export is a function that runs the file once and returns its exports.
   * - `script`: it is bare and imported, and runs as it is.
   */
  readonly format: 'commonjs' | 'script' | 'module';
  /** It has no module syntax of either kind, so it needs a wrapper only if it is required. */
  readonly isBare: boolean;
  readonly requires: readonly Require[];
  /** The names that Node would let an `import` see, and the specifiers whose names it would add. */
  readonly exports: readonly string[];
  readonly reexports: readonly string[];
  readonly hasExports: boolean;
  /** It asks whether it is the program's main module. */
  readonly checksMain: boolean;
  readonly shebang: string;
}

export interface Notice {
  readonly level: 'error' | 'warn' | 'info';
  readonly code: string;
  readonly message: string;
  readonly offset: number;
}

export interface Conversion {
  readonly facts: FileFacts | null;
  readonly edits: readonly Edit[];
  readonly notices: readonly Notice[];
}

/**
 * The small modules that stand between a file and its users.
 * - `node`, `loose`, `interop`: CommonJS as an `import` sees it. See `facade.ts`.
 * - `entry`: the same for an entry point.
 * - `required`: an ES module or JSON as `require` sees it.
 * - `external`, `optional`, `missing`: what `require` gives for a module that is not in the bundle.
 */
export type Role = 'node' | 'loose' | 'interop' | 'entry' | 'required' | 'external' | 'optional' | 'missing';

export const PROXY_ID = /\?commonjs-(node|loose|interop|entry|required|external|optional|missing)$/;

/** An entry has no `\0`, since its name and place become those of an output file. */
export function proxyId(target: string, role: Role): string {
  return `${role === 'entry' ? '' : '\0'}${target}?commonjs-${role}`;
}

export function parseProxyId(id: string): { target: string; role: Role } {
  const match = PROXY_ID.exec(id)!;
  const role = match[1] as Role;
  return { target: id.slice(role === 'entry' ? 0 : 1, match.index), role };
}

/** What a proxy imports to reach its target. */
export const TARGET = '\0roll:target';

export function factsOf(info: { readonly meta: Record<string, unknown> } | null): FileFacts | undefined {
  return (info?.meta['roll:commonjs'] as FileFacts | null | undefined) ?? undefined;
}
