/** Something wrong with the input. Stages report it as data, and the caller adds a code frame. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  /** Stable, and the same as Rollup's where Rollup has one. */
  readonly code: string;
  readonly message: string;
  /** The id of the module, when the stage knows it. */
  readonly module?: string;
  readonly offset?: number;
  /** Structured facts for programs, such as `binding`, `exporter` or `ids`. */
  readonly details?: Readonly<Record<string, unknown>>;
}
