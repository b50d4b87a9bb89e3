import type { ResolveOptions } from '../options.js';
import { lazy, andThen, type Awaitable, type BuildOptions, type PluginContext } from '../plugin.js';
import { Directories } from './directories.js';
import { Packages } from './packages.js';
import { isInstalled } from './paths.js';
import { Resolvers } from './resolvers.js';

const loadResolver = lazy(() => import('oxc-resolver'));

/** What the plugins have learnt of the file system in one build. */
export class Project {
  directories = new Directories();
  packages = new Packages();
  preserveSymlinks = false;
  readonly options: ResolveOptions;
  /** The resolver's message for each import that it could not find, by importer and specifier. */
  readonly failures = new Map<string, string>();
  private native: Resolvers | undefined;
  private readonly watched = new Set<string>();

  constructor(options: ResolveOptions) {
    this.options = options;
  }

  /** Forgets the last build, since any file may have changed. */
  startBuild({ preserveSymlinks }: BuildOptions): void {
    this.directories = new Directories();
    this.packages = new Packages();
    this.native = undefined;
    this.failures.clear();
    this.preserveSymlinks = preserveSymlinks;
    this.watched.clear();
  }

  resolvers(): Awaitable<Resolvers> {
    return andThen(
      loadResolver(),
      ({ ResolverFactory }) => (this.native ??= new Resolvers(ResolverFactory, this.options, this.preserveSymlinks)),
    );
  }

  watch(context: PluginContext, path: string): void {
    if (this.watched.has(path) || isInstalled(path)) return;
    this.watched.add(path);
    context.addWatchFile(path);
  }
}
