import { basename, dirname, resolve } from 'node:path';
import Watchpack from 'watchpack';
import type { ChangeEvent, ChokidarOptions } from '../types/index.js';
import { CLOCK_TICK, type FileState, isFresh, isSameState, MISSING, readState } from './file-state.js';

export interface FileListeners {
  /** A path given to `expect` has changed. */
  onChange(id: string, event: ChangeEvent): void;
  /** Something has changed inside a folder given to `expect`. */
  onChangeInFolder(path: string, event: ChangeEvent): void;
  /** Another file has appeared beside the watched ones, or at one of the `places`. */
  onNewNeighbour(path: string): void;
}

interface WatchedPath {
  /** As the build named it, which may be a relative path. */
  readonly id: string;
  readonly path: string;
  state: FileState;
  /** The last build that asked for it. */
  round: number;
}

/** How long a file may be gone or empty, in milliseconds, while an editor saves it. */
const SAVE_TIME = 50;
const POLL_INTERVAL = 100;

/** Watches folders, not files: that takes few handles, and goes on working when a file is replaced. */
export class FileWatcher {
  readonly #options: ChokidarOptions;
  readonly #listeners: FileListeners;
  readonly #byId = new Map<string, WatchedPath>();
  /** One file may go by several ids: a relative and an absolute one, or a link's. */
  readonly #byPath = new Map<string, WatchedPath[]>();
  readonly #beingSaved = new Map<WatchedPath, NodeJS.Timeout>();
  /** The folders of the files. */
  readonly #shallow: InstanceType<typeof Watchpack>;
  /** The folders whose whole content counts. */
  readonly #deep: InstanceType<typeof Watchpack>;
  /** Expected, but perhaps in a folder that is not watched yet. */
  #unconfirmed: WatchedPath[] = [];
  #folders: readonly string[] = [];
  #places: readonly string[] = [];
  #round = 0;
  #isOutdated = false;
  #isClosed = false;
  #stopWaiting: (() => void) | undefined;

  constructor(options: ChokidarOptions, listeners: FileListeners) {
    this.#options = options;
    this.#listeners = listeners;
    const { usePolling, interval = POLL_INTERVAL, followSymlinks = true, persistent, awaitWriteFinish } = options;
    const shared = { poll: usePolling && interval, persistent, awaitWriteFinish };
    // The sets that Watchpack gathers are not used, and it empties them only when this time has passed.
    this.#shallow = new Watchpack({ ...shared, aggregateTimeout: 0, depth: 0 });
    this.#deep = new Watchpack({ ...shared, aggregateTimeout: 0, depth: options.depth, followSymlinks });
    this.#shallow.on('change', (path, _time, _cause, kind) => {
      if (this.#byPath.has(path)) this.#checkPath(path);
      else if (kind === 'add' || kind === 'add-dir') listeners.onNewNeighbour(path);
    });
    this.#shallow.on('remove', (folder) => {
      for (const path of this.#byPath.keys()) if (dirname(path) === folder) this.#checkPath(path);
    });
    this.#deep.on('change', (path, _time, _cause, kind) => {
      if (this.#byPath.has(path)) return;
      if (!this.#folders.some((folder) => path.startsWith(folder))) return listeners.onNewNeighbour(path);
      listeners.onChangeInFolder(path, kind === 'change' ? 'update' : kind?.startsWith('add') ? 'create' : 'delete');
    });
  }

  has(path: string): boolean {
    return this.#byPath.get(path)?.[0].state.kind === 'file';
  }

  /** Call it before reading a file. A change from then on is reported, even if it comes before `commit`. */
  expect(id: string): void {
    const known = this.#byId.get(id);
    if (known) known.round = this.#round;
    else this.#add(id, readState(id, { withHash: false }));
  }

  /** For a path at which a build found no file. If there is one by now, that is a change. */
  expectMissing(id: string): void {
    if (this.#byId.has(id)) return this.expect(id);
    if (readState(id, { withHash: false }).kind !== 'folder') this.#add(id, MISSING);
  }

  /** Watches what was expected since the last call. `places` are paths at which a missing module may appear. */
  async commit(build: { keepsOthers: boolean; places: readonly string[]; startedAt: number }): Promise<void> {
    for (const { id, round } of build.keepsOthers ? [] : this.#byId.values()) {
      if (round === this.#round) continue;
      this.#byId.delete(id);
      this.#isOutdated = true;
    }
    this.#round++;
    if (this.#isClosed || !(this.#isOutdated || build.places.length + this.#places.length > 0)) return;
    this.#isOutdated = false;
    this.#places = build.places;
    await this.#rewatch(build.startedAt);
    for (const watched of this.#unconfirmed.splice(0)) {
      // A state with a hash never equals one without, and is then compared in full.
      if (!isSameState(watched.state, readState(watched.path, { withHash: false })))
        this.#check(watched, { isPatient: true });
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#shallow.close();
    this.#deep.close();
    this.#stopWaiting?.();
    for (const timer of this.#beingSaved.values()) clearTimeout(timer);
  }

  #add(id: string, state: FileState): void {
    const watched = { id, path: resolve(id), state, round: this.#round };
    this.#byId.set(id, watched);
    this.#unconfirmed.push(watched);
    this.#recheckIfFresh(watched);
    this.#isOutdated = true;
  }

  async #rewatch(startedAt: number): Promise<void> {
    const all = [...this.#byId.values()];
    this.#byPath.clear();
    for (const watched of all) {
      const target = this.#options.followSymlinks === false ? undefined : watched.state.target;
      for (const path of target === undefined ? [watched.path] : [watched.path, target]) {
        this.#byPath.set(path, [...(this.#byPath.get(path) ?? []), watched]);
      }
    }
    this.#folders = all.filter(({ state }) => state.kind === 'folder').map(({ path }) => path);
    const parents = new Set([...this.#byPath.keys(), ...this.#places].map((path) => dirname(path)));
    // A new `a.js` can take the place of `a/index.js`.
    for (const { path } of all) if (basename(path).startsWith('index.')) parents.add(dirname(dirname(path)));
    // Files have their states to show what happened while they were not watched. For the rest, only times can.
    this.#shallow.watch({ directories: parents, startTime: this.#places.length > 0 ? startedAt : undefined });
    this.#deep.watch({ directories: [...this.#folders, ...this.#places], startTime: startedAt });
    const ready = [this.#shallow, this.#deep].map((pack) => new Promise<void>((done) => pack.once('ready', done)));
    await new Promise<unknown>((done) => {
      this.#stopWaiting = () => done(undefined);
      void Promise.all(ready).then(done);
    });
  }

  /** Watchpack drops the event of a write that leaves the same time as the write before it. */
  #recheckIfFresh(watched: WatchedPath): void {
    if (!isFresh(watched.state.changedAt)) return;
    setTimeout(() => this.#check(watched, { isPatient: true }), CLOCK_TICK).unref();
  }

  #checkPath(path: string): void {
    for (const watched of this.#byPath.get(path)!) this.#check(watched, { isPatient: true });
  }

  /** One save gives several events. Only the first that finds the file in a new state is passed on. */
  #check(watched: WatchedPath, { isPatient }: { isPatient: boolean }): void {
    clearTimeout(this.#beingSaved.get(watched));
    this.#beingSaved.delete(watched);
    if (this.#isClosed) return;
    const before = watched.state;
    const now = readState(watched.path, { withHash: true });
    if (isSameState(before, now)) return;
    const { atomic = true } = this.#options;
    if (isPatient && atomic && now.kind !== 'folder' && now.size === 0) {
      const checkAgain = (): void => this.#check(watched, { isPatient: false });
      this.#beingSaved.set(watched, setTimeout(checkAgain, atomic === true ? SAVE_TIME : atomic));
      return;
    }
    watched.state = now;
    this.#recheckIfFresh(watched);
    if (now.kind === 'folder' || before.kind === 'folder' || now.target !== before.target) this.#isOutdated = true;
    const event = before.kind === 'missing' ? 'create' : now.kind === 'missing' ? 'delete' : 'update';
    this.#listeners.onChange(watched.id, event);
  }
}
