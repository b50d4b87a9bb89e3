import type { Node } from 'acorn';
import {
  hasPartFlag,
  Literal,
  Op,
  OpWord,
  parentPart,
  PartField,
  PartFlag,
  type PartKind,
  type Reason,
} from '../model/index.js';
import { IntList } from './int-list.js';
import { allocateTable } from './tables.js';

/** A stretch of source. Nodes that a plugin made up may lack the offsets. */
export type Span = Pick<Node, 'start' | 'end'>;

/** Writes the operations and the parts of a module as the walk comes to them. */
export class Recorder {
  readonly operationList = new IntList();
  readonly partList = new IntList();
  readonly strings: string[] = [];
  readonly nodeStarts: Int32Array;
  /** The innermost open part. */
  part = -1;
  lacksOffsets = false;
  private readonly stringIndices = new Map<string, number>();

  constructor(codeLength: number) {
    this.nodeStarts = allocateTable((codeLength >> 5) + 1);
  }

  get operations(): Int32Array {
    return this.operationList.items;
  }

  get parts(): Int32Array {
    return this.partList.items;
  }

  get position(): number {
    return this.operationList.length;
  }

  get partCount(): number {
    return this.partList.length / PartField.Size;
  }

  emitOperand(operand: number): void {
    this.operationList.push(operand);
  }

  /** `high` is the operation's `[x]`, or its source offset. */
  emit(op: Op, high: number = 0): void {
    this.operationList.push(op | (high << OpWord.Bits));
  }

  emitWith(op: Op, high: number, operand: number): void {
    const list = this.operationList;
    const at = list.extend(2);
    list.items[at] = op | (high << OpWord.Bits);
    list.items[at + 1] = operand;
  }

  emitLiteral(literal: Literal): void {
    this.emit(Op.Literal, literal);
  }

  emitString(text: string): void {
    this.emit(Op.String, this.intern(text));
  }

  emitEffect(reason: Reason, node: Span): void {
    this.emitWith(Op.Effect, node.start, reason);
  }

  /** Leaves room for an operand that holds a position. Returns what `closeBlock` needs to fill it in. */
  reserve(): number {
    return this.operationList.push(0);
  }

  openBlock(op: Op, high: number = 0): number {
    this.emit(op, high);
    return this.reserve();
  }

  closeBlock(operand: number): void {
    this.operations[operand] = this.position;
  }

  /** Adds a part without entering it: its operations run only when it is called. */
  addPart(kind: PartKind, flags: number, node: Span, detail: number): number {
    const part = this.partCount;
    const { start = -1, end = -1 } = node;
    if (!(start >= 0)) this.lacksOffsets = true;
    const row = this.partList.extend(PartField.Size);
    const { parts } = this;
    parts[row + PartField.Kind] = kind;
    parts[row + PartField.Flags] = flags;
    parts[row + PartField.Start] = start >= 0 ? start : -1;
    parts[row + PartField.End] = end;
    parts[row + PartField.Parent] = this.part;
    parts[row + PartField.FirstUse] = 0;
    parts[row + PartField.Detail] = detail;
    return (this.part = part);
  }

  openPart(kind: PartKind, flags: number, node: Span, detail: number = -1): number {
    const part = this.addPart(kind, flags, node, detail);
    this.emit(Op.Enter, part);
    if (flags & PartFlag.InTry) this.emit(Op.InTry);
    return part;
  }

  /** Closes a statement. Whatever comes after a statement enters a part of its own, or restores its parent's. */
  closePart(): void {
    const { items: parts, length } = this.partList;
    const row = this.part * PartField.Size;
    parts[row + PartField.Next] = length / PartField.Size;
    parts[row + PartField.OperationsEnd] = this.operationList.length;
    this.part = parts[row + PartField.Parent];
  }

  /** Closes a part in the middle of its parent's operations. */
  closeInnerPart(): void {
    this.closePart();
    this.emit(Op.Resume, this.part);
  }

  flagPart(part: number, flag: PartFlag): void {
    this.parts[part * PartField.Size + PartField.Flags] |= flag;
  }

  /** Flags a part and those around it. */
  flagOutwards(flag: PartFlag, part: number = this.part): void {
    const { parts } = this;
    for (; part >= 0 && !hasPartFlag(parts, part, flag); part = parentPart(parts, part)) this.flagPart(part, flag);
  }

  flagWorthRunning(part: number = this.part): void {
    this.flagOutwards(PartFlag.WorthRunning, part);
  }

  setDetail(part: number, detail: number): void {
    this.parts[part * PartField.Size + PartField.Detail] = detail;
  }

  markStart(offset: number): void {
    this.nodeStarts[offset >> 5] |= 1 << (offset & 31);
  }

  intern(text: string): number {
    let index = this.stringIndices.get(text);
    if (index === undefined) this.stringIndices.set(text, (index = this.strings.push(text) - 1));
    return index;
  }
}
