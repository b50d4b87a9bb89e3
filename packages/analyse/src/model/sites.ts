import type { ImportAttributes } from './links.js';

export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A piece of syntax that an output format may have to rewrite, if its part is kept. */
export interface Site extends Range {
  readonly part: number;
}

export interface DynamicImport extends Site {
  /** `null` when the argument is not a plain string. */
  readonly specifier: string | null;
  readonly argument: Range;
  readonly options: Range | null;
  readonly attributes: ImportAttributes;
  readonly phase: 'evaluation' | 'source' | 'defer';
  /** It stands outside any function. */
  readonly isTopLevel: boolean;
}

/** `import.meta`, with its static property inside the range if there is one. */
export interface MetaProperty extends Site {
  readonly property: string | null;
}

export interface Directive extends Range {
  /** Without quotes: `use client`. */
  readonly text: string;
}
