import { ReferenceField } from '@roll/analyse/model';
import type { ModuleGraph } from '@roll/graph/model';
import type { Facts } from '../facts.js';
import { Cause, type Marks } from '../marks.js';

export const enum Level {
  None,
  /** A binding whose name is needed, but whose value is not. */
  Named,
  Marked,
}

/** What stays, as far as marking has got. */
export class Marking {
  readonly graph: ModuleGraph;
  readonly marks: Marks;
  readonly facts: Facts;
  /** A `Level` for each mark and node. */
  readonly levels: Uint8Array;
  /** `null` if nobody will ask why. */
  readonly causes: Int32Array | null;
  /** 1 for the marks of parts inside which everything stays. What is inside has no cause of its own. */
  readonly whole: Uint8Array;
  /** By module: see `ModuleLiveness`. */
  readonly referenceSymbols: Int32Array[];
  readonly boundKeys: (Map<number, number> | undefined)[] = [];
  readonly hoistedVars: (number[] | undefined)[] = [];
  /** It needed a declaration that the round before had removed, and so is void. */
  isVoid = false;

  constructor(graph: ModuleGraph, marks: Marks, facts: Facts, notesCauses: boolean) {
    this.graph = graph;
    this.marks = marks;
    this.facts = facts;
    this.levels = new Uint8Array(facts.nodeCount);
    this.causes = notesCauses ? new Int32Array(facts.nodeCount).fill(Cause.None) : null;
    this.whole = facts.wholeParts.slice();
    const counts = graph.modules.map(({ summary }) => summary.references.length / ReferenceField.Size);
    const all = new Int32Array(counts.reduce((sum, count) => sum + count, 0)).fill(-1);
    let end = 0;
    this.referenceSymbols = counts.map((count) => all.subarray(end, (end += count)));
  }
}
