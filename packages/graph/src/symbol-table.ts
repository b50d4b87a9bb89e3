import type { ExternalSymbol, GraphSymbol, ModuleRef, SymbolId } from './model/index.js';

/** Hands out symbol ids. Asking twice for the same thing gives the same id. */
export class SymbolTable {
  readonly symbols: GraphSymbol[] = [];
  private readonly byKey = new Map<string, SymbolId>();
  private redirect = (object: SymbolId): SymbolId => object;

  /** The namespaces come first, so that their ids follow from the modules' indices. */
  constructor(
    private readonly moduleCount: number,
    externalCount: number,
  ) {
    for (let module = 0; module < moduleCount; module++) this.symbols.push({ kind: 'namespace', module });
    for (let external = 0; external < externalCount; external++) {
      this.symbols.push({ kind: 'external', external, name: null, phase: 'evaluation' });
    }
  }

  namespace(ref: ModuleRef): SymbolId {
    return ref >= 0 ? ref : this.moduleCount + ~ref;
  }

  /** Call it once for each binding. */
  local(module: number, binding: number): SymbolId {
    return this.symbols.push({ kind: 'local', module, binding }) - 1;
  }

  external(external: number, name: string | null, phase: ExternalSymbol['phase'] = 'evaluation'): SymbolId {
    if (name === null && phase === 'evaluation') return this.namespace(~external);
    return this.intern(`${phase} ${external} ${name}`, { kind: 'external', external, name, phase });
  }

  property(object: SymbolId, name: string): SymbolId {
    return this.intern(`property ${object} ${name}`, { kind: 'property', object: this.redirect(object), name });
  }

  /** From now on, and for the properties so far, the object is `redirect(object)`. */
  redirectProperties(redirect: (object: SymbolId) => SymbolId): void {
    this.redirect = redirect;
    for (const id of this.byKey.values()) {
      const symbol = this.symbols[id];
      if (symbol.kind === 'property') this.symbols[id] = { ...symbol, object: redirect(symbol.object) };
    }
  }

  missing(module: number): SymbolId {
    return this.intern(`missing ${module}`, { kind: 'missing', module });
  }

  private intern(key: string, symbol: GraphSymbol): SymbolId {
    let id = this.byKey.get(key);
    if (id === undefined) this.byKey.set(key, (id = this.symbols.push(symbol) - 1));
    return id;
  }
}
