/** Columns of `ModuleSummary.bindings`. Binding `b` has its kind at `b * BindingField.Size + BindingField.Kind`. */
export const enum BindingField {
  /** An index into `strings`. */
  Name,
  Kind,
  Flags,
  /** The source range in which an inner binding hides outer ones of the same name. */
  ScopeStart,
  ScopeEnd,
  /** How many functions enclose the binding. */
  Depth,
  /** Its position among the variables of the function or module that holds it. */
  Slot,
  /** The part that declares it, or -1. */
  Part,
  /** For a function declaration: the position of its `Op.Function`. */
  Function,
  Size,
}

export const enum BindingKind {
  Import,
  Var,
  Let,
  /** Also `using` and `await using`. */
  Const,
  Function,
  Class,
  Parameter,
  /** The name by which a function expression or a class refers to itself. */
  OwnName,
  /** Holds the value of an anonymous `export default`. Its name is "default". */
  Default,
}

export const enum BindingFlag {
  /** Assigned somewhere other than in its one declaration. */
  Reassigned = 1,
  /** Direct `eval` can reach it, or it is the factory of preserved JSX, so its name must stay. */
  SeenByEval = 2,
  /** Used as a JSX tag, so its name must not start with a lower-case letter. */
  JsxTag = 4,
  /** A `var` that may be read while it is still `undefined`. */
  ReadEarly = 8,
  /** The target of `++`, `+=` or the like. */
  Counter = 16,
  /** Declared in a `switch`, where control can pass its declaration by. */
  InSwitch = 32,
  /** It shares its name with a parameter, and either's value can turn up in it. */
  Entangled = 64,
  /** Always holds a function that never looks at the `this` of a call. */
  IgnoresThis = 128,
}

/**
 * Columns of `ModuleSummary.references`: every identifier that names a top-level binding, declarations
 * included. Identifiers in `import` and `export { … }` lists are not among them. A class declaration's body
 * refers to the class through an inner `OwnName` binding, so `let B = class A {…}` is a valid rename.
 */
export const enum ReferenceField {
  Binding,
  /** -1 in a tree that a plugin made up, where the identifier has no place in the text. */
  Start,
  End,
  Flags,
  /** The innermost part that holds the reference. */
  Part,
  Size,
}

export const enum ReferenceFlag {
  Read = 1,
  Write = 2,
  /** The identifier that a declaration introduces. */
  Declaration = 4,
  /** A callee or a template tag: `a.b` in its place would pass `a` as `this`. */
  Call = 8,
  /** `{ a }`, in an object or a pattern: a rename has to spell out the key. */
  Shorthand = 16,
  /** The first token of a statement: a replacement that starts with `(` may join the line before. */
  StartsStatement = 32,
  /** A JSX tag, opening or closing. */
  JsxTag = 64,
  /** The callee of `new`, or the start of it: a call in its place needs parentheses. */
  Constructed = 128,
  /** Not in the text: the factory that preserved JSX will be compiled to call. */
  JsxFactory = 256,
}

/** A reference to an import, followed by static keys: `ns.a['b']`. Linking may bind it straight to an export. */
export interface MemberPath {
  readonly reference: number;
  readonly keys: readonly string[];
  /** Where the expression ends after each key. */
  readonly ends: readonly number[];
  /** What is done with the whole path. */
  readonly use: 'read' | 'call' | 'write';
}

/** An anonymous function or class that takes its `.name` from a top-level binding: `const f = () => {}`. */
export interface InferredName {
  readonly reference: number;
  readonly start: number;
  readonly end: number;
}

/** A place where top-level bindings get a value. */
export interface BindingWrite {
  /**
   * - `assignment`: `a = 1`, `a += 1`, `++a`. The expression's value is the new value.
   * - `postfix`: `a++`.
   * - `pattern`: `[a, b] = c`.
   * - `declarator`: `a = 1` or `{ a } = b` after `var`, `let` or `const`.
   * - `class`: a class declaration.
   * - `loop`: the head of `for…in` or `for…of`. The range is that of the loop's body.
   */
  readonly kind: 'assignment' | 'postfix' | 'pattern' | 'declarator' | 'class' | 'loop';
  readonly references: readonly number[];
  readonly start: number;
  readonly end: number;
  /** Where the initialiser of a declarator without a pattern starts, parentheses included. Otherwise -1. */
  readonly valueStart: number;
  readonly isValueUsed: boolean;
}
