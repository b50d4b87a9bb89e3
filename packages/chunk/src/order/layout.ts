import type { Groups } from '../group-modules.js';
import type { Survey } from '../survey.js';
import { hasRunBefore, type Load } from '../trace-loads.js';
import { append, Marks, walk, type Walk } from '../walk.js';

/** Modules in groups, and what each group imports. */
export class Layout {
  /** By index. */
  readonly members = new Map<number, number[]>();
  readonly #survey: Survey;
  readonly #groupOf: Int32Array;
  readonly #imports = new Map<number, readonly number[]>();
  /** If one of these modules has run, the group is loaded. The others have run exactly when one of these has. */
  readonly #witnesses = new Map<number, readonly number[]>();
  readonly #seen: Marks;
  readonly #mergedInto = new Map<number, number>();

  constructor(survey: Survey, groupOf: Int32Array, fixed: Groups['fixed']) {
    this.#survey = survey;
    this.#groupOf = groupOf;
    this.#seen = new Marks(groupOf.length);
    for (const module of survey.placed) append(this.members, groupOf[module], module);
    for (const [group, modules] of this.members) {
      const synchronous = modules.filter((module) => !survey.isAsync[module]);
      this.#witnesses.set(group, fixed.has(group) ? synchronous : synchronous.slice(0, 1));
    }
  }

  groupOf(node: number): number {
    return this.#follow(this.#groupOf[node]);
  }

  /** The groups as they are called after merging, without repeats. */
  resolve(groups: readonly number[]): number[] {
    return [...new Set(groups.map((group) => this.#follow(group)))];
  }

  /** The groups and external modules that a group imports, in order. */
  importsOf(group: number): readonly number[] {
    if (group < 0) return [];
    let imports = this.#imports.get(group);
    if (!imports) this.#imports.set(group, (imports = this.#findImports(group)));
    return this.#mergedInto.size === 0 ? imports : this.resolve(imports).filter((other) => other !== group);
  }

  importFirst(group: number, first: readonly number[]): void {
    const imports = new Set([...first, ...this.importsOf(group)]);
    imports.delete(group);
    this.#imports.set(group, [...imports]);
  }

  /** Whether some groups import one another. */
  hasCycle(): boolean {
    const isOpen = new Map<number, boolean>();
    let hasCycle = false;
    const visit: Walk = {
      next: (group) => this.importsOf(group),
      enter(group) {
        const state = isOpen.get(group);
        if (state === undefined) isOpen.set(group, true);
        hasCycle ||= state === true;
        return state === undefined;
      },
      leave: (group) => isOpen.set(group, false),
    };
    for (const group of this.members.keys()) walk(group, visit);
    return hasCycle;
  }

  isLoadedBefore(load: Load, group: number): boolean {
    if (group < 0) return hasRunBefore(load, this.#survey.moduleCount + ~group);
    return this.#witnesses.get(group)!.some((module) => hasRunBefore(load, module));
  }

  /** Merges `source` into `target`, and takes that back unless `isRight` approves of the result. */
  tryMerge(source: number, target: number, isRight: () => boolean): boolean {
    const imports = this.importsOf(target);
    const witnesses = this.#witnesses.get(target)!;
    const added = this.importsOf(source).filter((group) => group !== target);
    // The longer list is more likely to be the one that fixes an order. If nothing is new, the target's stays.
    this.importFirst(target, added.length > imports.length ? added : [...imports, ...added]);
    this.#witnesses.set(target, [...witnesses, ...this.#witnesses.get(source)!]);
    this.#mergedInto.set(source, target);
    if (!isRight()) {
      this.#imports.set(target, imports);
      this.#witnesses.set(target, witnesses);
      this.#mergedInto.delete(source);
      return false;
    }
    const members = [...this.members.get(target)!, ...this.members.get(source)!].sort((a, b) => a - b);
    this.members.set(target, members);
    this.members.delete(source);
    return true;
  }

  #follow(start: number): number {
    let group = start;
    while (this.#mergedInto.size > 0 && this.#mergedInto.has(group)) group = this.#mergedInto.get(group)!;
    return group;
  }

  #findImports(group: number): number[] {
    const { edges, lateUses, holds } = this.#survey;
    const imports = new Set<number>();
    const seen = this.#seen;
    seen.clear();
    // The last module is the one that imports the others, if any does.
    const pending = [...this.members.get(group)!];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      if (this.#groupOf[node] !== group) imports.add(this.#groupOf[node]);
      else if (seen.add(node)) {
        for (let edge = edges[node].length - 1; edge >= 0; edge--) pending.push(edges[node][edge]);
      }
    }
    for (const module of lateUses.size + holds.size > 0 ? this.members.get(group)! : [])
      for (const used of [...(lateUses.get(module) ?? []), ...(holds.get(module) ?? [])])
        imports.add(this.#groupOf[used]);
    imports.delete(group);
    return [...imports];
  }
}
