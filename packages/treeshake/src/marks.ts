import { BindingField, partCount } from '@roll/analyse/model';
import type { ModuleGraph, SymbolId } from '@roll/graph/model';

/** What stands in `Liveness.causes` where no other mark is the cause. */
export const enum Cause {
  None = -1,
  Entry = -2,
  Export = -3,
  Effect = -4,
}

/** Numbers everything that can be marked: first all parts, then all bindings, then the graph's symbols. */
export class Marks {
  /** For each module, and one past the last: the mark of its part 0. */
  readonly firstPart: Int32Array;
  readonly firstBinding: Int32Array;
  readonly partCount: number;
  readonly firstSymbol: number;
  readonly count: number;

  constructor({ modules, symbols }: ModuleGraph) {
    this.firstPart = new Int32Array(modules.length + 1);
    this.firstBinding = new Int32Array(modules.length + 1);
    for (const { index, summary } of modules)
      this.firstPart[index + 1] = this.firstPart[index] + partCount(summary.parts);
    this.firstBinding[0] = this.partCount = this.firstPart[modules.length];
    for (const { index, summary } of modules) {
      this.firstBinding[index + 1] = this.firstBinding[index] + summary.bindings.length / BindingField.Size;
    }
    this.firstSymbol = this.firstBinding[modules.length];
    this.count = this.firstSymbol + symbols.length;
  }

  ofSymbol(symbol: SymbolId): number {
    return this.firstSymbol + symbol;
  }

  /** The module of a part's or a binding's mark. */
  moduleOf(mark: number): number {
    const starts = mark < this.partCount ? this.firstPart : this.firstBinding;
    let low = 0;
    for (let high = starts.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= mark) low = middle;
      else high = middle;
    }
    return low;
  }
}
