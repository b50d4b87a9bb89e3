import {
  BindingField,
  bindingName,
  nextPart,
  parentPart,
  partEnd,
  PartKind,
  partKind,
  partStart,
  Reason,
  ReferenceField,
} from '@roll/analyse/model';
import type { Module, ModuleGraph } from '@roll/graph/model';
import { Cause, Marks } from '../marks.js';
import type { Effect, Liveness, Step } from '../model/index.js';
import { Lines } from './lines.js';
import { REASONS } from './reasons.js';

/** One step of a chain, and the mark of the step before it, or -1. */
export interface Link {
  readonly step: Step;
  readonly cause: number;
}

/** Puts the causes that marking recorded into words. */
export class Explainer {
  readonly marks: Marks;
  private readonly graph: ModuleGraph;
  private readonly liveness: Liveness;
  private readonly lines = new Map<Module, Lines>();

  constructor(graph: ModuleGraph, liveness: Liveness) {
    this.graph = graph;
    this.liveness = liveness;
    this.marks = new Marks(graph);
  }

  /** From an export or an effect to the mark. Of the steps inside one statement, only those that tell something. */
  chain(mark: number): Step[] {
    const steps: Step[] = [];
    for (let at = mark; at >= 0;) {
      const { step, cause } = this.link(at);
      if (step.kind !== 'contains' || at === mark) steps.push(step);
      if (step.kind === 'effect') steps.splice(-1, 0, ...this.operationOf(at, step));
      at = cause;
    }
    return steps.reverse();
  }

  link(mark: number): Link {
    const { marks } = this;
    if (mark >= marks.firstSymbol) return this.explainSymbol(mark);
    const module = this.graph.modules[marks.moduleOf(mark)];
    if (mark >= marks.partCount) return this.explainBinding(module, mark - marks.firstBinding[module.index], mark);
    return this.explainPart(module, mark - marks.firstPart[module.index], mark);
  }

  private explainPart(module: Module, part: number, mark: number): Link {
    const { parts } = module.summary;
    const recorded = this.liveness.causes[mark];
    const cause = recorded === Cause.None && part > 0 ? mark - part + parentPart(parts, part) : recorded;
    const here = (kind: Step['kind'], reason: string): Step =>
      this.step(kind, module, partStart(parts, part), partEnd(parts, part), reason);
    if (part === 0)
      return { step: here('module', cause === Cause.Entry ? 'is an entry' : 'is loaded'), cause: Math.max(cause, -1) };
    const base = mark - part;
    if (cause === base || cause === Cause.Effect) {
      if (module.sideEffects === 'no-treeshake' && cause === base)
        return { step: here('module', 'is in a module that a plugin keeps whole'), cause };
      const [reason, advice] = REASONS[this.liveness.effects.get(mark)?.reason ?? Reason.Call];
      return { step: { ...here('effect', reason), ...(advice && { advice }) }, cause: -1 };
    }
    if (cause >= this.marks.partCount) {
      const owner = this.graph.modules[this.marks.moduleOf(cause)];
      const binding = cause - this.marks.firstBinding[owner.index];
      const declares =
        owner === module && owner.summary.bindings[binding * BindingField.Size + BindingField.Part] === part;
      const name = bindingName(owner.summary, binding);
      return { step: declares ? here('contains', `declares "${name}"`) : here('write', `assigns to "${name}"`), cause };
    }
    if (partKind(parts, part) === PartKind.Export || partKind(parts, part) === PartKind.Declaration) {
      if (parentPart(parts, cause - base) === part) return this.explainPart(module, cause - base, cause);
    }
    const other = cause - base;
    const isNear =
      other >= 0 &&
      other < nextPart(parts, 0) &&
      (parentPart(parts, part) === other ||
        parentPart(parts, other) === part ||
        (parentPart(parts, other) === parentPart(parts, part) &&
          partKind(parts, parentPart(parts, part)) >= PartKind.If));
    return {
      step: isNear ? here('contains', 'is part of code that stays') : here('write', 'changes an object that stays'),
      cause,
    };
  }

  /** The step is the place that uses the binding. */
  private explainBinding(module: Module, binding: number, mark: number): Link {
    const { marks, graph } = this;
    const { parts, bindings } = module.summary;
    const name = bindingName(module.summary, binding);
    const cause = this.liveness.causes[mark];
    const declaration = Math.max(bindings[binding * BindingField.Size + BindingField.Part], 0);
    const declared = (kind: Step['kind'], reason: string): Step =>
      this.step(kind, module, partStart(parts, declaration), partEnd(parts, declaration), reason);
    if (cause === Cause.Export) return { step: declared('export', `"${name}" is exported by an entry`), cause: -1 };
    if (cause >= marks.partCount) return { step: declared('use', `"${name}" is in a namespace that is used`), cause };
    const user = graph.modules[marks.moduleOf(cause)];
    const [start, end] = this.findReference(user, cause - marks.firstPart[user.index], module.symbols[binding]);
    return { step: this.step('use', user, start, end, `uses "${name}"`), cause };
  }

  private explainSymbol(mark: number): Link {
    const { marks, graph } = this;
    const cause = this.liveness.causes[mark];
    if (cause >= marks.firstSymbol) return this.explainSymbol(cause);
    if (cause < 0)
      return {
        step: this.step('export', graph.modules[graph.entries[0].module], 0, 0, 'an entry exports a namespace'),
        cause: -1,
      };
    const user = graph.modules[marks.moduleOf(cause)];
    const [start, end] = this.findReference(user, cause - marks.firstPart[user.index], mark - marks.firstSymbol);
    return { step: this.step('use', user, start, end, 'uses a namespace as a whole'), cause };
  }

  /** Where the effect of a statement comes from, if that is inside a function that it calls. */
  private operationOf(mark: number, statement: Step): Step[] {
    const effect: Effect | undefined = this.liveness.effects.get(mark);
    if (effect === undefined) return [];
    const module = this.graph.modules[effect.module];
    const operation = this.step('call', module, effect.offset, effect.offset, 'this is the operation');
    return operation.module === statement.module && operation.line === statement.line ? [] : [operation];
  }

  private findReference({ index, summary }: Module, part: number, symbol: number | undefined): [number, number] {
    const { references, parts } = summary;
    const { referenceSymbols } = this.liveness.modules[index];
    for (
      let reference = referenceSymbols.indexOf(symbol ?? -2);
      reference >= 0;
      reference = referenceSymbols.indexOf(symbol!, reference + 1)
    ) {
      const row = reference * ReferenceField.Size;
      if (references[row + ReferenceField.Part] !== part || references[row + ReferenceField.Start] < 0) continue;
      return [references[row + ReferenceField.Start], references[row + ReferenceField.End]];
    }
    return [partStart(parts, part), partEnd(parts, part)];
  }

  private step(kind: Step['kind'], module: Module, start: number, end: number, reason: string): Step {
    if (!this.lines.has(module)) this.lines.set(module, new Lines(module.code));
    return { kind, module: module.id, start, end, ...this.lines.get(module)!.at(Math.max(start, 0)), reason };
  }
}
