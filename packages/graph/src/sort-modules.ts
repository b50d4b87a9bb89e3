import type { EntryRequest, ModuleSettings, Resolution, ResolvedModule } from './host.js';
import type { ModuleRef } from './model/index.js';

export interface Program {
  readonly entries: readonly EntryRequest[];
  /** `undefined` for a module that is not loaded, which nothing in the program then imports. */
  moduleOf(id: string): ResolvedModule | undefined;
  settingsOf(id: string): ModuleSettings;
}

export interface SortedModule {
  readonly source: ResolvedModule;
  readonly settings: ModuleSettings;
  readonly requests: readonly ModuleRef[];
  readonly dependencies: readonly ModuleRef[];
  readonly dynamicImports: readonly (ModuleRef | string | null)[];
  readonly cycle: number;
  readonly isAsync: boolean;
}

export interface SortedProgram {
  readonly modules: readonly SortedModule[];
  readonly externalIds: readonly string[];
  readonly order: readonly ModuleRef[];
  readonly cycles: readonly (readonly number[])[];
  refOf(id: string): ModuleRef;
}

interface Visit {
  /** `null` for an external module. */
  readonly source: ResolvedModule | null;
  readonly targets: Visit[];
  /** The order of discovery, and the least of it among the open modules that this one reaches (Tarjan). */
  readonly discovery: number;
  lowest: number;
  /** Its place on the path from the root, or -1 once it is left. */
  depth: number;
  isInOpenComponent: boolean;
  ref: ModuleRef;
  cycle: number;
  isAsync: boolean;
  lastImporter: Visit | null;
}

/** Listing every cycle in full can be quadratic, so paths stop at this many steps for each module found. */
const CYCLE_STEPS_PER_MODULE = 16;

/** Numbers the modules in the order in which the specification evaluates them, and finds the cycles. */
export function sortModules(program: Program): SortedProgram {
  const walk = new Walk(program);
  const isImplicit = (entry: EntryRequest): boolean => (entry.loadedAfter?.length ?? 0) > 0;
  for (const entry of program.entries) if (!isImplicit(entry)) walk.from(entry.target);
  walk.followDynamicImports();
  for (const entry of program.entries.filter(isImplicit)) {
    for (const target of [...entry.loadedAfter!, entry.target]) walk.from(target);
  }
  walk.followDynamicImports();

  const refOf = (id: string): ModuleRef => walk.visits.get(id)!.ref;
  const modules = walk.finished.map((visit): SortedModule => {
    const source = visit.source!;
    const dependencies: ModuleRef[] = [];
    const requests = visit.targets.map((target, index) => {
      if (target.lastImporter !== visit && source.summary.requests[index].phase !== 'source') {
        target.lastImporter = visit;
        dependencies.push(target.ref);
      }
      return target.ref;
    });
    const dynamicImports = source.dynamicImports.map((target) =>
      target === null || typeof target === 'string' ? target : refOf(target.id),
    );
    const settings = program.settingsOf(source.id);
    return { source, settings, requests, dependencies, dynamicImports, cycle: visit.cycle, isAsync: visit.isAsync };
  });
  const cycles = walk.cycles.map((path) => path.map((visit) => visit.ref));
  return { modules, externalIds: walk.externalIds, order: walk.order, cycles, refOf };
}

class Walk {
  readonly visits = new Map<string, Visit>();
  readonly finished: Visit[] = [];
  readonly externalIds: string[] = [];
  readonly order: ModuleRef[] = [];
  readonly cycles: Visit[][] = [];
  private readonly path: Visit[] = [];
  private readonly openComponents: Visit[] = [];
  private cycleCount = 0;
  private cycleSteps = 0;
  private dynamicallyFollowed = 0;

  constructor(private readonly program: Program) {}

  from(root: Resolution): void {
    if (this.visits.has(root.id)) return;
    const { path } = this;
    this.enter(root);
    while (path.length > 0) {
      const visit = path[path.length - 1];
      const { requests } = visit.source!;
      if (visit.targets.length === requests.length) {
        this.leave(visit);
        continue;
      }
      const request = requests[visit.targets.length];
      const known = this.visits.get(request.id);
      if (known?.isInOpenComponent) {
        visit.lowest = Math.min(visit.lowest, known.discovery);
        if (known.depth >= 0) this.noteCycle(known, visit);
      }
      visit.targets.push(known ?? this.enter(request));
    }
  }

  followDynamicImports(): void {
    while (this.dynamicallyFollowed < this.finished.length) {
      for (const target of this.finished[this.dynamicallyFollowed++].source!.dynamicImports) {
        if (target !== null && typeof target !== 'string') this.from(target);
      }
    }
  }

  private enter({ id, external }: Resolution): Visit {
    const source = external ? null : this.program.moduleOf(id)!;
    const discovery = this.visits.size;
    const visit: Visit = {
      source,
      targets: [],
      discovery,
      lowest: discovery,
      depth: source ? this.path.length : -1,
      isInOpenComponent: source !== null,
      ref: source ? 0 : ~this.externalIds.length,
      cycle: -1,
      isAsync: source !== null && source.summary.topLevelAwaits.length > 0,
      lastImporter: null,
    };
    this.visits.set(id, visit);
    if (source) {
      this.path.push(visit);
      this.openComponents.push(visit);
    } else {
      this.externalIds.push(id);
      this.order.push(visit.ref);
    }
    return visit;
  }

  private leave(visit: Visit): void {
    this.path.pop();
    visit.depth = -1;
    visit.ref = this.finished.push(visit) - 1;
    this.order.push(visit.ref);
    for (const target of visit.targets) visit.isAsync ||= target.isAsync;
    if (visit.lowest < visit.discovery) {
      const parent = this.path[this.path.length - 1];
      parent.lowest = Math.min(parent.lowest, visit.lowest);
      return;
    }
    // The first module of a component reaches all the others, so it knows whether any of them is asynchronous.
    const isCycle = this.openComponents.at(-1) !== visit || visit.targets.includes(visit);
    const cycle = isCycle ? this.cycleCount++ : -1;
    for (let member: Visit | undefined; member !== visit;) {
      member = this.openComponents.pop()!;
      member.isInOpenComponent = false;
      member.cycle = cycle;
      member.isAsync = visit.isAsync;
    }
  }

  private noteCycle(first: Visit, last: Visit): void {
    if (this.cycleSteps > this.visits.size * CYCLE_STEPS_PER_MODULE) return;
    this.cycleSteps += last.depth - first.depth + 1;
    if (!last.targets.includes(first)) this.cycles.push([...this.path.slice(first.depth), first]);
  }
}
