/**
 * What a module does, as operations on a stack of values. Nothing here says whether an operation is harmless:
 * that depends on what its values turn out to be, which only linking can settle.
 *
 * An operation is one word, with the `Op` in its low bits, followed by the operands named below. The high bits hold
 * `[x]` where that is noted, and otherwise the source offset. `a b → c` is the effect on the stack. An `end` operand
 * is the position after the block that follows the operation.
 */
export const enum Op {
  /** `[part]`. What follows belongs to this part. */
  Enter,
  /** `[part]`. Back in an enclosing part. */
  Resume,

  /** The current part stands directly in a `try` block. */
  InTry,
  /** `[Literal]` → value */
  Literal,
  /** `[n]` → n */
  Integer,
  /** `[string]` → the number that it spells */
  Number,
  /** `[string]` → string */
  String,
  /** → regular expression */
  RegExp,
  This,
  NewTarget,
  /** → the running function */
  Callee,
  Pop,
  /** `a → a a` */
  Dup,
  /** `a b → a b a b` */
  DupPair,
  /** `a b c → b c a` */
  Rotate,
  /** `a →`, handed to code that cannot be followed. */
  Leak,
  /** `Reason`. An effect, whatever the values. */
  Effect,

  /** `binding` → value */
  Read,
  /** The same, where an inner binding may still be in its dead zone. */
  ReadEarly,
  /** `reference` → value of a top-level binding */
  ReadTopLevel,
  /** `string` → value */
  ReadGlobal,
  /** The same, after or under a `typeof`, so that it cannot throw. */
  ProbeGlobal,
  /** `binding`. `value →`, ending the dead zone. */
  Initialise,
  /** `binding`. `value →` */
  Assign,
  AssignEarly,
  /** `string`. `value →` */
  AssignGlobal,

  /** `string`. `object → value` */
  Get,
  /** `object key → value` */
  GetKey,
  /** `string`. `object → object value` */
  Method,
  /** `object key → object value` */
  MethodKey,
  /** `key → value` */
  GetSuper,
  /** `object key value → value` */
  Set,
  /** `object key → boolean` */
  Delete,
  /** `value → value`, throwing for `null` and `undefined`. */
  RequireObject,
  /** `iterable → array` */
  Iterate,
  /** `array → any of its elements` */
  AnyElement,
  /** `array → new array with some of its elements` */
  CopyElements,
  /** `object → new object with some of its properties` */
  CopyRest,
  /** `object → any of its keys` */
  AnyKey,

  /** → object */
  Object,
  /** `Definition`. `object key value → object`, for the current part. The object may be a class. */
  Define,
  /** `object prototype → object` */
  SetPrototype,
  /** `object source → object` */
  CopyProperties,
  /** `length`, or -1 if unknown. → array */
  Array,
  /** `index`, or -1 if unknown. `array value → array` */
  Element,
  /** See `FunctionField`. → function */
  Function,
  /** A declaration. It leaves nothing on the stack, and is found through `BindingField.Function`. */
  HoistedFunction,
  /** `named`: as `FunctionField.Named`. `undefined → class` */
  Class,
  /** The same. `heritage → class` */
  DerivedClass,
  /** `class → class`, running its static fields and blocks. */
  FinishClass,
  /** `[index]` → value */
  Argument,
  /** `[index]` → array */
  RestArguments,

  /** `count`, `CallFlag`. `callee arguments → result`, with the receiver first under `CallFlag.Receiver`. */
  Call,
  /** `count`, `CallFlag`. `callee arguments → object` */
  New,
  /** `count`, `CallFlag`. `arguments → this` */
  SuperCall,
  /** `end`. The author says that the block, the callee of an annotated call, has no effects. */
  Trust,
  /** `index` into `dynamicImports`. `specifier → promise` */
  Import,
  /** `→`. A direct `eval` can see the bindings around it. */
  Eval,
  /** `value → value` */
  Await,
  /** `value → value` */
  Yield,

  /** `Operator`. `a → result` */
  Unary,
  /** `Operator`. `a b → result` */
  Binary,

  /** `alternate`, `end`. `test →`, or `test → value` in a `Conditional` part. */
  Branch,
  /** `[Operator]`, `end`. `left → value`. The block gives the right operand. */
  ShortCircuit,
  /** The same for `a ||= b` and its kin, which have no parts of their own. */
  LogicalAssign,
  /** `[OptionalFlag]`, `end`. The block is the rest of an optional chain. */
  Optional,
  /** `end`. `value → value`. The block gives the default for `undefined`. */
  Default,
  /** `end`. The block may or may not run, and leaves the stack as deep as it was. */
  Maybe,
  /** `end`. The block runs again and again until a `Jump` or `ExitUnless` leaves the current part. */
  Loop,
  /** `end`. The block's operations run in an unknown order. */
  Unordered,
  /** `[cases]`, `end`, then where each test ends, then where each body ends. `value →`. `default` has an empty test. */
  Switch,
  /** `test →` */
  ExitUnless,
  /** `target`, `end`. A `Jump` to the same target lands after the block. */
  Target,
  /** `target`: a part to `break` out of, or the complement of a loop to `continue`. */
  Jump,
  /** `handler`, `finaliser`, `end` */
  Try,
  /** `value →` */
  Return,
  /** `value →` */
  Throw,
}

export const enum OpWord {
  Bits = 7,
  Mask = 127,
  /** The largest `[x]`. Offsets beyond it wrap round. */
  Largest = 0x1ffffff,
}

export const enum Literal {
  Undefined,
  Null,
  True,
  False,
  /** A string too long to be worth knowing. */
  LongString,
  BigInt,
  Unknown,
}

/** The operands of `Op.Function`, counted from its word. The body's operations follow, up to the end of its part. */
export const enum FunctionField {
  Part = 1,
  Flags,
  /** How many parameters come before any rest parameter. */
  Parameters,
  /** How many of them the function looks at, counting up to the last such one. */
  UsedParameters,
  /** The top-level binding from which it takes its `.name`, or -1. */
  Named,
  /** The binding `f`, if it uses `this` only in `f.call(this)` and `f.apply(this)`. Otherwise -1. */
  PassesThisTo,
  Body,
}

export const enum FunctionFlag {
  Arrow = 1,
  Async = 2,
  Generator = 4,
  /** A method, an accessor or a field's initialiser: it has no `prototype`. */
  Method = 8,
  UsesThis = 16,
  UsesNewTarget = 32,
  UsesArguments = 64,
  HasRest = 128,
  NoSideEffects = 256,
  DerivedConstructor = 512,
  /** It may call `super` twice, or never. */
  UnusualSuper = 1024,
}

export const enum CallFlag {
  Receiver = 1,
  /** A spread argument hides which value goes to which parameter. */
  Spread = 2,
  Annotated = 4,
  /** The arguments are `Argument` parts, and the first of them is the rest of the word, by `Shift.ArgumentPart`. */
  ArgumentParts = 8,
}

/** How far an index is shifted to make room for flags. */
export const enum Shift {
  Use = 3,
  ArgumentPart = 4,
}

export const enum OptionalFlag {
  /** There is a receiver under the value that is tested. */
  DropsReceiver = 1,
  /** The chain leaves a receiver under its result, as in `(a?.b)()`. */
  LeavesReceiver = 2,
}

export const enum Definition {
  Value,
  Getter,
  Setter,
  Constructor,
  /** The value is the function that initialises the field. */
  Field,
  /** The same for a private field, and for a static block, whose results have no key. */
  Initialiser,
  PrivateMethod,
  AutoAccessor,
  KindMask = 7,
  /** In a class: it goes on the class, not on its prototype or instances. */
  Static = 8,
  InClass = 16,
}

export const enum Operator {
  Not,
  Negate,
  Plus,
  BitNot,
  Typeof,
  Void,
  /** `++` and `--`. */
  Step,
  /** What a template does to a substitution. */
  ToString,
  /** What a computed key does to its value. */
  ToKey,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Power,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  Equal,
  NotEqual,
  Identical,
  NotIdentical,
  In,
  Instanceof,
  And,
  Or,
  Coalesce,
}

/** Why an operation could not be proven harmless. */
export const enum Reason {
  Call,
  Construct,
  Get,
  Set,
  Delete,
  Coerce,
  Iterate,
  Inspect,
  Throw,
  DeadZone,
  ReadGlobal,
  AssignGlobal,
  Extend,
  Await,
  Import,
  Eval,
  Debugger,
  Dispose,
  Decorate,
  Jsx,
  PrivateName,
  EndlessLoop,
  FeatureTest,
  Nesting,
}
