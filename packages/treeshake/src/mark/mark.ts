import {
  BindingField,
  BindingKind,
  firstUse,
  hasPartFlag,
  nextPart,
  parentPart,
  targetOf,
  PartField,
  PartFlag,
  PartKind,
  partKind,
  ReferenceField,
  UseFlag,
  Shift,
} from '@roll/analyse/model';
import { fallbacksOf, type Module, type ModuleGraph, type SymbolId } from '@roll/graph/model';
import { Fact, type Facts, isBody } from '../facts.js';
import { Cause, type Marks } from '../marks.js';
import { dependenciesWithEffects } from '../plan/dependencies.js';
import { givesValue, needsTest } from './children.js';
import { EdgeIndex } from './edges.js';
import { Level, Marking } from './marking.js';
import { MemberBinder } from './references.js';

/** What stands in the place of a module in the worklists, for marks that are not parts to visit. */
const EDGES_ONLY = -1;
const SYMBOL = -2;

export interface MarkOptions {
  readonly keepsEverything: boolean;
  readonly notesCauses: boolean;
  /** The levels of the round before, beyond which nothing may be marked. */
  readonly allowed: Uint8Array | null;
}

/** Marks what the entries lead to: a worklist over marks, each of which is visited once. */
export function mark(graph: ModuleGraph, marks: Marks, facts: Facts, options: MarkOptions): Marking {
  const marker = new Marker(new Marking(graph, marks, facts, options.notesCauses), options);
  for (const node of facts.roots) marker.add(node, Cause.Effect, EDGES_ONLY);
  for (const { module, signature } of graph.entries) {
    marker.execute(graph.modules[module], Cause.Entry);
    if (signature !== false) marker.useExports(graph.modules[module], null, Cause.Export);
  }
  if (options.keepsEverything) for (const module of graph.modules) marker.execute(module, Cause.Entry);
  marker.finish();
  return marker.marking;
}

class Marker {
  readonly marking: Marking;
  private readonly options: MarkOptions;
  private readonly levels: Uint8Array;
  private readonly partFacts: Uint8Array;
  private readonly edges: EdgeIndex;
  private readonly members: MemberBinder;
  /** Pairs of a mark and its module. Top-level code waits its turn, which keeps the chains of causes short. */
  private readonly queue: number[] = [];
  /** The same for all else. It is visited first, and last in, first out, while its module is still in the caches. */
  private readonly stack: number[] = [];
  /** The modules that `import()` loads, by the mark of its part. */
  private readonly imports = new Map<number, number[]>();

  constructor(marking: Marking, options: MarkOptions) {
    this.marking = marking;
    this.options = options;
    this.levels = marking.levels;
    this.partFacts = marking.facts.parts;
    this.edges = new EdgeIndex(marking.facts.edges, marking.facts.nodeCount);
    this.members = new MemberBinder(marking);
  }

  add(mark: number, cause: number, module: number, list: number[] = this.stack): void {
    if (this.levels[mark] === Level.Marked) return;
    this.levels[mark] = Level.Marked;
    this.blame(mark, cause);
    if (module !== EDGES_ONLY || this.edges.first(mark) >= 0) list.push(mark, module);
  }

  execute(module: Module, cause: number): void {
    this.add(this.marking.marks.firstPart[module.index], cause, module.index, this.queue);
  }

  useExports(module: Module, names: ReadonlySet<string> | null, cause: number): void {
    const exports = this.marking.graph.exportsOf(module.index).names;
    for (const name of names ?? exports.keys()) if (exports.has(name)) this.useSymbol(exports.get(name)!, true, cause);
    const needsFallback =
      (names === null && cause !== Cause.Export) || (names !== null && [...names].some((name) => !exports.has(name)));
    if (needsFallback)
      for (const fallback of fallbacksOf(this.marking.graph, module.index)) this.useSymbol(fallback, true, cause);
  }

  finish(): void {
    const { queue, stack } = this;
    for (let at = 0; at < queue.length || stack.length > 0;) {
      if (stack.length === 0) stack.push(queue[at++], queue[at++]);
      const module = stack.pop()!;
      const mark = stack.pop()!;
      if (module >= 0) this.visitPart(this.marking.graph.modules[module], mark);
      else if (module === SYMBOL) this.visitSymbol(mark - this.marking.marks.firstSymbol, mark);
      if (this.edges.first(mark) >= 0) this.followEdges(mark);
    }
  }

  private blame(mark: number, cause: number): void {
    const { causes } = this.marking;
    if (causes !== null && causes[mark] === Cause.None) causes[mark] = cause;
  }

  private followEdges(source: number): void {
    const { edges, levels } = this;
    const { marks, graph, causes } = this.marking;
    const cause = source < marks.count || causes === null ? source : causes[source];
    for (let edge = edges.first(source); edge >= 0; edge = edges.next(edge)) {
      const condition = edges.condition(edge);
      const target = edges.target(edge);
      if (levels[target] === Level.Marked) continue;
      if (condition >= 0 && levels[condition] !== Level.Marked) edges.add(condition, -1, target);
      else if (target >= marks.count) this.add(target, cause, EDGES_ONLY);
      else {
        const module = graph.modules[marks.moduleOf(target)];
        const part = target - marks.firstPart[module.index];
        if (!isBody(module.summary.parts, part)) this.want(module, part, cause);
      }
    }
  }

  /** Keeps a part and those around it: now if its function or module is kept, and otherwise when that is. */
  private want(module: Module, part: number, cause: number): void {
    const { parts } = module.summary;
    const base = this.marking.marks.firstPart[module.index];
    if (this.levels[base + part] === Level.Marked) return;
    let outer = parentPart(parts, part);
    while (this.levels[base + outer] !== Level.Marked && !isBody(parts, outer)) outer = parentPart(parts, outer);
    const isOpen = this.levels[base + outer] === Level.Marked;
    for (let inner = part; inner !== outer; inner = parentPart(parts, inner)) {
      if (isOpen) this.add(base + inner, cause, module.index, outer === 0 ? this.queue : this.stack);
      else this.partFacts[base + inner] |= Fact.Wanted;
      if (outer === 0) this.blame(base + inner, cause);
      cause = base + inner;
    }
  }

  private visitPart(module: Module, mark: number): void {
    const { parts } = module.summary;
    const { partFacts } = this;
    const base = this.marking.marks.firstPart[module.index];
    const part = mark - base;
    const row = part * PartField.Size;
    const kind: PartKind = parts[row + PartField.Kind];
    const flags = parts[row + PartField.Flags];
    if (part === 0) this.visitModule(module, mark);
    else this.visitChildOf(module, base, parts[row + PartField.Parent], part);
    const isOpaque = module.summary.isOpaque && part > 0;
    if (this.marking.whole[mark] !== 0 || flags & PartFlag.Whole || isOpaque)
      return this.visitWhole(module, base, part);
    for (let at = parts[row + PartField.FirstUse], last = firstUse(module.summary, part + 1); at < last; at++) {
      this.visitUse(module, module.summary.uses[at], mark);
    }
    if (module.dynamicImports.length > 0) this.visitImports(mark);
    if (partFacts[mark] & Fact.KeepsTarget || hasNamedValue(module, kind)) this.keepTarget(module, part, mark);

    const { allowed } = this.options;
    const end = parts[row + PartField.Next];
    for (
      let child = part + 1, position = 0;
      child < end;
      child = parts[child * PartField.Size + PartField.Next], position++
    ) {
      const isNeeded =
        partFacts[base + child] & (Fact.Wanted | Fact.Required) ||
        parts[child * PartField.Size + PartField.Flags] & PartFlag.Required ||
        (flags & PartFlag.ValueUsed && givesValue(kind, partFacts[mark], position));
      if (isNeeded && (allowed === null || allowed[base + child] !== Level.None))
        this.add(base + child, mark, module.index);
    }
  }

  /** Keeps a part and all that is inside it, in one sweep. */
  private visitWhole(module: Module, base: number, root: number): void {
    const { parts, bindings, uses, references } = module.summary;
    const { levels, edges } = this;
    const end = nextPart(parts, root);
    const firstBinding = this.marking.marks.firstBinding[module.index];
    const isSealed =
      partKind(parts, root) === PartKind.Function &&
      !hasPartFlag(parts, root, PartFlag.WorthRunning | PartFlag.AssignsOuter);
    this.marking.whole[base + root] = 1;
    for (let part = root + 1; part < end; part++) {
      if (root === 0 && partKind(parts, part) === PartKind.Link) continue;
      levels[base + part] = Level.Marked;
      if (edges.first(base + part) >= 0) this.stack.push(base + part, EDGES_ONLY);
    }
    for (let at = firstUse(module.summary, root), last = firstUse(module.summary, end); at < last; at++) {
      const index = uses[at] >> Shift.Use;
      if (uses[at] & UseFlag.TopLevel)
        this.visitUse(module, uses[at], base + references[index * ReferenceField.Size + ReferenceField.Part]);
      else if (
        !isSealed ||
        edges.first(firstBinding + index) >= 0 ||
        ((uses[at] & UseFlag.Own) === 0 && !isDeclaredBetween(bindings, index, root, end))
      ) {
        this.visitUse(module, uses[at], base + root);
      }
    }
    for (let part = root; part < end && !isSealed; part++) {
      this.keepTarget(module, part, base + part);
      if (module.dynamicImports.length > 0) this.visitImports(base + part);
    }
  }

  private keepTarget(module: Module, part: number, cause: number): void {
    const binding = targetOf(module.summary.parts, part);
    if (binding >= 0) this.useBinding(module, binding, false, cause);
  }

  private visitChildOf(module: Module, base: number, parent: number, part: number): void {
    const { parts } = module.summary;
    if (part === parent + 1 || partKind(parts, parent) < PartKind.If) return;
    if (needsTest(parts, parent, this.partFacts[base + parent], part === nextPart(parts, parent + 1))) {
      if (this.options.allowed?.[base + parent + 1] === Level.None) this.marking.isVoid = true;
      this.add(base + parent + 1, base + part, module.index);
    }
  }

  private visitModule(module: Module, mark: number): void {
    if (this.options.keepsEverything || module.sideEffects === 'no-treeshake') this.marking.whole[mark] = 1;
    for (const dependency of dependenciesWithEffects(this.marking.graph, module)) this.execute(dependency, mark);
    module.dynamicImports.forEach((target, index) => {
      if (typeof target !== 'number' || target < 0) return;
      const site = mark + module.summary.dynamicImports[index].part;
      if (this.imports.get(site)?.push(target) === undefined) this.imports.set(site, [target]);
    });
  }

  private visitImports(mark: number): void {
    const { graph, facts } = this.marking;
    for (const target of this.imports.get(mark) ?? []) {
      this.execute(graph.modules[target], mark);
      this.useExports(graph.modules[target], facts.namespace(target).names, mark);
    }
  }

  private visitUse(module: Module, use: number, cause: number): void {
    const index = use >> Shift.Use;
    const isRead = (use & UseFlag.Read) !== 0;
    if ((use & UseFlag.TopLevel) === 0) return this.useBinding(module, index, isRead, cause);
    let symbol = module.symbols[module.summary.references[index * ReferenceField.Size + ReferenceField.Binding]];
    if (module.memberSymbols.size > 0) symbol = this.members.bind(module, index, symbol);
    this.marking.referenceSymbols[module.index][index] = symbol;
    this.useSymbol(symbol, isRead, cause);
  }

  private useSymbol(id: SymbolId, isRead: boolean, cause: number): void {
    const { graph, marks } = this.marking;
    const symbol = graph.symbols[id];
    if (graph.relays.size > 0)
      for (const relay of graph.relays.get(id) ?? []) this.execute(graph.modules[relay], cause);
    if (symbol.kind === 'local') this.useBinding(graph.modules[symbol.module], symbol.binding, isRead, cause);
    else this.add(marks.ofSymbol(id), cause, SYMBOL);
  }

  private visitSymbol(id: SymbolId, mark: number): void {
    const { graph, facts } = this.marking;
    const symbol = graph.symbols[id];
    if (symbol.kind === 'property') this.useSymbol(symbol.object, true, mark);
    else if (symbol.kind === 'namespace') {
      this.execute(graph.modules[symbol.module], mark);
      this.useExports(graph.modules[symbol.module], facts.namespace(symbol.module).names, mark);
    }
  }

  private useBinding(module: Module, binding: number, isRead: boolean, cause: number): void {
    const mark = this.marking.marks.firstBinding[module.index] + binding;
    const level = this.levels[mark];
    if (level === Level.Marked) return;
    if (isRead) this.add(mark, cause, EDGES_ONLY);
    if (level === Level.Named) return;
    if (!isRead) {
      this.levels[mark] = Level.Named;
      this.blame(mark, cause);
    }
    this.declare(module, binding, mark);
  }

  private declare(module: Module, binding: number, mark: number): void {
    const { bindings } = module.summary;
    const base = this.marking.marks.firstPart[module.index];
    const kind: BindingKind = bindings[binding * BindingField.Size + BindingField.Kind];
    const part = bindings[binding * BindingField.Size + BindingField.Part];
    if (kind === BindingKind.Parameter && bindings[binding * BindingField.Size + BindingField.Function] < 0) return;
    if (binding < module.summary.topLevelCount) this.execute(module, mark);
    if (
      kind === BindingKind.Var &&
      (part < 0 || ((this.partFacts[base + part] & Fact.Reached) === 0 && this.levels[base + part] !== Level.Marked))
    ) {
      (this.marking.hoistedVars[module.index] ??= []).push(binding);
    } else if (part >= 0) {
      if (this.options.allowed?.[base + part] === Level.None) this.marking.isVoid = true;
      this.want(module, part, mark);
    }
  }
}

function isDeclaredBetween(bindings: Int32Array, binding: number, first: number, end: number): boolean {
  const part = bindings[binding * BindingField.Size + BindingField.Part];
  return part >= first && part < end;
}

/** An anonymous function or class cannot stand as a statement of its own. */
function hasNamedValue({ summary }: Module, kind: PartKind): boolean {
  return kind === PartKind.DefaultExport && summary.anonymousDefault!.namesValue;
}
