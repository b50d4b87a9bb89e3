import { type Binding, type DeclarationKind, type Reference, ReferenceFlags, ScopeBuilder } from '@roll/scope';
import type { AnyNode, Expression, Identifier, MemberExpression } from 'acorn';
import type * as estree from 'estree';
import {
  type AnonymousDefault,
  type BindingWrite,
  type Directive,
  type DynamicImport,
  FunctionFlag,
  type MemberPath,
  type MetaProperty,
  type ModuleRequest,
  type Op,
  PartFlag,
  PartKind,
  partKind,
  type Problem,
  type Range,
  type ReExport,
  ReferenceFlag,
  type Site,
} from '../model/index.js';
import type { Annotations } from './annotations.js';
import { Recorder, type Span } from './recorder.js';

/** What the parent of an expression does with it. */
export const enum Use {
  Value = 0,
  Unused = 1,
  /** A callee, a tag, or the operand of `delete` or `typeof`: a reference means more there than its value. */
  Reference = 2,
  /** An anonymous function or class would get a name there. */
  Naming = 4,
}

/** The module, a function, a static block or a field's initialiser: code that has variables of its own. */
export class Frame {
  readonly parent: Frame | null;
  readonly depth: number;
  /** The frame whose `this` and `arguments` this one sees. */
  readonly owner: Frame;
  /** It is a function declaration, which can be called before the code above it has run. */
  readonly isHoisted: boolean;
  /** Its `Function` or `Module` part. */
  part = 0;
  flags = 0;
  slots = 0;
  superCalls = 0;
  thisUses = 0;
  /** Each `f` of `f.call(this)` and `f.apply(this)`. */
  readonly thisTakers: Mention[] = [];
  targets: JumpTarget[] = [];

  constructor(parent: Frame | null, isArrow: boolean, isHoisted: boolean) {
    this.parent = parent;
    this.depth = parent === null ? 0 : parent.depth + 1;
    this.owner = isArrow && parent !== null ? parent.owner : this;
    this.isHoisted = isHoisted;
  }
}

export interface JumpTarget {
  readonly kind: 'loop' | 'switch' | 'label';
  readonly label: string | null;
  readonly part: number;
}

/** An identifier that names a variable. Which one is known only when the walk is over. */
export class Mention {
  declare readonly reference: Reference;
  declare readonly identifier: Identifier;
  /** `ReferenceFlag`s. */
  declare flags: number;
  declare part: number;
  declare readonly frame: Frame;
  /** The operations that read and write it, or -1. */
  declare readAt: number;
  declare writeAt: number;
  /** For the name of a function declaration: where the function is recorded. */
  declare functionAt: number;
  /** The longest chain of static keys that starts here. */
  declare path: MemberExpression | null;
  declare pathUse: MemberPath['use'];
  /** Its row in `references`, once it is known to name a top-level binding. */
  declare row: number;

  constructor(reference: Reference, identifier: Identifier, flags: number, part: number, frame: Frame) {
    this.reference = reference;
    this.identifier = identifier;
    this.flags = flags;
    this.part = part;
    this.frame = frame;
    this.readAt = -1;
    this.writeAt = -1;
    this.functionAt = -1;
    this.path = null;
    this.pathUse = 'read';
    this.row = -1;
  }
}

/** A function or class that takes its `.name` from a variable. */
export interface Naming {
  /** `null` stands for the anonymous default export. */
  readonly mention: Mention | null;
  /** The operand that receives the binding. */
  readonly operand: number;
  /** The anonymous function or class, or `null` for a declaration. */
  readonly value: Span | null;
}

export type PendingWrite = Omit<BindingWrite, 'references'> & { readonly mentions: readonly Mention[] };

/** The state of the one walk over a module. The visitors are in other files, and reach each other through it. */
export abstract class Walker extends Recorder {
  readonly code: string;
  /** The names in the module's JSX pragmas, once some JSX has been met. */
  jsxFactories: readonly string[] | null = null;
  readonly annotations: Annotations;
  readonly scopes = new ScopeBuilder({ sourceType: 'module' });
  frame = new Frame(null, false, false);
  /** The frame of each binding, by `Binding.index`. */
  readonly bindingFrames: Frame[] = [];
  readonly mentions: Mention[] = [];
  readonly namings: Naming[] = [];
  readonly writes: PendingWrite[] = [];
  /** Each function's position, and the mentions that declare its parameters (`null` for a pattern). */
  readonly signatures: { readonly position: number; readonly parameters: readonly (Mention | null)[] }[] = [];

  readonly outerFunctions: number[] = [];
  readonly thisForwards: { readonly position: number; readonly takers: readonly Mention[] }[] = [];

  readonly requests: ModuleRequest[] = [];
  readonly imports: { binding: Binding; request: number; name: string | null; start: number }[] = [];
  readonly namespaceNames = new Set<string>();
  readonly localExports: { name: string; local: string | null; start: number }[] = [];
  readonly reExports: ReExport[] = [];
  readonly starExports: number[] = [];
  anonymousDefault:
    | (Omit<AnonymousDefault, 'binding' | 'aliasOf'> & { alias: Mention | null; writeAt: number })
    | null = null;
  readonly dynamicImports: DynamicImport[] = [];
  readonly metaProperties: MetaProperty[] = [];
  readonly topLevelThis: Site[] = [];
  readonly topLevelAwaits: Site[] = [];
  readonly directEvals: (Site & { readonly visible: ScopeBuilder['current'] })[] = [];
  readonly directives: Directive[] = [];
  readonly multilineLiterals: Range[] = [];
  readonly problems: Problem[] = [];
  /** The targets of plain `name = value`. */
  readonly assigned: Mention[] = [];

  /** Globals that an enclosing `typeof` test has shown to exist. */
  readonly provenGlobals: string[] = [];
  statementStart = -1;
  /** Where the callee of the latest `new` starts. */
  constructedStart = -1;
  isInForHead = false;
  /** The `Named` operand of the function or class that was finished last. */
  lastNamed = -1;
  /** A function to which an annotation before its statement applies. */
  annotatedFunction: AnyNode | null = null;

  constructor(code: string, annotations: Annotations) {
    super(code.length);
    this.code = code;
    this.annotations = annotations;
  }

  /** Records an expression, whose operations leave one value on the stack. */
  abstract expression(node: Expression, use: Use): void;
  abstract statement(node: AnyNode, flags: number): void;

  enterScope(node: AnyNode): void {
    this.scopes.enter(node as estree.Node);
    this.claimBindings();
  }

  leaveScope(node: AnyNode): void {
    this.scopes.leave(node as estree.Node);
  }

  declare(identifier: Identifier, kind: DeclarationKind): Binding {
    const binding = this.scopes.declare(identifier, kind, identifier);
    this.claimBindings();
    return binding;
  }

  mention(
    identifier: Identifier,
    flags: number,
    reference: Reference = this.scopes.reference(identifier, ReferenceFlags.Read),
  ): Mention {
    const { start } = identifier;
    if (start === this.statementStart) flags |= ReferenceFlag.StartsStatement;
    if (start === this.constructedStart) flags |= ReferenceFlag.Constructed;
    this.markStart(start);
    const mention = new Mention(reference, identifier, flags, this.part, this.frame);
    this.mentions.push(mention);
    return mention;
  }

  emitRead(mention: Mention, op: Op): void {
    mention.readAt = this.position;
    this.emitWith(op, mention.identifier.start, 0);
  }

  emitWrite(mention: Mention, op: Op): void {
    mention.writeAt = this.position;
    this.emitWith(op, mention.identifier.start, 0);
  }

  /** Notes that the function or class just recorded takes its name from a variable. */
  nameLastValue(mention: Mention | null, value: Span | null): void {
    this.namings.push({ mention, operand: this.lastNamed, value });
  }

  flagOwner(flags: FunctionFlag): void {
    this.frame.owner.flags |= flags;
    if (flags & FunctionFlag.UsesThis) this.frame.owner.thisUses++;
  }

  site({ start, end }: Span): Site {
    const kind = partKind(this.parts, this.part);
    if (kind !== PartKind.Declarator && kind !== PartKind.Assignment && kind !== PartKind.DefaultExport) {
      return { start, end, part: this.part };
    }
    // These parts can become shells, so the site gets a part of its own that is simply kept or not.
    const part = this.addPart(PartKind.Operand, PartFlag.Required, { start, end }, -1);
    this.closePart();
    return { start, end, part };
  }

  noteAwait(node: Span): void {
    if (this.frame.depth === 0) this.topLevelAwaits.push(this.site(node));
  }

  /** Whether the text of a statement or a field ends without its semicolon. */
  lacksSemicolon(node: Span): boolean {
    return this.code.charCodeAt(node.end - 1) !== 59;
  }

  private claimBindings(): void {
    while (this.bindingFrames.length < this.scopes.bindings.length) this.bindingFrames.push(this.frame);
  }
}
