/**
 * Columns of `ModuleSummary.parts`. Parts form a tree, stored in preorder: part 0 is the module, the first child of
 * `p` is `p + 1`, and `Next` leads past the descendants of a part to its sibling.
 */
export const enum PartField {
  Kind,
  Flags,
  Start,
  End,
  Parent,
  Next,
  /** Where its operations end. */
  OperationsEnd,
  /** Its own entries in `ModuleSummary.uses` run from here to the `FirstUse` of the following part. */
  FirstUse,
  /** Depends on the kind. */
  Detail,
  Size,
}

export const enum PartKind {
  /** `Detail` is where a declaration can be inserted. */
  Module,
  /** As for `Module`. Effects inside a function never keep the function itself. */
  Function,
  Class,
  /** Any statement without a kind of its own. For a `break` or `continue` with a label, `Detail` is that `Label`. */
  Statement,
  Block,
  Label,
  /** An import, a list of exports or a directive: never kept as written. */
  Link,
  /** `export` or `export default` before a named declaration, which is its child. */
  Export,
  /** See `AnonymousDefault`. `Detail` is its binding. */
  DefaultExport,
  /** `Detail` is the length of its keyword. */
  Declaration,
  /** `Detail` is the binding, if the name may be dropped while the value stays. Otherwise -1. */
  Declarator,
  /** `name = value`, whose result is unused. `Detail` is as for `Declarator`. */
  Assignment,
  /** Its children are the test and one or two branches. */
  If,
  Conditional,
  Logical,
  Sequence,
  /** A child of the four kinds above that is an expression. Parentheses around it lie outside its range. */
  Operand,
  /** An argument of a plain call, and all that lies between the commas. `Detail` is its position. */
  Argument,
  Property,
  /** A method, field or static block of a class. */
  Member,
}

export const enum PartFlag {
  /** It stays whenever its parent does. */
  Required = 1,
  /** Everything inside it stays whenever it does. */
  Whole = 2,
  /** It is one of a list of statements or class members, and can go without a trace. */
  InList = 4,
  /** It ends by automatic semicolon insertion, which an edit to its neighbours could undo. */
  LacksSemicolon = 8,
  ValueUsed = 16,
  /** In its parent's place it would mean something else (a `this`, a `.name`, a deletion), unless written `(0, x)`. */
  Detach = 32,
  /** It stands in the head of a `for`, where `in` needs parentheses. */
  InForHead = 64,
  /** It stands directly in a `try` block. */
  InTry = 128,
  /** A statement that is one assignment. */
  Assigns = 256,
  /**
   * Something in it can go whatever its values are, or it loads code or changes a built-in. A function without this
   * flag and the next two need not be looked into while its arguments and all that it mentions are unknown.
   */
  WorthRunning = 512,
  /** It assigns to a variable of a function or module around it. */
  AssignsOuter = 1024,
  /** It has a constant or an object of its own, by which something might go. */
  HasKnownValues = 2048,
}

/** An entry of `ModuleSummary.uses` is `index << Shift.Use | flags`. */
export const enum UseFlag {
  /** The value is read. Without this flag the part only needs the name to be declared. */
  Read = 1,
  /** The index is into `references`. Otherwise it is an inner binding. */
  TopLevel = 2,
  /** An inner binding of the very function that uses it. */
  Own = 4,
}

/** Rows that are laid out by `PartField`. */
export type PartTable = Int32Array;

export function partKind(parts: PartTable, part: number): PartKind {
  return parts[part * PartField.Size + PartField.Kind];
}

export function hasPartFlag(parts: PartTable, part: number, flag: PartFlag): boolean {
  return (parts[part * PartField.Size + PartField.Flags] & flag) !== 0;
}

export function partStart(parts: PartTable, part: number): number {
  return parts[part * PartField.Size + PartField.Start];
}

export function partEnd(parts: PartTable, part: number): number {
  return parts[part * PartField.Size + PartField.End];
}

export function parentPart(parts: PartTable, part: number): number {
  return parts[part * PartField.Size + PartField.Parent];
}

export function nextPart(parts: PartTable, part: number): number {
  return parts[part * PartField.Size + PartField.Next];
}

export function partDetail(parts: PartTable, part: number): number {
  return parts[part * PartField.Size + PartField.Detail];
}

export function partCount(parts: PartTable): number {
  return parts.length / PartField.Size;
}

/** The binding whose name the part can do without, or -1. */
export function targetOf(parts: PartTable, part: number): number {
  const kind = partKind(parts, part);
  const hasTarget = kind === PartKind.Declarator || kind === PartKind.Assignment || kind === PartKind.DefaultExport;
  return hasTarget ? partDetail(parts, part) : -1;
}
