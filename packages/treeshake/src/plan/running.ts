import { partCount } from '@roll/analyse/model';
import type { Module, ModuleGraph } from '@roll/graph/model';
import { Chance } from '../interpret/machine.js';
import { objectList } from '../object-list.js';
import { dependenciesWithEffects, listRoots } from './dependencies.js';
import { Reach } from './reach.js';

class RunningModules extends Reach {
  readonly running = new Uint8Array(this.graph.modules.length);
  private readonly modules: Module[] = objectList();

  override reachModule(module: Module): void {
    if (this.running[module.index]) return;
    this.running[module.index] = Chance.Maybe;
    this.modules.push(module);
  }

  override reachBinding(): void {}

  finish(): void {
    while (this.modules.length > 0 || this.step()) {
      const module = this.modules.pop();
      if (module === undefined) continue;
      this.addUses(module, 0, partCount(module.summary.parts));
      for (const dependency of dependenciesWithEffects(this.graph, module)) this.reachModule(dependency);
    }
  }
}

/** Leaves out the modules without side effects that nothing mentions. See `Coverage.modules`. */
export function findRunningModules(graph: ModuleGraph, extra: Iterable<number>): Uint8Array {
  if (graph.modules.every(({ sideEffects }) => sideEffects !== false))
    return new Uint8Array(graph.modules.length).fill(Chance.Surely);
  const search = new RunningModules(graph);
  search.addEntries();
  for (const index of extra) search.reachModule(graph.modules[index]);
  search.finish();
  return markCertain(graph, search.running);
}

/** Raises the chance of the modules that run whatever is used of them. */
export function markCertain(graph: ModuleGraph, running: Uint8Array): Uint8Array {
  const roots = listRoots(graph);
  for (const index of roots) {
    if (running[index] !== Chance.Maybe) continue;
    running[index] = Chance.Surely;
    for (const dependency of dependenciesWithEffects(graph, graph.modules[index])) roots.push(dependency.index);
  }
  return running;
}
