import type { ScopeTree } from '@roll/scope';
import { RUNTIME_ID } from './ids.js';

/** Hands out names that the file does not use, and remembers which helpers it needs. */
export class Names {
  readonly helpers = new Map<string, string>();
  private readonly taken = new Set<string>();
  private readonly nextSuffix = new Map<string, number>();

  constructor({ bindings, references }: ScopeTree) {
    for (const { name } of bindings) this.taken.add(name);
    for (const { binding, identifier } of references) if (binding === null) this.taken.add(identifier.name);
  }

  fresh(wanted: string): string {
    let name = wanted;
    let suffix = this.nextSuffix.get(wanted) ?? 1;
    while (this.taken.has(name)) name = `${wanted}$${suffix++}`;
    this.nextSuffix.set(wanted, suffix);
    this.taken.add(name);
    return name;
  }

  /** A name for the function that loads a module, after the last telling word of its path. */
  loader(path: string): string {
    const words = path.replace(/\.\w+$/, '').split(/[\\/]/);
    const word = words.findLast((it) => !/^(?:index|lib|dist|src|cjs|\.*)$/.test(it)) ?? 'index';
    return this.fresh(`require_${word.replace(/\W+/g, '_')}`);
  }

  helper(name: string): string {
    let local = this.helpers.get(name);
    if (local === undefined) this.helpers.set(name, (local = this.fresh(name)));
    return local;
  }

  importHelpers(): string {
    const list = [...this.helpers].map(([name, local]) => (name === local ? name : `${name} as ${local}`));
    return list.length === 0 ? '' : `import { ${list.join(', ')} } from ${JSON.stringify(RUNTIME_ID)};`;
  }
}
