/** An index into `ModuleGraph.symbols`. Imports have no symbols of their own: they resolve to what they import. */
export type SymbolId = number;

/** A top-level binding that a module declares. */
export interface LocalSymbol {
  readonly kind: 'local';
  readonly module: number;
  readonly binding: number;
}

/** The namespace object of a bundled module. */
export interface NamespaceSymbol {
  readonly kind: 'namespace';
  readonly module: number;
}

/** An export of an external module. A `name` of `null` is its namespace, or its source under that phase. */
export interface ExternalSymbol {
  readonly kind: 'external';
  readonly external: number;
  readonly name: string | null;
  readonly phase: 'evaluation' | 'source' | 'defer';
}

/** An export that is read as a property of another value, under `syntheticNamedExports`. */
export interface PropertySymbol {
  readonly kind: 'property';
  readonly object: SymbolId;
  readonly name: string;
}

/** An export that does not exist, and reads as `undefined`: `ns.absent`, or a shimmed import. */
export interface MissingSymbol {
  readonly kind: 'missing';
  readonly module: number;
}

export type GraphSymbol = LocalSymbol | NamespaceSymbol | ExternalSymbol | PropertySymbol | MissingSymbol;
