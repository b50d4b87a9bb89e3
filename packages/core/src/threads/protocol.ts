export interface Task {
  readonly code: string;
  readonly jsx: boolean;
}

/** A worker answers each list of tasks with their encoded summaries, and an empty list once it has started. */
export type Answer = Uint8Array<ArrayBuffer>[];
