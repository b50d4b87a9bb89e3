/** The imports that a module's JSX needs, under names that nothing in the module can hide. */
export class JsxImports {
  private readonly locals = new Map<string, string>();
  private readonly statements: string[] = [];

  constructor(private readonly code: string) {}

  /**
   * Code for a factory such as `h` or `React.createElement`. From a `source`, a plain name is a named export and the
   * start of a path is the default export. Without one, it is whatever that name means where the JSX stands.
   */
  refer(path: string, source: string | null): string {
    if (source === null) return path;
    const [base, ...keys] = path.split('.');
    const imported = keys.length > 0 ? 'default' : base;
    const key = `${imported} ${source}`;
    if (!this.locals.has(key)) {
      const local = this.freeName(base);
      this.locals.set(key, local);
      this.statements.push(`\nimport { ${imported} as ${local} } from ${JSON.stringify(source)};`);
    }
    return [this.locals.get(key), ...keys].join('.');
  }

  /** It goes after the code, where it moves no line and comes before no directive. */
  toString(): string {
    return this.statements.join('');
  }

  private freeName(base: string): string {
    const taken = [...this.locals.values()];
    for (let count = 0; ; count++) {
      const name = count === 0 ? base : `${base}$${count}`;
      if (!this.code.includes(name) && !taken.includes(name)) return name;
    }
  }
}
