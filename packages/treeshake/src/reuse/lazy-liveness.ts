import type { Liveness } from '../model/index.js';

/** A rebuild's result. Few are asked why something stays, and those shake the program again to find out. */
export class LazyLiveness implements Liveness {
  readonly #explain: () => Liveness;
  #explained: Liveness | undefined;

  constructor(
    readonly modules: Liveness['modules'],
    readonly symbols: Liveness['symbols'],
    readonly externals: Liveness['externals'],
    readonly problems: Liveness['problems'],
    explain: () => Liveness,
  ) {
    this.#explain = explain;
  }

  get causes(): Liveness['causes'] {
    return (this.#explained ??= this.#explain()).causes;
  }

  get effects(): Liveness['effects'] {
    return (this.#explained ??= this.#explain()).effects;
  }
}
