import type { MaybePromise, Untyped } from './basics.js';
import type { RollupBuild, RollupOptions } from './build.js';
import type { InputOption } from './input-settings.js';
import type { RollupError } from './logs.js';
import type { ChangeEvent } from './watch-settings.js';

export type RollupWatchOptions = RollupOptions;

type EventMap = Record<string, (...parameters: Untyped) => Untyped>;

export type AwaitedEventListener<Events extends EventMap, Name extends keyof Events> = (
  ...parameters: Parameters<Events[Name]>
) => MaybePromise<void>;

/** An emitter that waits for its listeners. */
export interface AwaitingEventEmitter<Events extends EventMap> {
  on<Name extends keyof Events>(event: Name, listener: AwaitedEventListener<Events, Name>): this;
  once<Name extends keyof Events>(event: Name, listener: AwaitedEventListener<Events, Name>): this;
  off<Name extends keyof Events>(event: Name, listener: AwaitedEventListener<Events, Name>): this;
  /** Like `on`, but the listener goes when the next build starts. */
  onCurrentRun<Name extends keyof Events>(event: Name, listener: AwaitedEventListener<Events, Name>): this;
  emit<Name extends keyof Events>(event: Name, ...parameters: Parameters<Events[Name]>): Promise<unknown>;
  removeAllListeners(): this;
  removeListenersForCurrentRun(): this;
  close(): Promise<void>;
}

export type RollupWatcherEvent =
  | { code: 'START' }
  | { code: 'BUNDLE_START'; input?: InputOption; output: readonly string[] }
  | { code: 'BUNDLE_END'; input?: InputOption; output: readonly string[]; duration: number; result: RollupBuild }
  | { code: 'END' }
  | { code: 'ERROR'; error: RollupError; result: RollupBuild | null };

export type RollupWatcher = AwaitingEventEmitter<{
  event: (event: RollupWatcherEvent) => void;
  change: (id: string, change: { event: ChangeEvent }) => void;
  restart: () => void;
  close: () => void;
}>;
