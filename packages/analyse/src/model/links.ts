export type ImportAttributes = Readonly<Record<string, string>>;

/** One `import` or `export … from` statement. The same specifier may be requested several times. */
export interface ModuleRequest {
  readonly specifier: string;
  readonly attributes: ImportAttributes;
  readonly phase: 'evaluation' | 'source' | 'defer';
  /** Where the statement starts. */
  readonly start: number;
}

export interface ImportEntry {
  readonly binding: number;
  readonly request: number;
  /** The export asked for. `null` is the namespace, or the module's source under the `source` phase. */
  readonly name: string | null;
  readonly start: number;
}

/** `binding` may itself be an import. */
export interface LocalExport {
  readonly name: string;
  readonly binding: number;
  readonly start: number;
}

export interface ReExport {
  readonly name: string;
  readonly request: number;
  /** `null` for `export * as name`. */
  readonly imported: string | null;
  readonly start: number;
}

/** An `export default` that declares no name of its own, and so gets a binding of the kind `Default`. */
export interface AnonymousDefault {
  readonly kind: 'expression' | 'function' | 'class';
  readonly binding: number;
  readonly part: number;
  /** `export default ` lies between `start` and `valueStart`. */
  readonly start: number;
  /** Parentheses around the value are inside this range. */
  readonly valueStart: number;
  readonly valueEnd: number;
  /** Where a name would stand in the function or class. */
  readonly nameOffset: number;
  /** The value is an anonymous function or class, whose `.name` is therefore "default". */
  readonly namesValue: boolean;
  /**
   * For `export default x`: the binding `x`, if it is an import, or is initialised by then and never
   * reassigned. Otherwise -1. Outside import cycles the export can be linked straight to such a binding.
   */
  readonly aliasOf: number;
}
