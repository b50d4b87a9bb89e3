/** One link in the chain that keeps code in the bundle. */
export interface Step {
  readonly kind: 'export' | 'effect' | 'use' | 'write' | 'call' | 'contains' | 'module';
  /** The id of the module. */
  readonly module: string;
  readonly start: number;
  readonly end: number;
  /** Counted from 1. */
  readonly line: number;
  /** The line of source at `start`, trimmed. */
  readonly code: string;
  /** Why this step is kept, as a phrase: `uses "Vector3"`. */
  readonly reason: string;
  /** For an effect: what the author could do about it. */
  readonly advice?: string;
}

export interface Explanation {
  /** The name of the binding, or the id of the module, that was asked about. */
  readonly subject: string;
  readonly module: string;
  readonly isKept: boolean;
  /** From an entry's export or a side effect to the subject. Empty for removed code. */
  readonly steps: readonly Step[];
}
