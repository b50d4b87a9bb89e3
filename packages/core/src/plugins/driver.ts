import type { Timer } from '../build/timer.js';
import type { FileEmitter } from '../files/emitter.js';
import { pluginError } from '../logs/errors.js';
import type { InputPluginHooks, LogHandler, MaybePromise, NullValue, Plugin, PluginContext } from '../types/index.js';
import { type Handler, type HookName, type Hooks, sortHandlers } from './handlers.js';
import { type HookCall, moduleOfCall, rejectIfAbandoned } from './unfinished-hooks.js';

type Arguments<Name extends HookName> = Parameters<Hooks[Name]>;
type Result<Name extends HookName> = Awaited<ReturnType<Hooks[Name]>>;
type Answer<Name extends HookName> = Exclude<Result<Name>, NullValue>;

/** What the drivers of a build and of its outputs have in common. */
export interface DriverEnvironment {
  readonly onLog: LogHandler;
  readonly timer: Timer;
  readonly openCalls: Set<HookCall>;
  /** What `this.load` rejected with. A hook that only passes such an error on is not its cause. */
  readonly moduleErrors: Set<unknown>;
  createContext(plugin: Plugin, files: FileEmitter, plugins: readonly Plugin[]): PluginContext;
}

const BUILD_HOOKS: readonly InputPluginHooks[] = [
  'options',
  'onLog',
  'buildStart',
  'resolveId',
  'wrapImport',
  'explainUnresolved',
  'load',
  'shouldTransformCachedModule',
  'transform',
  'resolveDynamicImport',
  'moduleParsed',
  'buildEnd',
  'closeBundle',
  'watchChange',
  'closeWatcher',
];

/** Calls plugins' hooks. Whatever a hook throws comes out as a PLUGIN_ERROR that names the plugin and the hook. */
export class PluginDriver {
  private readonly sorted = new Map<HookName, readonly Handler[]>();
  private readonly contexts = new Map<Plugin, PluginContext>();

  constructor(
    readonly plugins: readonly Plugin[],
    readonly files: FileEmitter,
    private readonly environment: DriverEnvironment,
  ) {
    for (const plugin of plugins) this.contexts.set(plugin, environment.createContext(plugin, files, plugins));
  }

  /** A driver for one output: the build's plugins and then `outputPlugins`, with files of its own. */
  forOutput(outputPlugins: readonly Plugin[]): PluginDriver {
    for (const plugin of outputPlugins) {
      for (const hook of BUILD_HOOKS.filter((name) => name in plugin)) {
        this.environment.onLog('warn', {
          code: 'INPUT_HOOK_IN_OUTPUT_PLUGIN',
          message: `The "${hook}" hook of the output plugin ${plugin.name} belongs to the build, and does not run for an output.`,
        });
      }
    }
    return new PluginDriver([...this.plugins, ...outputPlugins], this.files.forOutput(), this.environment);
  }

  has(hook: HookName): boolean {
    return this.handlers(hook).length > 0;
  }

  /** In the order in which they run. Loop over them with `call` for a hook that passes a value along. */
  handlers<Name extends HookName>(hook: Name): readonly Handler<Name>[] {
    let handlers = this.sorted.get(hook);
    if (!handlers) this.sorted.set(hook, (handlers = sortHandlers(hook, this.plugins)));
    return handlers as readonly Handler<Name>[];
  }

  contextOf(plugin: Plugin): PluginContext {
    return this.contexts.get(plugin)!;
  }

  /** Gives a promise only if the hook does. */
  call<Name extends HookName>(
    handler: Handler<Name>,
    parameters: Arguments<Name>,
    context: PluginContext = this.contextOf(handler.plugin),
  ): MaybePromise<Result<Name>> {
    const result: unknown = this.callSync(handler, parameters, context);
    if (typeof (result as PromiseLike<unknown> | undefined)?.then !== 'function') return result as Result<Name>;
    const { openCalls, timer } = this.environment;
    const call = { handler, parameters };
    const endWait = timer.isEnabled ? timer.start(`${this.labelOf(handler)} (awaited)`) : null;
    const close = (): void => {
      openCalls.delete(call);
      endWait?.();
    };
    openCalls.add(call);
    return Promise.resolve(result as Result<Name>).then(
      (value) => (close(), value),
      (error: unknown) => {
        close();
        throw this.blame(error, handler, parameters);
      },
    );
  }

  callSync<Name extends HookName>(
    handler: Handler<Name>,
    parameters: Arguments<Name>,
    context: PluginContext = this.contextOf(handler.plugin),
  ): Result<Name> {
    const { timer } = this.environment;
    const end = timer.isEnabled ? timer.start(this.labelOf(handler)) : null;
    try {
      return Reflect.apply(handler.run, context, parameters);
    } catch (error) {
      throw this.blame(error, handler, parameters);
    } finally {
      end?.();
    }
  }

  /** The first result that is not null or undefined. Gives a promise only if a hook does. */
  first<Name extends HookName>(hook: Name, parameters: Arguments<Name>, from = 0): MaybePromise<Answer<Name> | null> {
    const handlers = this.handlers(hook);
    for (let index = from; index < handlers.length; index++) {
      const handler = handlers[index];
      if (handler.filter?.(parameters[0] as string) === false) continue;
      const result = this.call(handler, parameters) as MaybePromise<Answer<Name> | null>;
      if (result instanceof Promise) return result.then((value) => value ?? this.first(hook, parameters, index + 1));
      if (result != null) return result;
    }
    return null;
  }

  firstSync<Name extends HookName>(hook: Name, parameters: Arguments<Name>): Answer<Name> | null {
    for (const handler of this.handlers(hook)) {
      const result = this.callSync(handler, parameters);
      if (result != null) return result as Answer<Name>;
    }
    return null;
  }

  async sequential<Name extends HookName>(hook: Name, parameters: Arguments<Name>): Promise<void> {
    for (const handler of this.handlers(hook)) await this.call(handler, parameters);
  }

  /** Runs the handlers side by side, but for those marked `sequential`. The results are in the handlers' order. */
  async parallel<Name extends HookName>(hook: Name, parameters: Arguments<Name>): Promise<Result<Name>[]> {
    const results: Promise<Result<Name>>[] = [];
    const start = async (handler: Handler<Name>): Promise<Result<Name>> => await this.call(handler, parameters);
    for (const handler of this.handlers(hook)) {
      if (handler.isSequential) await Promise.all(results);
      results.push(start(handler));
      if (handler.isSequential) await results.at(-1);
    }
    return Promise.all(results);
  }

  /** Rejects, naming the open hooks, if the process runs out of work before `work` is done. */
  guard<Value>(work: () => Promise<Value>): Promise<Value> {
    return rejectIfAbandoned(this.environment.openCalls, work);
  }

  private labelOf({ plugin, hook }: Handler): string {
    return `- plugin ${this.plugins.indexOf(plugin)} (${plugin.name}) - ${hook}`;
  }

  private blame(error: unknown, handler: Handler, parameters: readonly unknown[]): unknown {
    if (this.environment.moduleErrors.has(error)) return error;
    const blamed = pluginError(error, handler.plugin.name, handler.hook);
    const id = handler.hook === 'resolveId' ? (parameters[1] as string | undefined) : moduleOfCall(handler, parameters);
    if (id !== undefined) blamed.id ??= id;
    return blamed;
  }
}
