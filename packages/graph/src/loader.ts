import type { DynamicImport, ModuleRequest } from '@roll/analyse/model';
import type {
  EntryRequest,
  Host,
  LinkOptions,
  MaybePromise,
  ModuleSource,
  Resolution,
  ResolvedModule,
} from './host.js';
import type { LinkCache } from './link-cache.js';
import { link } from './link.js';
import type { ModuleGraph } from './model/index.js';

/** An entry's index in `ModuleGraph.entries`, or -1 until the graph is finished. */
export interface EntryHandle {
  readonly index: number;
}

/** Stays open while it loads: a host may add entries and preload modules from inside its own methods. */
export interface Loader<Target extends Resolution = Resolution> {
  addEntry(entry: MaybePromise<EntryRequest<Target>>): EntryHandle;
  /**
   * Loads a module and resolves its imports, without making it part of the graph. By default the promise settles
   * before the imports are resolved, so `Host.resolve` may wait for it even in a cycle.
   */
  preload(target: Target, until?: 'loaded' | 'resolved'): Promise<void>;
  /** Settles when all that the entries reach is loaded. Rejects with the first error that the host threw for it. */
  settled(): Promise<void>;
  /** Waits for `settled`, then sorts and links. Pass the same `cache` to each rebuild. */
  finish(options?: LinkOptions, cache?: LinkCache): Promise<ModuleGraph>;
}

export function createLoader<Target extends Resolution>(host: Host<Target>): Loader<Target> {
  return new OpenLoader(host);
}

const enum Stage {
  Started,
  Loaded,
  Resolved,
  Done,
}

interface Waiter {
  readonly stage: Stage;
  resolve(): void;
  reject(error: unknown): void;
}

interface Job<Target> {
  readonly target: Target;
  stage: Stage;
  /** An entry reaches it. A module that is only preloaded pulls in nothing, and its errors fail no build. */
  isWanted: boolean;
  module: (ResolvedModule & { requests: Target[]; dynamicImports: (Target | string | null)[] }) | null;
  unresolvedCount: number;
  failure: { error: unknown } | null;
  waiters: Waiter[] | null;
}

class OpenLoader<Target extends Resolution> implements Loader<Target> {
  private readonly jobs = new Map<string, Job<Target>>();
  private readonly entries: { index: number; request: EntryRequest<Target> | null }[] = [];
  /** Steps run from this list and never call one another, so no chain of imports can overflow the stack. */
  private steps: (() => void)[] = [];
  private isScheduled = false;
  /** Entries and wanted modules that are not done. */
  private openCount = 0;
  private failure: { error: unknown } | null = null;
  private onSettled: (() => void)[] = [];

  constructor(private readonly host: Host<Target>) {}

  addEntry(pending: MaybePromise<EntryRequest<Target>>): EntryHandle {
    const entry: (typeof this.entries)[number] = { index: -1, request: null };
    this.entries.push(entry);
    this.openCount++;
    Promise.resolve(pending).then(
      (request) => {
        entry.request = request;
        this.want(request.target);
        for (const target of request.loadedAfter ?? []) this.want(target);
        this.close();
      },
      (error: unknown) => this.abort(error),
    );
    return entry;
  }

  preload(target: Target, until: 'loaded' | 'resolved' = 'loaded'): Promise<void> {
    const job = this.jobFor(target);
    return new Promise((resolve, reject) => {
      (job.waiters ??= []).push({ stage: until === 'loaded' ? Stage.Loaded : Stage.Resolved, resolve, reject });
      notify(job);
    });
  }

  async settled(): Promise<void> {
    while (this.openCount > 0 && !this.failure) await new Promise<void>((resolve) => this.onSettled.push(resolve));
    if (this.failure) throw this.failure.error;
  }

  async finish(options: LinkOptions = {}, cache?: LinkCache): Promise<ModuleGraph> {
    await this.settled();
    const entries = this.entries.toSorted((a, b) => compareEntries(a.request!, b.request!));
    for (const [index, entry] of entries.entries()) entry.index = index;
    const program = {
      entries: entries.map((entry) => entry.request!),
      moduleOf: (id: string) => (this.jobs.get(id)?.isWanted ? this.jobs.get(id)!.module! : undefined),
      settingsOf: (id: string) => this.host.settingsOf?.(id) ?? {},
    };
    return cache ? cache.link(program, options) : link(program, options);
  }

  private jobFor(target: Target): Job<Target> {
    const known = this.jobs.get(target.id);
    if (known) return known;
    const job: Job<Target> = {
      target,
      stage: Stage.Started,
      isWanted: false,
      module: null,
      unresolvedCount: 0,
      failure: null,
      waiters: null,
    };
    this.jobs.set(target.id, job);
    this.schedule(job, () => this.after(job, this.host.load(target), (source) => this.onLoaded(job, source)));
    return job;
  }

  private want(target: Target): void {
    const job = this.jobFor(target);
    if (job.isWanted) return;
    job.isWanted = true;
    if (job.failure) return this.abort(job.failure.error);
    if (job.stage !== Stage.Done) this.openCount++;
    if (!job.module) return;

    // It was preloaded. Imports that resolve from now on are followed as they come.
    const { summary } = job.module;
    const sites = [...summary.requests, ...summary.dynamicImports];
    const targets = [...job.module.requests, ...job.module.dynamicImports];
    this.openCount++;
    this.schedule(job, () => {
      for (const [index, site] of sites.entries()) this.follow(job, targets[index], site);
      this.close();
    });
  }

  private onLoaded(job: Job<Target>, { code, summary }: ModuleSource): void {
    const requests = new Array<Target>(summary.requests.length);
    const dynamicImports = new Array<Target | string | null>(summary.dynamicImports.length);
    job.module = { id: job.target.id, code, summary, requests, dynamicImports };
    job.stage = Stage.Loaded;
    if (!job.waiters) return this.resolveImports(job);
    // Whoever preloads the module sees it before any of its imports is resolved.
    notify(job);
    void pause().then(() => this.schedule(job, () => this.resolveImports(job)));
  }

  private resolveImports(job: Job<Target>): void {
    const { id, summary, requests, dynamicImports } = job.module!;
    job.unresolvedCount = requests.length + dynamicImports.length + 1;
    for (let index = 0; index < requests.length; index++) {
      const request = summary.requests[index];
      this.record(job, requests, index, request, this.host.resolve(request, id));
    }
    for (let index = 0; index < dynamicImports.length; index++) {
      const site = summary.dynamicImports[index];
      this.record(job, dynamicImports, index, site, this.resolveDynamic(site, id));
    }
    this.countResolved(job);
  }

  private resolveDynamic(site: DynamicImport, importer: string): MaybePromise<Target | string | null> {
    if (this.host.resolveDynamic) return this.host.resolveDynamic(site, importer);
    return site.specifier === null ? null : this.host.resolve({ ...site, specifier: site.specifier }, importer);
  }

  private record<Answer extends Target | string | null>(
    job: Job<Target>,
    answers: Answer[],
    index: number,
    site: ModuleRequest | DynamicImport,
    answer: MaybePromise<Answer>,
  ): void {
    if (answer instanceof Promise)
      return this.after(job, answer, (value) => this.record(job, answers, index, site, value));
    answers[index] = answer;
    if (job.isWanted) this.follow(job, answer, site);
    this.countResolved(job);
  }

  private follow(
    job: Job<Target>,
    target: Target | string | null | undefined,
    site: ModuleRequest | DynamicImport,
  ): void {
    if (!target || typeof target === 'string') return;
    this.host.onImport?.(target, job.target.id, site);
    if (!target.external) this.want(target);
  }

  private countResolved(job: Job<Target>): void {
    if (--job.unresolvedCount > 0) return;
    job.stage = Stage.Resolved;
    notify(job);
    const { id, requests, dynamicImports } = job.module!;
    this.after(job, this.host.onResolved?.(id, requests, dynamicImports), () => {
      job.stage = Stage.Done;
      if (job.isWanted) this.close();
    });
  }

  private after<Value>(job: Job<Target>, value: MaybePromise<Value>, next: (value: Value) => void): void {
    if (value instanceof Promise) {
      value.then(
        (settled) => this.attempt(job, () => next(settled)),
        (error: unknown) => this.failJob(job, error),
      );
    } else next(value);
  }

  private attempt(job: Job<Target>, step: () => void): void {
    if (this.failure) return this.failJob(job, this.failure.error);
    try {
      step();
    } catch (error) {
      this.failJob(job, error);
    }
  }

  private schedule(job: Job<Target>, step: () => void): void {
    this.steps.push(() => this.attempt(job, step));
    if (this.isScheduled) return;
    this.isScheduled = true;
    void Promise.resolve().then(() => {
      // The loop also sees the steps that are added while it runs.
      for (const run of this.steps) run();
      this.steps = [];
      this.isScheduled = false;
    });
  }

  private failJob(job: Job<Target>, error: unknown): void {
    job.failure ??= { error };
    if (job.isWanted) this.abort(error);
    notify(job);
  }

  private close(): void {
    if (--this.openCount === 0) this.wake();
  }

  private abort(error: unknown): void {
    this.failure ??= { error };
    this.wake();
  }

  private wake(): void {
    for (const resolve of this.onSettled.splice(0)) resolve();
  }
}

function notify(job: Job<unknown>): void {
  if (!job.waiters) return;
  job.waiters = job.waiters.filter((waiter) => {
    if (job.stage >= waiter.stage) waiter.resolve();
    else if (job.failure) waiter.reject(job.failure.error);
    else return true;
    return false;
  });
}

/** Long enough for a caller that wraps `preload` in a few promises of its own. */
async function pause(): Promise<void> {
  for (let turn = 0; turn < 8; turn++) await undefined;
}

/** The user's entries keep their order and come first. When the others were added may depend on timing. */
function compareEntries(a: EntryRequest, b: EntryRequest): number {
  const [isUsersA, isUsersB] = [a.isUserDefined ?? true, b.isUserDefined ?? true];
  if (isUsersA || isUsersB) return Number(isUsersB) - Number(isUsersA);
  const [keyA, keyB] = [a, b].map(
    (entry) => `${entry.target.id}\0${entry.name}\0${entry.fileName}\0${entry.signature}`,
  );
  return keyA < keyB ? -1 : keyA > keyB ? 1 : 0;
}
