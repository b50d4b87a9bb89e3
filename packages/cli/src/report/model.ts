/** What `--report FILE.json` writes, and what the page shows. Sizes are UTF-8 bytes. Offsets count UTF-16 code units. */
export interface Report {
  readonly files: readonly ReportFile[];
  readonly modules: readonly ReportModule[];
  readonly steps: readonly ReportStep[];
}

export interface ReportFile {
  readonly name: string;
  readonly type: 'chunk' | 'asset';
  readonly bytes: number;
  /** Indices into `Report.modules`. */
  readonly modules: readonly number[];
}

export interface ReportModule {
  /** Relative to the working directory. */
  readonly path: string;
  /** The text that was shaken, that is, after plugins have transformed it. */
  readonly source: string;
  readonly keptBytes: number;
  readonly removedBytes: number;
  /** Consecutive stretches that cover the source. */
  readonly spans: readonly Span[];
}

/** Where a stretch of source ends, and the index of the step that keeps it, or one of the two constants below. */
export type Span = readonly [end: number, step: number];
export const REMOVED = -1;
/** Kept, with no cause of its own: the space and comments between statements. */
export const UNEXPLAINED = -2;

/** One link in the chain that keeps code. */
export interface ReportStep {
  readonly kind: string;
  /** An index into `Report.modules`. */
  readonly module: number;
  readonly start: number;
  readonly line: number;
  readonly reason: string;
  readonly advice?: string;
  /** The step before this one, or -1 at the start of a chain. */
  readonly cause: number;
}
