import { fail } from '../logs/errors.js';
import { ANONYMOUS_OUTPUT_PLUGIN, ANONYMOUS_PLUGIN } from '../options/plugin-list.js';
import type { Plugin, PluginCache, RollupLog, SerializablePluginCache } from '../types/index.js';

type Stores = Record<string, SerializablePluginCache>;

const NO_CACHE: PluginCache = { has: () => false, get: () => undefined as never, set() {}, delete: () => false };

/** Every plugin's `this.cache`. */
export class PluginCaches {
  private readonly stores: Stores = Object.create(null);
  private readonly isEnabled: boolean;

  /** `previous` is `false` when caching is off. It is copied, each value one build older. */
  constructor(
    previous: Stores | undefined | false,
    private readonly expiry: number,
  ) {
    this.isEnabled = previous !== false;
    for (const [name, entries] of Object.entries(previous || {})) {
      const store = this.storeOf(name);
      for (const [key, [age, value]] of Object.entries(entries)) store[key] = [age + 1, value];
    }
  }

  cacheOf(plugin: Plugin, plugins: readonly Plugin[]): PluginCache {
    if (!this.isEnabled) return NO_CACHE;
    const obstacle = typeof plugin.cacheKey === 'string' ? null : obstacleToCaching(plugin, plugins);
    const store = (): SerializablePluginCache =>
      obstacle ? fail({ ...obstacle }) : this.storeOf(plugin.cacheKey ?? plugin.name);
    const touch = (key: string): SerializablePluginCache[string] | undefined => {
      const entry = store()[key];
      if (entry) entry[0] = 0;
      return entry;
    };
    return {
      has: (key) => touch(key) !== undefined,
      get: (key) => touch(key)?.[1],
      set: (key, value) => void (store()[key] = [0, value]),
      delete: (key) => delete store()[key],
    };
  }

  /** What the next build gets: all that was used within `experimentalCacheExpiry` builds. */
  serialize(): Stores {
    const stores: Stores = Object.create(null);
    for (const [name, store] of Object.entries(this.stores)) {
      const fresh = Object.entries(store).filter(([, [age]]) => age < this.expiry);
      if (fresh.length > 0) stores[name] = Object.fromEntries(fresh);
    }
    return stores;
  }

  private storeOf(name: string): SerializablePluginCache {
    return (this.stores[name] ??= Object.create(null));
  }
}

function obstacleToCaching(plugin: Plugin, plugins: readonly Plugin[]): RollupLog | null {
  const { name } = plugin;
  if (name.startsWith(ANONYMOUS_PLUGIN) || name.startsWith(ANONYMOUS_OUTPUT_PLUGIN)) {
    return { code: 'ANONYMOUS_PLUGIN_CACHE', message: 'A plugin needs a "name" or a "cacheKey" to use the cache.' };
  }
  if (plugins.find((other) => other.name === name) === plugin) return null;
  const message = `Two plugins are named "${name}". The second needs a "cacheKey" to use the cache.`;
  return { code: 'DUPLICATE_PLUGIN_NAME', message };
}
