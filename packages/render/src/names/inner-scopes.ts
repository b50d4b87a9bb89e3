import { BindingField, bindingName, type ModuleSummary } from '@roll/analyse/model';

const GENERATED_SUFFIX = /\$\d+$/;
/** Up to here, searching a module's strings is quicker than making an index. */
const FEW_STRINGS = 64;

/** Answers where the bindings inside a module's functions and blocks hide a top-level name. */
export class InnerScopes {
  /** The inner names that look like the result of a rename, such as `value$1`. */
  readonly suffixedNames: string[] = [];
  private readonly summary: ModuleSummary;
  private bindingsByName: Map<string, number[]> | null = null;
  private rangesByName: Map<string, number[]> | null = null;

  constructor(summary: ModuleSummary) {
    this.summary = summary;
    const count = summary.bindings.length / BindingField.Size;
    for (let binding = summary.topLevelCount; binding < count; binding++) {
      const name = bindingName(summary, binding);
      const endsInDigit = (name.charCodeAt(name.length - 1) - 48) >>> 0 < 10;
      if (endsInDigit && GENERATED_SUFFIX.test(name)) this.suffixedNames.push(name);
    }
  }

  declares(name: string): boolean {
    return (this.bindingsByName !== null || this.summary.strings.includes(name)) && this.index().has(name);
  }

  /** An `offset` of -1, which has no place in the text, counts as hidden wherever the name is. */
  hides(name: string, offset: number): boolean {
    const { strings } = this.summary;
    const bindings = strings.length < FEW_STRINGS && !strings.includes(name) ? undefined : this.index().get(name);
    if (bindings === undefined) return false;
    if (offset < 0) return true;
    this.rangesByName ??= new Map();
    let bounds = this.rangesByName.get(name);
    if (bounds === undefined) this.rangesByName.set(name, (bounds = this.mergeScopes(bindings)));
    let low = 0;
    for (let high = bounds.length; low < high;) {
      const middle = (low + high) >> 1;
      if (bounds[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low % 2 === 1;
  }

  private index(): Map<string, number[]> {
    if (this.bindingsByName !== null) return this.bindingsByName;
    const { summary } = this;
    const byName = new Map<string, number[]>();
    const count = summary.bindings.length / BindingField.Size;
    for (let binding = summary.topLevelCount; binding < count; binding++) {
      const name = bindingName(summary, binding);
      const bindings = byName.get(name);
      if (bindings === undefined) byName.set(name, [binding]);
      else bindings.push(binding);
    }
    return (this.bindingsByName = byName);
  }

  /** The starts and ends of the bindings' scopes in turn, ascending and without overlaps. */
  private mergeScopes(bindings: number[]): number[] {
    const table = this.summary.bindings;
    const startOf = (binding: number): number => table[binding * BindingField.Size + BindingField.ScopeStart];
    const bounds: number[] = [];
    for (const binding of bindings.sort((a, b) => startOf(a) - startOf(b))) {
      const end = table[binding * BindingField.Size + BindingField.ScopeEnd];
      const last = bounds.length - 1;
      if (last > 0 && startOf(binding) <= bounds[last]) bounds[last] = Math.max(bounds[last], end);
      else bounds.push(startOf(binding), end);
    }
    return bounds;
  }
}
