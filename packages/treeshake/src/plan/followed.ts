import {
  BindingField,
  bindingKind,
  BindingKind,
  hasPartFlag,
  nextPart,
  parentPart,
  partCount,
  firstUse,
  targetOf,
  PartFlag,
  PartKind,
  partKind,
  partStart,
  type PartTable,
  ReferenceField,
  UseFlag,
  Shift,
} from '@roll/analyse/model';
import type { Module, ModuleGraph, SymbolId } from '@roll/graph/model';
import type { Marks } from '../marks.js';
import { objectList } from '../object-list.js';
import { dependenciesWithEffects } from './dependencies.js';
import { Reach } from './reach.js';

/**
 * Guesses from names alone which top-level parts may be needed. Annotated calls are followed only there, so that
 * what unused code would leak does not keep anything. Too small a guess shows, and is then widened.
 */
export class FollowedParts extends Reach {
  /** By mark. See `Coverage.followed`. */
  readonly flags: Uint8Array;
  private readonly marks: Marks;
  private readonly reached: Uint8Array;
  private readonly modules: Module[] = objectList();
  /** Statements such as `A.b = …`, by the symbol that they fill in. */
  private readonly assignments = new Map<SymbolId, number[]>();

  constructor(graph: ModuleGraph, marks: Marks) {
    super(graph);
    this.marks = marks;
    this.flags = new Uint8Array(marks.partCount);
    this.reached = new Uint8Array(graph.modules.length);
    this.addEntries();
    this.finish();
  }

  /** Adds every top-level part that marking has included. */
  widen(included: Uint8Array): void {
    for (const module of this.graph.modules) {
      const base = this.marks.firstPart[module.index];
      for (const part of topLevelUnits(module.summary.parts)) if (included[base + part]) this.follow(module, part);
    }
    this.finish();
  }

  protected override reachModule(module: Module): void {
    if (this.reached[module.index]) return;
    this.reached[module.index] = 1;
    this.modules.push(module);
    const { parts } = module.summary;
    for (let part = 1; part < partCount(parts); part = nextPart(parts, part)) {
      const owner = hasPartFlag(parts, part, PartFlag.Assigns) ? assignedSymbol(module, part) : -1;
      if (module.sideEffects === 'no-treeshake' || (owner < 0 && !isDeclaration(parts, part)))
        this.follow(module, part);
      else if (this.assignments.has(owner)) this.assignments.get(owner)!.push(part);
      else if (owner >= 0) this.assignments.set(owner, [part]);
    }
  }

  protected override reachBinding(module: Module, binding: number): void {
    const { bindings, parts } = module.summary;
    let part = bindings[binding * BindingField.Size + BindingField.Part];
    while (part > 0 && !isTopLevelUnit(parts, part)) part = parentPart(parts, part);
    if (part > 0) this.follow(module, part);
    for (const assignment of this.assignments.get(module.symbols[binding]) ?? []) this.follow(module, assignment);
  }

  private follow(module: Module, part: number): void {
    const base = this.marks.firstPart[module.index];
    if (this.flags[base + part]) return;
    const end = nextPart(module.summary.parts, part);
    this.flags.fill(1, base + part, base + end);
    this.addUses(module, part, end);
  }

  private finish(): void {
    while (this.modules.length > 0 || this.step()) {
      const module = this.modules.pop();
      if (module !== undefined) for (const each of dependenciesWithEffects(this.graph, module)) this.reachModule(each);
    }
  }
}

function isDeclaration(parts: PartTable, part: number): boolean {
  const kind = partKind(parts, part);
  return kind <= PartKind.Class || (kind >= PartKind.Link && kind <= PartKind.Declaration);
}

function isWrapper(parts: PartTable, part: number): boolean {
  return partKind(parts, part) === PartKind.Export || partKind(parts, part) === PartKind.Declaration;
}

/** A top-level statement, or one declarator of it. */
function isTopLevelUnit(parts: PartTable, part: number): boolean {
  let parent = parentPart(parts, part);
  while (isWrapper(parts, parent)) parent = parentPart(parts, parent);
  return parent === 0;
}

function* topLevelUnits(parts: PartTable): Generator<number> {
  for (let part = 1; part < partCount(parts);) {
    if (isWrapper(parts, part)) part++;
    else {
      yield part;
      part = nextPart(parts, part);
    }
  }
}

/** The module's own binding that an assignment statement starts with, or -1. */
function assignedSymbol({ summary, symbols }: Module, statement: number): SymbolId {
  const { parts, uses, references } = summary;
  const inner = statement + 1;
  if (
    inner < nextPart(parts, statement) &&
    partKind(parts, inner) === PartKind.Assignment &&
    partStart(parts, inner) === partStart(parts, statement)
  ) {
    return symbols[targetOf(parts, inner)] ?? -1;
  }
  const last = firstUse(summary, inner);
  for (let at = firstUse(summary, statement); at < last; at++) {
    const row = (uses[at] >> Shift.Use) * ReferenceField.Size;
    if ((uses[at] & UseFlag.TopLevel) === 0 || references[row + ReferenceField.Start] !== partStart(parts, statement))
      continue;
    const binding = references[row + ReferenceField.Binding];
    return bindingKind(summary, binding) === BindingKind.Import ? -1 : symbols[binding];
  }
  return -1;
}
