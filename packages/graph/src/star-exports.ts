import type { Declarations } from './declare-symbols.js';
import type { ModuleRef } from './model/index.js';

type Found = Map<number, readonly ModuleRef[]>;

const NONE: readonly never[] = [];
/** After this many searches from one module, it is cheaper to list all that its stars reach. */
const SEARCHES_BEFORE_INDEX = 4;

/**
 * Answers what `export *` reaches. A long chain that is asked for one name at each link, and a wide barrel that is
 * asked for each of its names, both take linear time: the first by reusing searches, the second by an index.
 */
export class StarExports {
  private readonly foundByName = new Map<string, Found>();
  private readonly foundOpenEnded: Found = new Map();
  private readonly indexes = new Map<number, Map<string, number[]>>();
  private readonly searchCounts: Int32Array;
  private readonly lastSearch: Int32Array;
  private searchNumber = 0;

  constructor(
    private readonly modules: readonly Declarations[],
    /** A module's `syntheticNamedExports`. No star passes on a fallback export that has a name of its own. */
    private readonly fallbackName: (module: number) => boolean | string | undefined,
  ) {
    this.searchCounts = new Int32Array(modules.length);
    this.lastSearch = new Int32Array(modules.length);
  }

  /** The modules that export `name` themselves and that `module`'s stars reach, with no such module in between. */
  providersOf(module: number, name: string): readonly number[] {
    if (name === 'default' || this.modules[module].stars.length === 0) return NONE;
    if (this.indexes.has(module) || ++this.searchCounts[module] > SEARCHES_BEFORE_INDEX) {
      const exporters = this.indexOf(module).get(name) ?? NONE;
      // Only a module with stars of its own can hide another.
      if (exporters.length < 2 || exporters.every((other) => this.modules[other].stars.length === 0)) return exporters;
    }
    let found = this.foundByName.get(name);
    if (!found) this.foundByName.set(name, (found = new Map()));
    const provides = (ref: ModuleRef): boolean =>
      ref >= 0 && this.modules[ref].exports.has(name) && this.fallbackName(ref) !== name;
    return this.search(module, found, provides, false);
  }

  /** The reached modules that may have any name: external ones, and those with a fallback export. */
  openEndedOf(module: number): readonly ModuleRef[] {
    if (this.modules[module].stars.length === 0) return NONE;
    return this.search(module, this.foundOpenEnded, (ref) => ref < 0 || Boolean(this.fallbackName(ref)), true);
  }

  /** Each name but `default` that a reached module exports, with all the modules that do. */
  indexOf(module: number): ReadonlyMap<string, readonly number[]> {
    let index = this.indexes.get(module);
    if (index) return index;
    this.indexes.set(module, (index = new Map()));
    for (const reached of this.search(module, new Map(), (ref) => ref >= 0, true)) {
      for (const name of this.modules[reached].exports.keys()) {
        if (name === 'default' || name === this.fallbackName(reached)) continue;
        const exporters = index.get(name);
        if (exporters) exporters.push(reached);
        else index.set(name, [reached]);
      }
    }
    return index;
  }

  private search(
    root: number,
    found: Found,
    matches: (ref: ModuleRef) => boolean,
    passesMatches: boolean,
  ): readonly ModuleRef[] {
    const known = found.get(root);
    if (known) return known;
    const search = ++this.searchNumber;
    const result = new Set<ModuleRef>();
    const stack = this.modules[root].stars.toReversed();
    this.lastSearch[root] = search;
    while (stack.length > 0) {
      const ref = stack.pop()!;
      if (ref >= 0) {
        if (this.lastSearch[ref] === search) continue;
        this.lastSearch[ref] = search;
      }
      const isMatch = matches(ref);
      if (isMatch) result.add(ref);
      if (ref < 0 || (isMatch && !passesMatches)) continue;
      const beyond = found.get(ref);
      const { stars } = this.modules[ref];
      if (beyond) for (const match of beyond) result.add(match);
      else for (let index = stars.length - 1; index >= 0; index--) stack.push(stars[index]);
    }
    result.delete(root);
    found.set(root, [...result]);
    return found.get(root)!;
  }
}
