import { FunctionField, FunctionFlag, PartField } from '@roll/analyse/model';
import type { Module } from '@roll/graph/model';
import type { Effect } from '../model/index.js';
import { Abstract, type Key, Truth, Type, UNSET, type Value } from './values.js';

/** The birth of something that stands for many real things, none of which a write can be sure to change. */
export const MANY = -1;

/** A module's tables, in the shape that the hot loop wants. */
export class Unit {
  readonly module: Module;
  readonly operations: Int32Array;
  readonly parts: Int32Array;
  readonly bindings: Int32Array;
  readonly references: Int32Array;
  readonly strings: readonly string[];
  readonly firstPart: number;
  readonly firstBinding: number;
  readonly frame: Frame;
  hasRun = false;
  /** It is in a cycle whose order depends on the entry, so others may find its variables in their dead zones. */
  isDoubtful = false;
  namespace: HeapObject | null = null;

  constructor(module: Module, firstPart: number, firstBinding: number) {
    const { summary } = module;
    this.module = module;
    this.operations = summary.operations;
    this.parts = summary.parts;
    this.bindings = summary.bindings;
    this.references = summary.references;
    this.strings = summary.strings;
    this.firstPart = firstPart;
    this.firstBinding = firstBinding;
    this.frame = new Frame(this, null, 0, -1);
  }
}

/** A variable, or anything else that holds one value. */
export class Cell {
  declare value: Value;
  /** The time of its creation, or `MANY`. */
  declare birth: number;
  /** A `CellFlag`. */
  declare flags: number;
  /** The shared frames to run again when it changes. */
  declare readers: Frame[] | null;
  declare readonly frame: Frame;
  /** The mark of its binding. */
  declare readonly mark: number;

  constructor(value: Value, frame: Frame, mark: number, flags: number) {
    this.value = value;
    this.birth = frame.birth;
    this.flags = flags;
    this.readers = null;
    this.frame = frame;
    this.mark = mark;
  }
}

export const enum CellFlag {
  /** Code that is not followed can read it, so whatever it holds, now or later, escapes. */
  Leaks = 1,
  /** Code that may run at any time writes it. */
  Volatile = 2,
  Reassigned = 4,
  /** A top-level binding that has its one value. */
  Final = 8,
  /** Control may have passed its declaration by. */
  Unsure = 16,
  Doubtful = 32,
}

/**
 * One call of a function, followed with its very arguments, or one run of a module. A *shared* frame instead stands
 * for all the other calls of a function, whenever they happen, and is run again when anything that it read changes.
 */
export class Frame {
  declare readonly unit: Unit;
  declare readonly closure: Closure | null;
  declare readonly parent: Frame | null;
  /** The frame whose `this` it sees. */
  declare readonly owner: Frame;
  declare readonly depth: number;
  declare readonly cells: (Cell | undefined)[];
  /** `MANY` for a shared frame. */
  declare birth: number;
  /** The mark of the top-level part whose code made the call, or -1. */
  declare readonly root: number;
  declare caller: Frame | null;
  declare part: number;
  /** The part in which the author has vouched for what is being done, or -1. */
  declare trustedPart: number;
  /** The targets of jumps that may have been taken and have not landed. */
  declare exits: number[] | null;
  declare args: readonly Value[];
  declare self: Cell | null;
  declare newTarget: Cell | null;
  declare result: Cell | null;
  declare shared: SharedState | null;

  constructor(unit: Unit, closure: Closure | null, birth: number, root: number) {
    this.unit = unit;
    this.closure = closure;
    this.parent = closure === null ? null : closure.scope;
    this.owner = closure?.is(FunctionFlag.Arrow) ? closure.scope.owner : this;
    this.depth = closure === null ? 0 : closure.scope.depth + 1;
    this.cells = [];
    this.birth = birth;
    this.root = root;
    this.caller = null;
    this.part = closure === null ? 0 : closure.part;
    this.trustedPart = -1;
    this.exits = null;
    this.args = NO_ARGUMENTS;
    this.self = null;
    this.newTarget = null;
    this.result = null;
    this.shared = null;
  }
}

export class SharedState {
  /** Its node in `Facts.edges`. */
  readonly node: number;
  /** Running it again is costly, so whatever takes two values is given up on at once. */
  readonly isLarge: boolean;
  effect: Effect | null = null;
  /** The object that each of its operations creates, the same in every run. */
  objects: Map<number, HeapObject> | null = null;
  unknownCell: Cell | null = null;
  runs = 0;
  isStale = false;
  isRunning = false;
  /** It was run so often that it now assumes nothing, and so need never run again. */
  hasGivenUp = false;

  constructor(node: number, isLarge: boolean) {
    this.node = node;
    this.isLarge = isLarge;
  }
}

export const NO_ARGUMENTS: readonly Value[] = [];
/** Any number of arguments, all of which have escaped. */
export const ANY_ARGUMENTS: readonly Value[] = [];

export const enum PropertyFlag {
  Writable = 1,
  Enumerable = 2,
  Configurable = 4,
  Ordinary = 7,
  Hidden = 5,
  /** `value` is the getter. */
  Accessor = 8,
  MayBeAbsent = 16,
  /** Something depends on it, so what defines and writes it must stay. */
  Read = 32,
}

export class Property {
  declare value: Value;
  declare setter: Value;
  declare flags: number;
  /** The marks of the parts of a literal or class that define the value or getter, and the setter. Or -1. */
  declare definer: number;
  declare setterDefiner: number;

  constructor(value: Value, flags: number) {
    this.value = value;
    this.setter = undefined;
    this.flags = flags;
    this.definer = -1;
    this.setterDefiner = -1;
  }
}

export const enum ObjectKind {
  Plain,
  Array,
  Closure,
  Class,
  Builtin,
  /** An instance of a built-in class, such as a `Map`. What it holds inside has escaped. */
  Exotic,
  Namespace,
  /** What `import()` gives, and what that resolves to. */
  Import,
  ImportedNamespace,
}

export const enum ObjectFlag {
  /** Code that is not followed can reach it: nothing is known of its properties any more. */
  Escaped = 1,
  /** Its keys are listed, or all of its properties read. */
  AllRead = 2,
  /** Whatever its properties hold, now or later, escapes. */
  LeaksValues = 4,
  Volatile = 8,
  /** It may not be extensible. */
  Sealed = 16,
  /** `rest` covers names as well as indices. */
  NamedRest = 32,
  /** All of its properties are already as vague as `rest`. */
  Blurred = 64,
  HasOwnPrototype = 128,
  /** It changes after its module has run. */
  ChangesLater = 256,
  /** It has, or may have, an accessor or a property that is not writable. */
  HasAccessors = 512,
  /** A constructor has returned it in place of its own `this`. */
  ReplacedThis = 1024,
}

/** An object whose identity is known. */
export class HeapObject extends Abstract {
  declare readonly kind: ObjectKind;
  declare flags: number;
  declare properties: Map<Key, Property> | null;
  /** What keys without a property of their own may hold. `UNSET` if there are none. */
  declare rest: Value;
  declare prototype: Value;
  declare readonly birth: number;
  /** The mark of the part that creates it. Unless that part, and `root`, stay, the object never exists. */
  declare readonly site: number;
  declare readonly root: number;
  declare readonly frame: Frame;
  declare readers: Frame[] | null;

  constructor(kind: ObjectKind, prototype: Value, frame: Frame, birth: number, site: number, root: number) {
    // Code tests whether a built-in exists in order to supply it, and such tests must stay.
    super(Type.Object, kind === ObjectKind.Builtin ? Truth.Maybe : Truth.Yes);
    this.kind = kind;
    this.flags = 0;
    this.properties = null;
    this.rest = UNSET;
    this.prototype = prototype;
    this.birth = birth;
    this.site = site;
    this.root = root;
    this.frame = frame;
    this.readers = null;
  }

  has(flag: ObjectFlag): boolean {
    return (this.flags & flag) !== 0;
  }
}

export class Closure extends HeapObject {
  /** The position of its `Op.Function` in the operations of `scope.unit`. */
  declare readonly position: number;
  declare readonly part: number;
  /** The length of its operations. */
  declare readonly size: number;
  declare readonly traits: number;
  /** See `FunctionField.Named`. */
  declare readonly named: number;
  declare readonly scope: Frame;
  /** Where `super` looks, and for a constructor, its class. */
  declare home: HeapObject | null;
  declare constructs: ClassObject | null;
  declare sharedFrame: Frame | null;
  /** Stands for all the objects that `new` makes of it in shared frames. */
  declare instance: HeapObject | null;

  constructor(scope: Frame, position: number, prototype: Value, birth: number, root: number) {
    const { operations, parts, firstPart } = scope.unit;
    const part = operations[position + FunctionField.Part];
    super(ObjectKind.Closure, prototype, scope, birth, firstPart + part, root);
    this.position = position;
    this.part = part;
    this.size = parts[part * PartField.Size + PartField.OperationsEnd] - position;
    this.traits = operations[position + FunctionField.Flags];
    this.named = operations[position + FunctionField.Named];
    this.scope = scope;
    this.home = null;
    this.constructs = null;
    this.sharedFrame = null;
    this.instance = null;
  }

  is(trait: FunctionFlag): boolean {
    return (this.traits & trait) !== 0;
  }
}

export interface Field {
  /** `UNSET` for a private field or a static block. */
  readonly key: Value;
  readonly initialiser: Value;
  readonly part: number;
}

export class ClassObject extends HeapObject {
  isDerived = false;
  hasPrivateMethods = false;
  /** The mark of the binding that names it, or -1. */
  named = -1;
  instancePrototype!: HeapObject;
  constructorFunction: Closure | null = null;
  fields: Field[] = [];
  staticFields: Field[] = [];
  instance: HeapObject | null = null;
}

/** A standard object or function, such as `Array.prototype.map`. */
export class Builtin extends HeapObject {
  path = '';
  /** What a call of it does: a `Behaviour`. */
  behaviour: unknown = null;
  readonly absentKeys = new Set<Key>();
}

/** A module's namespace, or something that leads to it. */
export class ModuleObject extends HeapObject {
  target!: Unit;
}

export function isObject(value: Value): value is HeapObject {
  return typeof value === 'object' && value !== null && value.type === Type.Object;
}

export function isKind(value: Value, kind: ObjectKind): boolean {
  return isObject(value) && value.kind === kind;
}

export function isClosure(value: Value): value is Closure {
  return isKind(value, ObjectKind.Closure);
}

export function isClass(value: Value): value is ClassObject {
  return isKind(value, ObjectKind.Class);
}

export function isBuiltin(value: Value): value is Builtin {
  return isKind(value, ObjectKind.Builtin);
}
