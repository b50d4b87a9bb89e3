import type { Binding, BindingKind as ScopeBindingKind } from '@roll/scope';
import { BindingField, BindingFlag, BindingKind } from '../model/index.js';
import type { Span } from '../walk/recorder.js';
import { allocateTable } from '../walk/tables.js';
import type { Walker } from '../walk/walker.js';

const KINDS: Readonly<Record<ScopeBindingKind, BindingKind>> = {
  var: BindingKind.Var,
  let: BindingKind.Let,
  const: BindingKind.Const,
  using: BindingKind.Const,
  function: BindingKind.Function,
  class: BindingKind.Class,
  parameter: BindingKind.Parameter,
  catch: BindingKind.Parameter,
  arguments: BindingKind.Parameter,
  import: BindingKind.Import,
  'function-name': BindingKind.OwnName,
  'class-name': BindingKind.OwnName,
};

/** The `bindings` of a summary, while its columns are being filled in. */
export class BindingTable {
  readonly rows: Int32Array;
  readonly topLevelCount: number;
  /** The binding of the anonymous default export, or -1. */
  readonly defaultBinding: number;
  private readonly ids: number[];

  constructor(walker: Walker) {
    const { bindings, current: topLevel } = walker.scopes;
    this.ids = new Array<number>(bindings.length);
    this.rows = allocateTable((bindings.length + (walker.anonymousDefault ? 1 : 0)) * BindingField.Size);
    let next = 0;
    for (const binding of bindings) if (binding.scope === topLevel) this.add(walker, binding, next++);
    this.defaultBinding = walker.anonymousDefault ? next++ : -1;
    if (walker.anonymousDefault) {
      const row = [walker.intern('default'), BindingKind.Default, 0, 0, 0, 0, walker.frame.slots++];
      this.rows.set([...row, walker.anonymousDefault.part, -1], this.defaultBinding * BindingField.Size);
    }
    this.topLevelCount = next;
    for (const binding of bindings) if (binding.scope !== topLevel) this.add(walker, binding, next++);
    for (const binding of bindings) if (binding.scope.kind === 'function-body') this.entangle(binding);
  }

  idOf(binding: Binding): number {
    return this.ids[binding.index];
  }

  get(id: number, field: BindingField): number {
    return this.rows[id * BindingField.Size + field];
  }

  set(id: number, field: BindingField, value: number): void {
    this.rows[id * BindingField.Size + field] = value;
  }

  flag(id: number, flags: BindingFlag): void {
    this.rows[id * BindingField.Size + BindingField.Flags] |= flags;
  }

  has(id: number, flags: BindingFlag): boolean {
    return (this.get(id, BindingField.Flags) & flags) !== 0;
  }

  private add(walker: Walker, binding: Binding, id: number): void {
    const { rows } = this;
    const frame = walker.bindingFrames[binding.index];
    const {
      start = 0,
      end = walker.code.length,
      id: name,
    } = binding.scope.node as Partial<Span> & { id?: Span | null };
    const row = id * BindingField.Size;
    this.ids[binding.index] = id;
    rows[row + BindingField.Name] = walker.intern(binding.name);
    rows[row + BindingField.Kind] = KINDS[binding.kind];
    rows[row + BindingField.Flags] = binding.scope.kind === 'switch' ? BindingFlag.InSwitch : 0;
    rows[row + BindingField.ScopeStart] = name?.end ?? start;
    rows[row + BindingField.ScopeEnd] = end;
    rows[row + BindingField.Depth] = frame.depth;
    rows[row + BindingField.Slot] = frame.slots++;
    rows[row + BindingField.Part] = -1;
    rows[row + BindingField.Function] = -1;
  }

  /** A `var` in the body starts with the value of a parameter of the same name. */
  private entangle(binding: Binding): void {
    const parameter = binding.scope.parent!.getBinding(binding.name);
    if (parameter === null) return;
    this.flag(this.idOf(binding), BindingFlag.Entangled);
    this.flag(this.idOf(parameter), BindingFlag.Entangled);
  }
}
