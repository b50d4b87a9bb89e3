import { parentPart, PartKind, partKind, type PartTable } from '@roll/analyse/model';
import type { Marks } from './marks.js';
import type { Effect } from './model/index.js';

export const enum Fact {
  Reached = 1,
  /** It, or a part inside it, has an effect: it stays if its function or module does. */
  Wanted = 2,
  /** It stays if its parent does. */
  Required = 4,
  /** A test came out true, or a logical operator went on to its right operand. */
  SawTrue = 8,
  SawFalse = 16,
  SawBoth = 24,
  /** The assignment itself may throw, so it keeps its target. */
  KeepsTarget = 32,
  /** What it does, or gets, depends on when it runs. */
  OrderSensitive = 64,
}

export interface NamespaceUse {
  /** The exports that are read through the object. `null` when any may be. */
  names: Set<string> | null;
  /** The exports that are called with the namespace as `this`, and may look at it. */
  readonly receivers: Set<string>;
}

/** What running the program on abstract values has shown, for all the times that each part runs. */
export class Facts {
  /** `Fact`s, by the mark of the part. */
  readonly parts: Uint8Array;
  readonly effects = new Map<number, Effect>();
  /** The marks of bindings whose function or class shows its `.name`. */
  readonly observedNames = new Set<number>();
  /** By mark: 1 for a part that was not run, inside which everything stays. */
  readonly wholeParts: Uint8Array;
  /** The marks of top-level parts in which an annotated call was not followed. */
  readonly skippedCalls: number[] = [];
  /** The marks of functions that were run, and of other parts whose whole content was weighed or given up on. */
  readonly entered: number[] = [];
  readonly namespaces = new Map<number, NamespaceUse>();
  /**
   * Triples `[source, condition, target]`: once `source` is marked, and `condition` unless it is -1, `target` is
   * wanted. Beyond the marks, a node stands for "some call of this function has to be made".
   */
  readonly edges: number[] = [];
  /** Nodes that hold from the start. */
  readonly roots: number[] = [];
  nodeCount: number;

  constructor(marks: Marks) {
    this.parts = new Uint8Array(marks.partCount);
    this.wholeParts = new Uint8Array(marks.partCount);
    this.nodeCount = marks.count;
  }

  /** Wants a part and those around it, up to their function or module. `base` is the mark of part 0. */
  want(table: PartTable, base: number, part: number): void {
    for (; (this.parts[base + part] & Fact.Wanted) === 0 && !isBody(table, part); part = parentPart(table, part)) {
      this.parts[base + part] |= Fact.Wanted;
    }
  }

  require(mark: number): void {
    if (mark >= 0) this.parts[mark] |= Fact.Required;
  }

  namespace(module: number): NamespaceUse {
    let use = this.namespaces.get(module);
    if (use === undefined) this.namespaces.set(module, (use = { names: new Set(), receivers: new Set() }));
    return use;
  }
}

export function isBody(table: PartTable, part: number): boolean {
  return partKind(table, part) <= PartKind.Function;
}
