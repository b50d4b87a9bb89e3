import type { InnerScopes } from './inner-scopes.js';

/** What a pool was asked for. A global or an inner binding of any other name has no bearing on the chunk's names. */
export interface NameRequests {
  readonly asked: Set<string>;
  /** The names that no inner scope may hide. */
  readonly unhidden: string[];
}

/** Hands out the top-level names of one chunk. */
export class NamePool {
  readonly requests: NameRequests = { asked: new Set(), unhidden: [] };
  private readonly globals = new Set<string>();
  /** No rename may give one of these, so a suffixed name needs no check against inner scopes. */
  private readonly innerSuffixed = new Set<string>();
  private readonly lastSuffix = new Map<string, number>();
  private readonly innerScopes: readonly InnerScopes[];

  constructor(innerScopes: readonly InnerScopes[]) {
    this.innerScopes = innerScopes;
    for (const { suffixedNames } of innerScopes) for (const name of suffixedNames) this.innerSuffixed.add(name);
  }

  reserveGlobal(name: string): void {
    this.globals.add(name);
  }

  /** Takes exactly this name, and tells whether it was free. */
  take(name: string): boolean {
    const { asked } = this.requests;
    const { size } = asked;
    return asked.add(name).size > size && !this.globals.has(name);
  }

  takeSuffixed(base: string): string {
    let suffix = this.lastSuffix.get(base) ?? 0;
    let name: string;
    do name = `${base}$${++suffix}`;
    while (this.innerSuffixed.has(name) || !this.take(name));
    this.lastSuffix.set(base, suffix);
    return name;
  }

  /** A name for use at the top level only. */
  takeLike(base: string): string {
    return this.take(base) ? base : this.takeSuffixed(base);
  }

  /** A name that can be used anywhere in the chunk. */
  takeUnhidden(base: string): string {
    this.requests.unhidden.push(base);
    return this.innerScopes.some((scopes) => scopes.declares(base)) ? this.takeSuffixed(base) : this.takeLike(base);
  }
}
