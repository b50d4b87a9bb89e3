import type { GeneratedCode, RenderOptions } from '../model/index.js';
import { isIdentifierName, RESERVED_WORDS } from './identifiers.js';
import { quote } from './quote.js';

/** Spells generated code as the `compact` and `generatedCode` options ask. */
export class Syntax {
  /** An optional space. */
  readonly _: string;
  /** An optional line break. */
  readonly n: string;
  /** One level of indentation. */
  readonly tab: string;
  readonly declare: 'const' | 'var';
  readonly pure: string;
  readonly features: GeneratedCode;

  constructor(options: RenderOptions, tab: string) {
    this._ = options.compact ? '' : ' ';
    this.n = options.compact ? '' : '\n';
    this.tab = options.compact ? '' : tab;
    this.declare = options.generatedCode.constBindings ? 'const' : 'var';
    this.pure = '/*#__PURE__*/';
    this.features = options.generatedCode;
  }

  private isBareKey(name: string): boolean {
    return isIdentifierName(name) && (this.features.reservedNamesAsProps || !RESERVED_WORDS.has(name));
  }

  /** `.name` or `['name']`. */
  member(name: string): string {
    return this.isBareKey(name) ? `.${name}` : `[${quote(name)}]`;
  }

  /** A key in an object literal. A plain `__proto__` would set the prototype. */
  key(name: string): string {
    if (name === '__proto__') return `[${quote(name)}]`;
    return this.isBareKey(name) ? name : quote(name);
  }

  property(name: string, value: string): string {
    const key = this.key(name);
    return key === value && this.features.objectShorthand ? key : `${key}:${this._}${value}`;
  }

  list(items: readonly string[]): string {
    return items.join(`,${this._}`);
  }

  call(callee: string, ...parameters: string[]): string {
    return `${callee}(${this.list(parameters)})`;
  }

  /** `{ a, b }` on one line. */
  braces(items: readonly string[]): string {
    return items.length === 0 ? '{}' : `{${this._}${this.list(items)}${this._}}`;
  }

  /** An object literal with one property on each line. */
  tallObject(properties: readonly string[]): string {
    const { n, tab } = this;
    return `{${n}${tab}${properties.join(`,${n}${tab}`)}${n}}`;
  }

  assign(target: string, value: string): string {
    return `${target}${this._}=${this._}${value}`;
  }

  variable(name: string, value: string): string {
    return `${this.declare} ${this.assign(name, value)};`;
  }

  /** What stands before the body of a function expression. */
  functionHead(parameters: readonly string[]): string {
    const { _ } = this;
    if (!this.features.arrowFunctions) return `function${_}(${this.list(parameters)})${_}`;
    return `${parameters.length === 1 ? parameters[0] : `(${this.list(parameters)})`}${_}=>${_}`;
  }

  /** The text before and after the value in a function that only returns it. */
  returnAround(parameters: readonly string[]): [string, string] {
    const { _ } = this;
    const head = this.functionHead(parameters);
    return this.features.arrowFunctions ? [head, ''] : [`${head}{${_}return `, `;${_}}`];
  }

  returning(parameters: readonly string[], value: string): string {
    const [before, after] = this.returnAround(parameters);
    return before + value + after;
  }

  /** Indents generated text, which has no literal that spans lines. */
  indent(text: string, indentation: string = this.tab): string {
    return indentation === '' ? text : text.replace(/^(?=.)/gm, indentation);
  }

  /** Restyles fixed code that is written with tabs and spaces. It must hold no text of the user's. */
  restyle(code: string): string {
    if (this._ === '') return code.replace(/\s*([^\w\s$'])\s*/g, '$1');
    return code.replaceAll('\t', this.tab);
  }
}
