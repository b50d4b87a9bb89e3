import { OpWord, parentPart, partStart, type Reason } from '@roll/analyse/model';
import type { ModuleGraph } from '@roll/graph/model';
import { Fact, Facts } from '../facts.js';
import type { Marks } from '../marks.js';
import type { Effect, TreeshakeOptions } from '../model/index.js';
import { objectList } from '../object-list.js';
import {
  type Builtin,
  type Closure,
  type Frame,
  HeapObject,
  MANY,
  type ModuleObject,
  type ObjectKind,
  type Property,
  Unit,
} from './heap.js';
import type { Key, Value } from './values.js';

/** Whether a module runs once it is imported. */
export const enum Chance {
  Never,
  Maybe,
  Surely,
}

/** Which code a round of interpretation follows. */
export interface Coverage {
  /** A `Chance` for each module. */
  readonly modules: Uint8Array;
  /** By mark: whether annotated calls are followed in this top-level part. `null` means everywhere. */
  readonly followed: Uint8Array | null;
  /** The outcome of the round before, when only the code that it kept is to be looked at. */
  readonly previous: { readonly included: Uint8Array; readonly facts: Facts } | null;
}

/** A write that matters only if something turns out to read its property. */
export interface PendingWrite {
  readonly object: HeapObject;
  readonly property: Property | null;
  readonly target: number;
}

/**
 * The state of the abstract interpreter. It runs top-level code in order, following calls with their arguments, and
 * treats a function that unknown code may call as able to run at any later time.
 */
export abstract class Machine {
  readonly graph: ModuleGraph;
  readonly options: Required<TreeshakeOptions>;
  readonly coverage: Coverage;
  readonly facts: Facts;
  readonly units: Unit[];

  readonly stack: Value[] = objectList();
  frame!: Frame;
  /** The outermost of the frames that called one another: a module's, or a shared one. */
  base!: Frame;
  isShared = false;
  /** The operation being run, and its position. */
  word = 0;
  position = 0;
  isReachable = true;
  /** Variables are taken to hold anything. The last resort of a loop or a function that does not settle. */
  assumesNothing = false;
  /** The running code may be there to find out whether the engine can run it. */
  isProbing = false;
  /** Counts the operations that might throw, so that a `catch` knows whether it can be reached. */
  risks = 0;
  loopDepth = 0;
  /** The built-in being constructed is the parent of a class. */
  isSuperCall = false;
  /** How deeply blocks and calls are nested, to spare the real stack. */
  nesting = 0;
  /** How many more operations may be spent on following calls and loops one by one. */
  fuel = 0;
  /** How many more may be spent on shared frames before precision gives way to speed. See `passOver`. */
  sharedFuel = 0;
  readonly spentOn = new Map<number, number>();

  clock = 1;
  /** A write to anything born before this time may or may not happen. */
  certainSince = 0;
  /** What was born before this time may have been changed by modules that load in another order. */
  runStart = 0;
  /** The earliest birth among the things that changed, by which a loop knows that it has settled. */
  oldestChange = Infinity;

  readonly staleFrames: Frame[] = objectList();
  readonly escapedClosures: Closure[] = objectList();
  /** One of the two lists above is not empty. */
  hasBacklog = false;
  readonly pendingWrites: PendingWrite[] = objectList();
  /** Objects of other modules that top-level parts read. */
  readonly foreignReads: { readonly object: HeapObject; readonly part: number }[] = objectList();
  readonly imports = new Map<Unit, ImportState>();
  readonly unsettledImports = new Set<ImportState>();
  readonly builtins = new Map<string, Builtin>();
  /** The built-in class that made an object, whose methods accept no other. */
  readonly brands = new Map<HeapObject, string>();
  readonly assignedGlobals = new Set<string>();
  readonly registeredSymbols = new Map<string, symbol>();
  objectPrototype!: Builtin;
  functionPrototype!: Builtin;
  arrayPrototype!: Builtin;

  constructor(graph: ModuleGraph, marks: Marks, options: Required<TreeshakeOptions>, coverage: Coverage) {
    this.graph = graph;
    this.options = options;
    this.coverage = coverage;
    this.facts = new Facts(marks);
    this.units = graph.modules.map(
      (module) => new Unit(module, marks.firstPart[module.index], marks.firstBinding[module.index]),
    );
  }

  // These close the circles between the interpreter's files.
  abstract run(start: number, end: number): void;
  abstract call(callee: Value, receiver: Value, args: readonly Value[]): Value;
  abstract escape(value: Value): void;
  abstract builtin(path: string): Builtin;
  abstract builtinProperty(builtin: Builtin, key: Key): Property | undefined;
  abstract readExport(namespace: ModuleObject, key: Key): Value;

  get partMark(): number {
    return this.frame.unit.firstPart + this.frame.part;
  }

  /** The mark of the top-level part that is running, or -1 in a shared frame. */
  get rootMark(): number {
    return this.isShared ? -1 : this.base.unit.firstPart + this.base.part;
  }

  /** The birth of something made now. */
  tick(): number {
    return this.isShared ? MANY : this.clock++;
  }

  /** Whether a write to something of this birth surely happens, and hits only that thing. */
  isCertain(birth: number): boolean {
    return !this.isShared && birth >= this.certainSince;
  }

  /** The object that the running operation made in an earlier run of this shared frame. */
  recall(variant: number = 0): HeapObject | undefined {
    return this.frame.shared?.objects?.get(this.position * 4 + variant);
  }

  remember<T extends HeapObject>(object: T, variant: number = 0): T {
    const { shared } = this.frame;
    if (shared !== null) (shared.objects ??= new Map()).set(this.position * 4 + variant, object);
    return object;
  }

  allocate(kind: ObjectKind, prototype: Value): HeapObject {
    return new HeapObject(kind, prototype, this.frame, this.tick(), this.partMark, this.rootMark);
  }

  /** The running operation could not be proven harmless. It must stay, and so must each call that led to it. */
  effect(reason: Reason, origin: Effect | null = null): void {
    const { facts } = this;
    this.risks++;
    const { shared, unit, part } = this.frame;
    if (
      shared !== null &&
      shared.effect !== null &&
      facts.parts[unit.firstPart + part] & Fact.Wanted &&
      this.frame.trustedPart < 0
    )
      return;
    for (let frame = this.frame; !this.keepsQuiet(frame); frame = frame.caller!) {
      facts.want(frame.unit.parts, frame.unit.firstPart, frame.part);
      if (frame.caller !== null) continue;
      if (frame.shared === null) this.noteTopLevelEffect(origin ?? this.describe(reason));
      else if (frame.shared.effect === null) {
        frame.shared.effect = origin ?? this.describe(reason);
        facts.roots.push(frame.shared.node);
      }
      break;
    }
    this.noteOrderMatters();
  }

  /**
   * Lists what has to stay for the running operation to change something born at `birth` in `home`: the operation,
   * and the calls that led to it, as far out as they are younger than that thing.
   */
  changers(birth: number, home: Frame | null, targets: number[]): number[] {
    targets.length = 0;
    for (let frame: Frame | null = this.frame; frame !== null && !this.keepsQuiet(frame); frame = frame.caller) {
      if (frame.closure?.part !== frame.part) targets.push(frame.unit.firstPart + frame.part);
      if (frame.shared === null ? birth >= frame.birth : home === frame) break;
      if (frame.shared !== null) targets.push(frame.shared.node);
    }
    return targets;
  }

  /** The running operation stays if its function does, though it is no reason to call that function. */
  keepInFunction(): void {
    const { unit, part } = this.frame;
    this.facts.want(unit.parts, unit.firstPart, part);
  }

  noteOrderMatters(): void {
    if (!this.isShared) this.facts.parts[this.rootMark] |= Fact.OrderSensitive;
  }

  /** Runs the shared frames that read something again, now that it has changed. */
  notify(changed: { readers: Frame[] | null; readonly birth: number }): void {
    if (changed.birth < this.oldestChange) this.oldestChange = changed.birth;
    if (changed.readers === null) return;
    for (const reader of changed.readers) this.makeStale(reader);
    changed.readers = null;
  }

  subscribe(source: { readers: Frame[] | null }): void {
    const { readers } = source;
    if (readers === null) source.readers = [this.frame];
    else if (readers[readers.length - 1] !== this.frame) readers.push(this.frame);
  }

  makeStale(frame: Frame): void {
    const shared = frame.shared!;
    if (shared.isStale || shared.hasGivenUp) return;
    shared.isStale = true;
    this.staleFrames.push(frame);
    this.sharedFuel -= frame.closure!.size;
    this.hasBacklog = true;
  }

  /** Inside an annotated call nothing keeps the call. But if the call stays, what was done on the way must stay too. */
  private keepsQuiet({ trustedPart, part, unit }: Frame): boolean {
    if (trustedPart < 0) return false;
    for (let inner = part; inner > trustedPart; inner = parentPart(unit.parts, inner)) {
      this.facts.require(unit.firstPart + inner);
    }
    return true;
  }

  private noteTopLevelEffect(effect: Effect): void {
    const { unit } = this.base;
    let statement = this.base.part;
    while (parentPart(unit.parts, statement) > 0) statement = parentPart(unit.parts, statement);
    if (!this.facts.effects.has(unit.firstPart + statement)) this.facts.effects.set(unit.firstPart + statement, effect);
  }

  private describe(reason: Reason): Effect {
    const { unit, part } = this.frame;
    const start = partStart(unit.parts, part);
    return {
      reason,
      module: unit.module.index,
      offset: start + (((this.word >>> OpWord.Bits) - start) & OpWord.Largest),
    };
  }
}

/** What `import()` of one module has led to. */
export interface ImportState {
  readonly unit: Unit;
  readonly promise: ModuleObject;
  readonly namespace: ModuleObject;
  /** Names that were read, or called, before the module could be asked about them. */
  readonly reads: string[];
  readonly calls: string[];
  hasEscaped: boolean;
}
